from collections.abc import Iterator

from app.checks.candidates import another_path, repointings
from app.checks.context import CheckContext, evidence_of
from app.checks.rule import Rule
from app.checks.stale_paths import Reliance
from app.model.citations import Origin
from app.model.findings import Finding
from app.model.task import Task

NAME = "stale-mention"


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for stale in context.stale_paths:
        if stale.reliance is not Reliance.PASSING:
            continue
        cited, history = stale.cited, stale.history
        what = f"has moved to `{context.spelled(history.targets[0])}`" if history.targets else "was deleted"
        is_editable = any(citation.origin is not Origin.RECORD for citation in cited.citations)
        fixes = repointings(context, cited, history.targets) if is_editable else []
        yield Finding(
            NAME,
            cited.offset,
            cited.path,
            f"{stale.statement}." if stale.statement else f"The text mentions `{cited.shown}`, which {what}.",
            [*fixes, stale.removal] if stale.removal else fixes,
            "Reword the sentence, if it relies on that path."
            if is_editable
            else "Nothing to do: it tells what happened.",
            evidence_of(history),
            blocking=False,
            ask=another_path(context, cited) if is_editable else None,
        )


RULE = Rule(
    NAME,
    check,
    what="The text mentions, and does not rely on, a path that was moved or deleted. Or it plans a file in a "
    "directory that has moved since.",
    why="The sentence may mislead an agent, or may be telling history on purpose.",
    fix="Suggested: cite the new path, except in a section that records what happened; or take a deleted "
    "document off its list.",
    before="Follow the style of `lib/export.py`.",
    after="Follow the style of `src/reports/export.py`.",
    blocks=False,
)
