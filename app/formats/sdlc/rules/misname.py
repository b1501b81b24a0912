from collections.abc import Iterator

from app.checks.candidates import another_path, named_in_gap, namesakes, near_spellings, repointings
from app.checks.context import Absence, CheckContext
from app.checks.missing_history import DEEPEN
from app.checks.rule import Rule
from app.formats.sdlc.row_fixes import row_removal
from app.formats.sdlc.rules.kind_mismatch import flip_to_new, is_plainly_new
from app.formats.sdlc.task import SdlcTask
from app.model.findings import Finding
from app.model.locations import is_glob

NAME = "misname"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for cited in context.missing(Absence.NEVER_EXISTED):
        if is_plainly_new(context, cited):
            continue
        path = cited.path
        in_gap = named_in_gap(context)
        similar = [*namesakes(context, path), *near_spellings(context, path)]
        targets = [*sorted(similar, key=lambda other: other not in in_gap), *in_gap]
        fixes = repointings(context, cited, targets)
        if context.repo.cuts():
            what = "does not exist, and this shallow clone cannot tell whether it moved (`git fetch --unshallow`)"
        else:
            if context.task.rows_citing(cited.path, "modify"):
                fixes.append(flip_to_new(context.task, cited, safe=False))
            fixes.append(row_removal(context.task, cited))
            what = "matches no file" if is_glob(path) else "has never existed in this repository"
        yield Finding(
            NAME,
            cited.offset,
            path,
            f"`{cited.shown}` {what}.",
            fixes,
            advice=DEEPEN if context.repo.cuts() else "",
            ask=another_path(context, cited),
            topic=path,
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
