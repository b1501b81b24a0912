import posixpath
import re
from collections.abc import Iterator

from app.checks.candidates import namesakes, near_spellings
from app.checks.case import Absence, Case, Citation
from app.checks.model import Evidence, Finding, Fix, Rule
from app.documents.locations import is_under, may_be_directory, may_be_glob
from app.documents.splice import insert
from app.documents.touchpoints import KINDS, Row
from app.history import Commit

NAME = "kind-mismatch"

_OBJECT = re.compile(r"(?:the|an?|all|its) |`")


def check(case: Case) -> Iterator[Finding]:
    for citation in case.citations:
        for row in citation.rows:
            if row.kind and row.kind not in KINDS:
                yield _invalid(case, citation, row)
            elif row.kind == "new" and _is_redundant(case, citation):
                yield _already_there(case, citation, row)
    for citation in case.missing(Absence.NEVER_EXISTED):
        if is_plainly_new(case, citation):
            message = f"`{citation.shown}` is to be modified, but it has never existed, nor has anything like it."
            yield _finding(citation, citation.rows[0], message, [flip_to_new(citation, safe=True)])


def is_plainly_new(case: Case, citation: Citation) -> bool:
    """Whether a `modify` row on a path that never existed can only have meant `new`."""
    path, directory = citation.path, posixpath.dirname(citation.path)
    return (
        all(row.kind == "modify" for row in citation.rows)
        and path not in case.task.paths_with_intent("today", "new", "delete")
        # A symbol or a line number shows that the author believed the file to exist.
        and all(place.looks_like_path and not place.has_suffix for place in citation.locations)
        and _is_a_file(case, citation)
        and not may_be_glob(path)
        and not re.search(r"[(),|:]", path)
        and case.repo.history_is_complete()
        and (not directory or case.repo.entry(directory) == "directory")
        and all(card.is_closed for card in case.dependencies_of(case.task.card, with_closed=True))
        and not namesakes(case, path)
        and not near_spellings(case, path)
    )


def _is_a_file(case: Case, citation: Citation) -> bool:
    """`modify` on a directory says that the author believed in it, and in files that it holds."""
    return not (
        may_be_directory(citation.path)
        or any(place.says_directory for place in citation.locations)
        or any(is_under(other.path, citation.path) for other in case.citations)
    )


def flip_to_new(citation: Citation, *, safe: bool) -> Fix:
    edits = [row.kind_cell.replace("new") for row in citation.rows_meaning("modify")]
    return Fix("Change the Kind to `new`", edits, safe=safe)


def arrival_since_written(case: Case, path: str) -> Commit | None:
    """The commit that brought an existing file, unless it was there before the task."""
    arrivals = [change.commit for change in case.repo.comings_and_goings(path) if change.new == path]
    if not arrivals or case.written is None or case.repo.precedes(arrivals[-1], case.written):
        return None
    return arrivals[-1]


def _is_redundant(case: Case, citation: Citation) -> bool:
    """A file that is deleted first may well be made anew."""
    path = citation.path
    if case.repo.entry(path) != "file" or path in case.task.card.deletes:
        return False
    return not any(path in card.deletes for card in case.unfinished_dependencies)


def _already_there(case: Case, citation: Citation, row: Row) -> Finding:
    comings = case.repo.comings_and_goings(citation.path)
    is_committed = bool(comings) and comings[-1].new == citation.path
    late = arrival_since_written(case, citation.path)
    message = f"`{citation.shown}` is marked `new`, but it "
    if is_committed and not late:
        message += "was there before the task was written."
    else:
        message += "exists. It came with the task or later, so the work may be done."
    evidence = [Evidence(f"Added `{citation.path}`", comings[-1].commit)] if is_committed else []
    return _finding(citation, row, message, [_set_kind(row, "modify", safe=is_committed and not late)], evidence)


def _invalid(case: Case, citation: Citation, row: Row) -> Finding:
    absence = case.absence(citation)
    exists = absence is None
    if row.intent == "new":
        agrees = case.repo.entry(citation.path) != "file" and absence not in (Absence.MOVED, Absence.DELETED)
        # `add` on a directory that exists may as well mean adding to what is there.
        agrees = agrees and not (exists and row.kind.lower() != "new")
    else:
        agrees = exists or (absence is Absence.AWAITED and row.intent != "hedge")
    # In “remove | the old flag” the note is what goes, and not the file.
    is_of_a_part = (
        row.intent == "delete" and row.kind.lower() != "delete" and _OBJECT.match(case.task.text(row.note_cell))
    )
    agrees = agrees and not is_of_a_part
    meant = "modify" if row.intent == "hedge" else row.intent
    if agrees and meant in KINDS:
        fixes = [_set_kind(row, meant, safe=True)]
    else:
        likely = ("modify", "delete") if exists else ("modify", "new") if absence is Absence.AWAITED else ("new",)
        fixes = [_set_kind(row, kind, safe=False) for kind in dict.fromkeys((*likely, meant)) if kind in KINDS]
    state = "exists" if exists else "does not exist" + (" yet" if absence is Absence.AWAITED else "")
    message = f"The Kind `{row.kind}` is not `new`, `modify` or `delete`. `{citation.shown}` {state}."
    return _finding(citation, row, message, fixes)


def _set_kind(row: Row, kind: str, *, safe: bool) -> Fix:
    edits = [row.kind_cell.replace(kind)]
    # The condition in `modify (if needed)` is worth keeping.
    if condition := re.search(r"\(?\b((?:if|as) \w+|optional(?:ly)?)\b\)?", row.kind):
        edits.append(insert(row.note_cell.end, f" ({condition[1]})"))
    return Fix(f"Change the Kind to `{kind}`", edits, safe=safe)


def _finding(
    citation: Citation, row: Row, message: str, fixes: list[Fix], evidence: list[Evidence] | None = None
) -> Finding:
    terms = [] if row.kind in KINDS else [row.kind]
    return Finding(NAME, row.kind_cell.start, citation.path, message, fixes, evidence=evidence or (), terms=terms)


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
