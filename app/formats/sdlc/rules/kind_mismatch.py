import posixpath
import re
from collections.abc import Iterator

from app.checks.candidates import namesakes, near_spellings
from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.formats.sdlc.task import SdlcTask
from app.formats.sdlc.touchpoints import KINDS, Row
from app.markdown.splice import insert
from app.model.citations import CitedPath
from app.model.findings import Evidence, Finding, Fix
from app.model.locations import is_under, may_be_directory, may_be_glob

NAME = "kind-mismatch"

_OBJECT = re.compile(r"(?:the|an?|all|its) |`")


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for cited in context.task.cited_paths:
        for row in context.task.rows_citing(cited.path):
            if row.kind and row.kind not in KINDS:
                yield _invalid(context, cited, row)
            elif row.kind == "new" and _is_redundant(context, cited):
                yield _already_there(context, cited, row)
    for cited in context.missing(Absence.NEVER_EXISTED):
        if is_plainly_new(context, cited):
            message = f"`{cited.shown}` is to be modified, but it has never existed, nor has anything like it."
            yield _finding(
                cited, context.task.rows_citing(cited.path)[0], message, [flip_to_new(context.task, cited, safe=True)]
            )


def is_plainly_new(context: CheckContext[SdlcTask], cited: CitedPath) -> bool:
    """Whether a `modify` row on a path that never existed can only have meant `new`."""
    path, directory = cited.path, posixpath.dirname(cited.path)
    return (
        all(row.kind == "modify" for row in context.task.rows_citing(cited.path))
        and path not in context.task.paths_with_intent("today", "new", "delete")
        # A symbol or a line number shows that the author believed the file to exist.
        and all(place.looks_like_path and not place.has_suffix for place in cited.locations)
        and _is_a_file(context, cited)
        and not may_be_glob(path)
        and not re.search(r"[(),|:]", path)
        and not context.repo.cuts()
        and (not directory or context.repo.entry(directory) == "directory")
        and all(card.is_closed for card in context.dependencies(with_closed=True))
        and not namesakes(context, path)
        and not near_spellings(context, path)
    )


def _is_a_file(context: CheckContext[SdlcTask], cited: CitedPath) -> bool:
    """`modify` on a directory says that the author believed in it, and in files that it holds."""
    return not (
        may_be_directory(cited.path)
        or any(place.says_directory for place in cited.locations)
        or any(is_under(other.path, cited.path) for other in context.task.cited_paths)
    )


def flip_to_new(task: SdlcTask, cited: CitedPath, *, safe: bool) -> Fix:
    edits = [row.kind_cell.replace("new") for row in task.rows_citing(cited.path, "modify")]
    return Fix("kind:new", "Change the Kind to `new`", edits, safe=safe)


def _is_redundant(context: CheckContext[SdlcTask], cited: CitedPath) -> bool:
    """A file that is deleted first may well be made anew."""
    path = cited.path
    if context.repo.entry(path) != "file" or path in context.task.card.deletes:
        return False
    return not any(map(context.waits_on, context.repo.deleters(path)))


def _already_there(context: CheckContext[SdlcTask], cited: CitedPath, row: Row) -> Finding:
    comings = context.repo.arrivals_and_departures(cited.path)
    is_committed = bool(comings) and comings[-1].new == cited.path
    late = context.arrival_since_written(cited.path)
    message = f"`{cited.shown}` is marked `new`, but it "
    if is_committed and not late:
        message += "was there before the task was written."
    else:
        message += "exists. It came with the task or later, so the work may be done."
    evidence = [Evidence(f"Added `{cited.path}`", comings[-1].commit)] if is_committed else []
    return _finding(cited, row, message, [_set_kind(row, "modify", safe=is_committed and not late)], evidence)


def _invalid(context: CheckContext[SdlcTask], cited: CitedPath, row: Row) -> Finding:
    absence = context.absence(cited)
    exists = absence is None
    if row.intent == "new":
        agrees = context.repo.entry(cited.path) != "file" and absence not in (Absence.MOVED, Absence.DELETED)
        # `add` on a directory that exists may as well mean adding to what is there.
        agrees = agrees and not (exists and row.kind.lower() != "new")
    else:
        agrees = exists or (absence is Absence.AWAITED and row.intent != "hedge")
    # In “remove | the old flag” the note is what goes, and not the file.
    is_of_a_part = (
        row.intent == "delete" and row.kind.lower() != "delete" and _OBJECT.match(context.task.text(row.note_cell))
    )
    agrees = agrees and not is_of_a_part
    meant = "modify" if row.intent == "hedge" else row.intent
    if agrees and meant in KINDS:
        fixes = [_set_kind(row, meant, safe=True)]
    else:
        likely = ("modify", "delete") if exists else ("modify", "new") if absence is Absence.AWAITED else ("new",)
        fixes = [_set_kind(row, kind, safe=False) for kind in dict.fromkeys((*likely, meant)) if kind in KINDS]
    state = "exists" if exists else "does not exist" + (" yet" if absence is Absence.AWAITED else "")
    message = f"The Kind `{row.kind}` is not `new`, `modify` or `delete`. `{cited.shown}` {state}."
    return _finding(cited, row, message, fixes)


def _set_kind(row: Row, kind: str, *, safe: bool) -> Fix:
    edits = [row.kind_cell.replace(kind)]
    # The condition in `modify (if needed)` is worth keeping.
    if condition := re.search(r"\(?\b((?:if|as) \w+|optional(?:ly)?)\b\)?", row.kind):
        edits.append(insert(row.note_cell.end, f" ({condition[1]})"))
    return Fix(f"kind:{kind}", f"Change the Kind to `{kind}`", edits, safe=safe)


def _finding(
    cited: CitedPath, row: Row, message: str, fixes: list[Fix], evidence: list[Evidence] | None = None
) -> Finding:
    terms = [] if row.kind in KINDS else [row.kind]
    return Finding(NAME, row.kind_cell.start, cited.path, message, fixes, evidence=evidence or (), terms=terms)


RULE = Rule(
    NAME,
    check,
    what="A row's Kind is not `new`, `modify` or `delete`, or does not agree with the tree.",
    why="The gate refuses other words, and a wrong Kind tells an agent to overwrite or hunt for a file.",
    fix="Safe: a spelling (`Modify`, `create`, `edit`, `remove`) that the tree agrees with; a hedge "
    "(`maybe`, `add/modify`) on a path that exists; `new` to `modify` if the file was there before the "
    "task was written; `modify` to `new` if it is a file that never existed, the history is complete, its "
    "directory exists, the task has no unfinished dependency and no Today row for it, and no file has "
    "a like name. All else, such as `move` or `none`, is suggested.",
    summary=("a row has the wrong Kind", "{} rows have the wrong Kind"),
    before="| `src/cart.py` | maybe | Round once. |",
    after="| `src/cart.py` | modify | Round once. |",
)
