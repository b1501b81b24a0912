"""The Today and Files to touch tables, whose rows name the places that a task is about."""

import re
from typing import Literal, NamedTuple

from app.formats.sdlc import schema
from app.markdown.body import Table, TableRow, code_spans_in
from app.markdown.splice import Span
from app.model.citations import Intent
from app.model.locations import Location, read_location

RowIntent = Literal["today", "new", "modify", "delete", "hedge", "other"]
KINDS = ("new", "modify", "delete")
NEEDING = ("today", "modify", "delete")
"""The rows whose path must exist."""
INTENTS: dict[RowIntent, Intent] = {
    "today": Intent.DESCRIBES,
    "new": Intent.CREATES,
    "modify": Intent.NEEDS,
    "delete": Intent.REMOVES,
    "hedge": Intent.MENTIONS,
    "other": Intent.MENTIONS,
}

_LOCATION = ("Location", {"file", "files", "path", "paths", "locations"})
_HEADERS = {
    schema.TODAY: (_LOCATION, ("Role today", {"role", "why", "today", "current role"})),
    schema.FILES: (_LOCATION, ("Kind", {"action"}), ("Change", {"why", "changes", "note", "notes"})),
}

_NEW = {"new", "create", "created", "add", "added"}
_MODIFY = {"modify", "modified", "edit", "update", "change"}
_DELETE = {"delete", "deleted", "remove", "removed"}
_HEDGING = {"maybe", "possibly", "perhaps", "optional", "optionally"}
_JOINING = {"or", "and", "if", "as", "needed", "necessary", "absent", "missing"}


class Header(NamedTuple):
    """A header cell, and what it should say."""

    span: Span
    proper: str


class Row(NamedTuple):
    source: TableRow
    width: int
    intent: RowIntent
    kind: str
    """The Kind cell as written; empty in Today."""
    location: Location | None
    """Set only if the row is whole and its first cell is exactly one code span."""
    spans: tuple[Location, ...]
    """Every code span of the first cell, however malformed the row."""

    @property
    def line(self) -> Span:
        return self.source.line

    @property
    def location_cell(self) -> Span:
        return self.source.cells[0]

    @property
    def kind_cell(self) -> Span:
        return self.source.cells[1]

    @property
    def note_cell(self) -> Span:
        return self.source.cells[-1]

    @property
    def is_whole(self) -> bool:
        return len(self.source.cells) == self.width


def misspelled_headers(raw: bytes, table: Table, section: str) -> list[Header] | None:
    """The header cells that need respelling, or None if the table is not ours to read."""
    expected = _HEADERS.get(section, ())
    if len(expected) != len(table.header.cells):
        return None
    misspelled = []
    for cell, (proper, spellings) in zip(table.header.cells, expected, strict=True):
        written = raw[cell.start : cell.end].decode().lower()
        if written.strip("*_` ") not in {proper.lower(), *spellings}:
            return None
        if written != proper.lower():
            misspelled.append(Header(cell, proper))
    return misspelled


def read_row(raw: bytes, source: TableRow, width: int, section: str) -> Row:
    cell = source.cells[0]
    code = code_spans_in(raw, cell)
    spans = tuple(read_location(raw, span.inner) for span in code)
    is_single = len(code) == 1 and code[0].span == cell and len(source.cells) == width
    location = spans[0] if is_single and spans[0].path else None
    if section == schema.TODAY:
        return Row(source, width, "today", "", location, spans)
    kind = raw[slice(*source.cells[1])].decode() if len(source.cells) > 1 else ""
    return Row(source, width, intent_of(kind), kind, location, spans)


def intent_of(kind: str) -> RowIntent:
    """What a Kind cell means, however it is spelled."""
    word = kind.lower().strip("*_`. ")
    if word in _NEW:
        return "new"
    if word in _MODIFY:
        return "modify"
    if word in _DELETE:
        return "delete"
    words = set(re.findall(r"\w+", word))
    may_modify = words & (_MODIFY | _HEDGING)
    return "hedge" if may_modify and words <= _NEW | _MODIFY | _HEDGING | _JOINING else "other"
