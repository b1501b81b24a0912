import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc import schema
from app.formats.sdlc.task import SdlcTask
from app.formats.sdlc.touchpoints import Row, intent_of, misspelled_headers
from app.markdown.body import code_spans_in
from app.markdown.editing import replace_lines
from app.markdown.splice import Edit, Span, insert, trimmed, whole_lines
from app.model.findings import CITE, Ask, Finding, Fix
from app.model.locations import Location, has_extension, has_file_extension, is_glob, read_location
from app.patterns import lazy_pattern

NAME = "cell-format"

_LONGEST_CELL = 2000
_AND = lazy_pattern(r"(?:\s|[,;/+&·]|\band\b|<br */?>)*", re.IGNORECASE)
_ANOTHER_PLACE = lazy_pattern(r"[,/+&→]|-+>|=>|(?:or|and|to|etc)\b", re.IGNORECASE)
_LIST_SIGN = lazy_pattern(rb"(?:[,;/+&]|\band|<br */?>)\s*$")
_BARE_WORD = lazy_pattern(rb"[^\s,;`]+")


class Place(NamedTuple):
    """A path in a Location cell; `span` takes in its backticks, if it has any."""

    span: Span
    location: Location


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    # One cell may have several faults in turn, each showing once the last is mended.
    # The variant goes into the finding's key, which proposals store, so these titles must keep their words.
    for finding in _faults(context):
        yield replace(finding, variant=finding.fixes[0].title) if finding.fixes else finding


