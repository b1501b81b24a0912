from collections.abc import Iterator

from app.checks.candidates import (
    another_path,
    named_in_gap,
    namesakes,
    near_spellings,
    repointings,
    row_removal,
)
from app.checks.case import Absence, Case
from app.checks.model import Finding, Rule
from app.checks.rules.kind_mismatch import flip_to_new, is_plainly_new
from app.documents.locations import is_glob

NAME = "misname"


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.NEVER_EXISTED):
        if is_plainly_new(case, citation):
            continue
        path = citation.path
        in_gap = named_in_gap(case)
        similar = [*namesakes(case, path), *near_spellings(case, path)]
        targets = [*sorted(similar, key=lambda other: other not in in_gap), *in_gap]
        fixes = repointings(case, citation, targets)
        if citation.rows_meaning("modify"):
            fixes.append(flip_to_new(citation, safe=False))
        if not case.repo.history_is_complete():
            what = "does not exist, and this shallow clone cannot tell whether it moved (`git fetch --unshallow`)"
        else:
            what = "matches no file" if is_glob(path) else "has never existed in this repository"
        yield Finding(
            NAME,
            citation.offset,
            path,
            f"`{citation.shown}` {what}.",
            [*fixes, row_removal(case, citation)],
            ask=another_path(case, citation),
            terms=[other for other in similar if other in in_gap],
        )


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that has never existed, and no task will create it.",
    why="It is a slip for some other path, or a new file marked `modify`. A guess could send an agent to "
    "the wrong code.",
    fix="Suggested: paths with the same ending, another letter case or a near spelling, paths that "
    "`definition_gap` names, the Kind `new`, or removing the row.",
    summary=("a cited path never existed", "{} cited paths never existed"),
    before="| `src/carts.py` | modify | Round once. |",
    after="| `src/cart.py` | modify | Round once. |",
)
