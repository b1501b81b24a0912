from collections.abc import Iterator

from app.checks.candidates import repointings
from app.checks.case import Case, evidence_of
from app.checks.model import Finding, Rule
from app.checks.moves import follow
from app.documents import schema

NAME = "reused-path"


def check(case: Case) -> Iterator[Finding]:
    for citation in case.citations:
        path = citation.path
        is_relied_on = citation.rows_meaning("today", "modify", "delete") or case.task.version > schema.LAST_WITH_TABLES
        if not is_relied_on or case.repo.entry(path) != "file":
            continue
        changes = case.repo.comings_and_goings(path)
        moves = [c for c in changes if c.old == path and c.new and case.is_since_review(c.commit)]
        if moves and (fate := follow(case.repo, moves[:1])).targets and path not in fate.targets:
            yield Finding(
                NAME,
                citation.offset,
                path,
                f"`{path}` moved to `{fate.targets[0]}` since the review, and another file took its name. "
                "Either may be meant.",
                repointings(case, citation, fate.targets),
                "Cite the other file, or confirm that the task is still right.",
                evidence_of(fate),
                blocking=False,
                rests_on_review=True,
            )


RULE = Rule(
    NAME,
    check,
    what="A cited file moved since the task's review, and another file took its name.",
    why="The path resolves, but perhaps to the wrong file. It holds back unattended fixing.",
    fix="Suggested: cite the file's new path. Or confirm that the task is still right.",
    before="| `config.toml` | modify | Add the rounding mode. |",
    after="| `src/config.toml` | modify | Add the rounding mode. |",
    blocks=False,
)
