from collections.abc import Iterator

from app.checks.candidates import another_path, repointings
from app.checks.case import Case, evidence_of
from app.checks.model import Finding, Rule
from app.checks.rules.renamed_path import in_criteria_since_review, is_spec_path

NAME = "stale-mention"


def check(case: Case) -> Iterator[Finding]:
    for citation, fate in case.gone_from_prose:
        if in_criteria_since_review(case, citation, fate) or (fate.targets and is_spec_path(case, citation, fate)):
            continue
        what = f"has moved to `{case.spelled(fate.targets[0])}`" if fate.targets else "was deleted"
        yield Finding(
            NAME,
            citation.offset,
            citation.path,
            f"The text mentions `{citation.shown}`, which {what}.",
            repointings(case, citation, fate.targets),
            "Reword the sentence, if it relies on that path.",
            evidence_of(fate),
            blocking=False,
            ask=another_path(case, citation),
        )


RULE = Rule(
    NAME,
    check,
    what="Prose, and no row, cites a path that was moved or deleted.",
    why="The sentence may mislead an agent, or may be telling history on purpose.",
    fix="Suggested: cite the new path.",
    before="Follow the style of `lib/export.py`.",
    after="Follow the style of `src/reports/export.py`.",
    blocks=False,
)