def _faults(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    for section, table in task.tables:
        if headers := misspelled_headers(task.raw, table, section):
            written = ", ".join(f"`{task.text(header.span)}`" for header in headers)
            proper = ", ".join(f"`{header.proper}`" for header in headers)
            fix = Fix("correct-headers", f"Write {proper}", [h.span.replace(h.proper) for h in headers], safe=True)
            message = f"The {section} table's header says {written} for {proper}."
            terms = [task.text(header.span) for header in headers]
            yield Finding(NAME, table.header.line.start, "header", message, [fix], terms=terms)
    for row in task.rows:
        if finding := _row_fault(context, row):
            yield finding
    has_table = any(section == schema.FILES for section, _ in task.tables)
    if schema.FIRST_WITH_TABLES <= task.version <= schema.LAST_WITH_TABLES and not has_table:
        yield from _bullets(context)


def _row_fault(context: CheckContext[SdlcTask], row: Row) -> Finding | None:
    task, cell = context.task, row.location_cell
    written = task.text(cell)

    def fault(message: str, *fixes: Fix, advice: str = "", ask: Ask | None = None) -> Finding:
        terms = [place.path for place in row.spans]
        return Finding(NAME, cell.start, written, message, fixes, advice, ask=ask, terms=terms)

    if pipes := row.source.bare_pipes:
        fix = Fix("escape-pipe", "Escape the pipe", [insert(pipe, "\\") for pipe in pipes], safe=True)
        return fault("A `|` inside a code span cuts this row into extra columns.", fix)
    if not row.is_whole:
        message = f"This row has {len(row.source.cells)} cells, and its table has {row.width} columns."
        return fault(message, advice="Give the row one cell a column, and write a literal pipe as `\\|`.")
    if not written:
        return None  # An empty cell is a placeholder.
    if len(written) > _LONGEST_CELL:
        return fault(f"The Location cell is over {_LONGEST_CELL:,} characters long.", advice="Name one path.")
    places = _places(context, row)
    if row.location and len(places) < 2:
        return _suffix_fault(context, row, row.location)
    if len(places) > 1 and _AND.fullmatch(_between(task, cell, places, row.location is not None)):
        return fault(f"One Location cell holds {len(places)} paths.", *_splits(context, row, places))
    if places and places[0].span == cell:
        fix = Fix("make-code", "Put it in backticks", [cell.replace(f"`{written}`")], safe=True)
        return fault(f"The path `{written}` has no backticks.", fix)
    ask = Ask("The path", "path", lambda path: _with_remark(task, row, f"`{path}`", f"({written})"))
    if places and places[0].span.start == cell.start:
        fix = _remark_moved(context, row, places[0])
        return fault(f"The Location cell has a remark after `{places[0].location.written}`.", fix, ask=ask)
    fixes = [
        Fix(CITE + p.location.written, f"Cite `{p.location.written}`", ask.edits(p.location.written)) for p in places
    ]
    advice = "Name one path, and move the words to the note."
    return fault(f"The Location cell is prose, not a path: “{written}”.", *fixes, advice=advice, ask=ask)


def _places(context: CheckContext[SdlcTask], row: Row) -> list[Place]:
    raw, cell = context.task.raw, row.location_cell

    def is_path(location: Location, *, in_backticks: bool) -> bool:
        if not in_backticks and not location.looks_like_path and location.written != context.task.text(cell):
            return False
        is_specific = has_extension(location.path) or location.says_directory
        could_be_new = location.looks_like_path and ((row.intent == "new" and is_specific) or in_backticks)
        return could_be_new or context.is_known(location.path)

    def bare_words(span: Span) -> list[Place]:
        words = (Span(*word.span()) for word in _BARE_WORD.finditer(raw, *span))
        places = (Place(word, read_location(raw, word)) for word in words)
        return [place for place in places if is_path(place.location, in_backticks=False)]

    if row.location:
        is_list = "," in row.location.written and not context.is_known(row.location.path)
        return bare_words(code_spans_in(raw, cell)[0].inner) if is_list else []
    if not row.spans:
        whole = read_location(raw, cell)
        return [Place(cell, whole)] if context.resolves(whole.path) else bare_words(cell)
    places = [Place(code.span, read_location(raw, code.inner)) for code in code_spans_in(raw, cell)]
    # In `package.json` `scripts` the second is a key, even if a directory has that name.
    return [
        place
        for place in places
        if is_path(place.location, in_backticks=True)
        and (
            place is places[0]
            or _LIST_SIGN.search(raw, cell.start, place.span.start)
            or (
                place.location.looks_like_path
                and ("/" in place.location.shown or context.is_known(place.location.path))
            )
        )
    ]


def _between(task: SdlcTask, cell: Span, places: list[Place], is_one_code_span: bool) -> str:
    edges = [cell.start, *(edge for place in places for edge in place.span), cell.end]
    text = " ".join(task.text(Span(*gap)) for gap in zip(edges[::2], edges[1::2], strict=True))
    return text.replace("`", "") if is_one_code_span else text


def _splits(context: CheckContext[SdlcTask], row: Row, places: list[Place]) -> list[Fix]:
    """In `src/a.py`, `b.py` the second may be short for `src/b.py`; then a person must say."""
    task, cell = context.task, row.location_cell
    before, after = task.text(Span(row.line.start, cell.start)), task.text(Span(cell.end, row.line.end))

    def split(tag: str, title: str, paths: list[str], *, safe: bool = False) -> Fix:
        lines = [f"{before}`{path}`{after}".rstrip("\r\n") for path in paths]
        return Fix(tag, title, [replace_lines(task, row.line, lines)], safe=safe)

    as_written = [place.location.written for place in places]
    completed = as_written[:1]
    is_sure = True
    for place in places[1:]:
        path, written = place.location.path, place.location.written
        directory = completed[-1].rstrip("/").rpartition("/")[0]
        is_known = context.is_known(path) or (row.intent != "new" and path in task.declared_new)
        is_short = bool(directory) and (context.is_known(f"{directory}/{path}") or not (is_known or "/" in path))
        completed.append(f"{directory}/{written}" if is_short else written)
        is_sure = is_sure and (is_known or "/" in path or (row.intent == "new" and has_file_extension(path)))
    title = f"Split it into {len(places)} rows"
    if completed == as_written:
        return [split("split", title, as_written, safe=is_sure)]
    return [
        split("split-in-one-directory", f"{title}, all in one directory", completed),
        split("split", f"{title}, as written", as_written),
    ]


def _remark_moved(context: CheckContext[SdlcTask], row: Row, place: Place) -> Fix:
    task = context.task
    rest = trimmed(task.raw, Span(place.span.end, row.location_cell.end))
    remark = task.text(rest).lstrip("·—–:; ").removeprefix("- ")
    words = (read_location(task.raw, Span(*word.span())) for word in _BARE_WORD.finditer(task.raw, *rest))
    names_a_path = any(
        context.is_known(path := word.path.strip("()")) or ("/" in path and has_extension(path))
        for word in words
        if word.looks_like_path or has_extension(word.path.strip("()"))
    )
    # Words that run on from the path (“`a.py` tests”) may be the real subject, and a remark may limit a deletion.
    is_aside = task.text(rest).startswith(("(", "·", "—", "–", "-", ":", "`")) and not _ANOTHER_PLACE.match(
        remark.lstrip("(")
    )
    narrows_kind = row.intent == "delete" or (row.intent == "new" and context.resolves(place.location.path))
    safe = is_aside and not narrows_kind and not names_a_path and bool(task.text(row.note_cell))
    lead = remark if re.fullmatch(r"\([^()]*\)|", remark) else f"{remark} —"
    edits = _with_remark(task, row, f"`{place.location.written}`", lead)
    return Fix("move-remark", "Move the remark to the note", edits, safe=safe)


def _with_remark(task: SdlcTask, row: Row, location: str, remark: str) -> list[Edit]:
    edits = [row.location_cell.replace(location)]
    return [*edits, insert(row.note_cell.start, f"{remark} ")] if remark else edits


def _suffix_fault(context: CheckContext[SdlcTask], row: Row, location: Location) -> Finding | None:
    if not location.symbol or context.repo.entry(location.written):
        return None
    end = location.span.end
    if is_glob(location.path):
        edits = _with_remark(context.task, row, f"`{location.shown}`", f"(`{location.symbol}`)")
        message, fix = "A glob cannot take a symbol.", Fix("move-symbol", "Move the symbol to the note", edits)
    elif context.task.raw.startswith(b"::", end) and location.looks_like_path:
        message = f"`{location.written}` names a symbol with `::`, where the format has `#`."
        fix = Fix(
            "correct-symbol", f"Write `{location.path}#{location.symbol}`", [Span(end, end + 2).replace("#")], safe=True
        )
    else:
        return None
    return Finding(NAME, row.location_cell.start, location.written, message, [fix], terms=[location.path])


def _bullets(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    bullets = task.file_bullets
    if not bullets:
        return
    lines = ["| Location | Kind | Change |", "|---|---|---|"]
    for item, location in bullets:
        rest = " ".join(task.text(item.words).split("`", 2)[2].split())
        label = re.match(r"\((\w+)\)", rest)
        kind = intent_of(label[1]) if label else "other"
        if label and kind in ("new", "modify", "delete"):
            rest = rest[label.end() :]
        else:
            kind = "modify"
        note = re.sub(r"(?<!\\)\|", r"\\|", rest.lstrip("—–-: "))
        lines.append(f"| `{location.written}` | {kind} | {note} |")
    span = whole_lines(task.raw, Span(bullets[0][0].span.start, bullets[-1][0].span.end))
    is_one_list = all(
        not task.text(Span(first.span.end, second.span.start)).strip() for (first, _), (second, _) in pairwise(bullets)
    )
    fixes = [Fix("make-table", "Turn the list into a table", [replace_lines(task, span, lines)])] if is_one_list else []
    message = f"Files to touch is a list, and schema {task.version} needs a table."
    yield Finding(NAME, span.start, "list", message, fixes, "Write a Location, Kind and Change table.")


RULE = Rule(
    NAME,
    check,
    what="A row of the Today or Files to touch table (schemas 3 to 6) is not one path in backticks with "
    "one cell a column. A table with other headers is left alone.",
    why="The gate reads the whole Location cell as one path, and so finds no such file.",
    fix="Safe: split a cell of several paths into rows; move a remark to the note; put backticks around "
    "a bare path; escape a pipe in a code span; write `path#Name` for `path::Name`; respell a header such "
    "as `File` or `Why`. Suggested: a split where `b.py` may be short for `src/b.py`, a remark that names "
    "another place or limits a deletion, a cell of prose, and a list in place of the table.",
    summary=("a table cell is malformed", "{} table cells are malformed"),
    before="| `src/cart.py`, `src/tax.py` | modify | Round once. |",
    after="| `src/cart.py` | modify | Round once. |\n| `src/tax.py` | modify | Round once. |",
)
