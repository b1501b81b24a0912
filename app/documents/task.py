"""A task file of any schema version, read into one shape."""

import logging
import re
from bisect import bisect_right
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from app.documents import schema
from app.documents.bullets import called_new
from app.documents.document import Document, Fault, link_target
from app.documents.locations import Location, fixed_directory, is_glob, read_location
from app.documents.markdown import Table, code_spans_in
from app.documents.splice import Span
from app.documents.touchpoints import Row, misspelled_headers, read_row

MAX_ROWS = 500
MAX_ITEMS = 1000
MAX_CODE_SPANS = 3000
MAX_DEPENDENCIES = 500

_STATUS_LINE = re.compile(rb"\nstat(?:us|e): *([^\r\n]*)")
_ITEM = re.compile(rb"(?:[-*+]|\d+[.)])[ \t]*(\[[ xX]\](?:\s+|\Z))?")


class Section(NamedTuple):
    name: str
    """The proper name of a known section; otherwise its heading."""
    heading: Span
    content: Span


class Item(NamedTuple):
    span: Span
    words: Span
    """What follows the bullet and the checkbox."""
    is_checkbox: bool


class Mention(NamedTuple):
    """A code span in the spec's prose, which may or may not be a path."""

    location: Location
    section: str


class TaskCard(NamedTuple):
    """What other tasks' checks may know about a task."""

    path: str
    id: str
    basename: str
    status: str
    depends_on: tuple[str, ...]
    parent: str
    creates: tuple[str, ...]
    deletes: tuple[str, ...]

    @property
    def is_closed(self) -> bool:
        return schema.is_closed(self.status)


class Task(Document):
    @cached_property
    def version(self) -> int:
        """The declared schema version, or the one that the file's own shape implies."""
        declared = self.value("schema_version")
        if re.fullmatch(r"[1-9][0-9]{0,3}", declared):
            return int(declared)
        if self.status_key == "state":
            return schema.NEWEST
        if self.written_status.lower() in (*schema.VERSION_1_STATUSES, "closed"):
            return 1
        if not self.section(schema.FILES):
            return schema.LAST_WITH_TABLES + 1
        has_table = any(self.section_at(t.header.line.start) == schema.FILES for t in self.body.tables)
        return schema.LAST_WITH_TABLES if has_table else schema.FIRST_WITH_TABLES - 1

    @property
    def written_status(self) -> str:
        return self.value(self.status_key)

    @cached_property
    def status(self) -> str:
        """In lower case, and in today's words if the schema is 1."""
        status = self.written_status.lower()
        if status in schema.STATUSES or self.version > 1:
            return status
        if status == "closed":
            return schema.VERSION_1_RESOLUTIONS.get(self.value("resolution").lower(), "closed/done")
        return schema.VERSION_1_STATUSES.get(status, status)

    @property
    def is_closed(self) -> bool:
        return schema.is_closed(self.status)

    @property
    def is_flagged(self) -> bool:
        return self.status == schema.FLAGGED

    @property
    def impact_rank(self) -> int:
        impact = self.value("impact").lower()
        return schema.IMPACTS.index(impact) if impact in schema.IMPACTS else len(schema.IMPACTS)

    @property
    def is_priority(self) -> bool:
        return self.value("priority").lower() == "true"

    @property
    def is_for_agents(self) -> bool:
        """Planning and research end in a judgement, which nobody is sent off to make alone."""
        return self.value("autonomy").lower() != "human-only" and self.value("kind").lower() in ("", "implementation")

    @property
    def gap(self) -> str:
        return self.value("definition_gap")

    @cached_property
    def review_day(self) -> date | None:
        """The last day on which someone vouched for the text."""
        moments = (_utc_moment(self.value(key)) for key in ("created", "last_reviewed", "readiness_verified_at"))
        return max((moment.date() for moment in moments if moment), default=None)

    @property
    def verified_at(self) -> datetime | None:
        return _utc_moment(self.value("readiness_verified_at"))

    @cached_property
    def sections(self) -> list[Section]:
        # A line of text above a `---` rule is a heading only by accident, unless it has a known name.
        headings = [
            (schema.SECTION_NAMES.get(h.text.lower().rstrip(":"), h.text), h.span)
            for h in self.body.headings
            if h.level == 2 and (not h.underlined or h.text.lower() in schema.SECTION_NAMES)
        ]
        ends = [*(span.start for _, span in headings[1:]), len(self.body.raw)]
        return [Section(name, span, Span(span.end, end)) for (name, span), end in zip(headings, ends, strict=False)]

    def section(self, name: str) -> Section | None:
        return next((section for section in self.sections if section.name == name), None)

    def section_at(self, offset: int) -> str:
        index = bisect_right(self._section_starts, offset)
        return self.sections[index - 1].name if index else ""

    @cached_property
    def _section_starts(self) -> list[int]:
        return [section.heading.start for section in self.sections]

    def items(self, section: str) -> list[Item]:
        found = []
        for span in self.body.items:
            if self.section_at(span.start) == section and (marker := _ITEM.match(self.body.raw, *span)):
                found.append(Item(span, Span(marker.end(), span.end), marker[1] is not None))
        return found

    @cached_property
    def tables(self) -> list[tuple[str, Table]]:
        """The Today and Files to touch tables, each with its section's name."""
        if self.version > schema.LAST_WITH_TABLES:
            return []
        placed = ((self.section_at(table.header.line.start), table) for table in self.body.tables)
        return [(s, table) for s, table in placed if misspelled_headers(self.body.raw, table, s) is not None]

    @cached_property
    def rows(self) -> list[Row]:
        return sorted((*self._rows_in(schema.TODAY), *self._files_to_touch), key=lambda row: row.line)

    @cached_property
    def _files_to_touch(self) -> list[Row]:
        """Apart from the rest, as a card needs no other rows."""
        return self._rows_in(schema.FILES)

    def _rows_in(self, section: str) -> list[Row]:
        tables = (table for name, table in self.tables if name == section)
        return [read_row(t.raw, row, len(t.header.cells), section) for t in tables for row in t.rows if row.cells]

    @cached_property
    def file_bullets(self) -> list[tuple[Item, Location]]:
        """Files to touch as it was written before tables: bullets that start with a path."""
        bullets = []
        for item in self.items(schema.FILES):
            code = code_spans_in(self.body.raw, item.words)
            if code and code[0].span.start == item.words.start:
                bullets.append((item, read_location(self.body.raw, code[0].inner)))
        return bullets

    @cached_property
    def mentions(self) -> list[Mention]:
        in_rows = {location.span for row in self.rows for location in row.spans}
        # An H1 must stay equal to a `title` key, so it is then not the body's to change.
        fixed = [h.span for h in self.body.headings if h.level == 1 and self.value("title")]
        found = []
        for code in self.body.code_spans:
            section = self.section_at(code.span.start)
            if _is_record(section) or any(span.holds(code.span.start) for span in fixed):
                continue
            location = read_location(self.body.raw, code.inner)
            if location.path and location.span not in in_rows:
                found.append(Mention(location, section))
        return found

    @cached_property
    def card(self) -> TaskCard:
        is_live = not self.is_closed and not self.is_unreadable and not self.excess
        return TaskCard(
            path=self.path,
            id=self.id,
            basename=self.basename,
            status=self.status,
            depends_on=tuple(link_target(link) for link in self.frontmatter.items("depends_on")),
            parent=link_target("".join(self.frontmatter.items("parent_key")[:1])),
            creates=self._created_paths() if is_live else (),
            deletes=self.paths_with_intent("delete") if is_live else (),
        )

    def paths_with_intent(self, *intents: str) -> tuple[str, ...]:
        rows = self.rows if "today" in intents else self._files_to_touch
        return tuple(location.path for row in rows if row.intent in intents for location in row.spans)

    @cached_property
    def declared_new(self) -> tuple[str, ...]:
        marked = (place.path for item, place in self.file_bullets if "(new)" in self.text(item.words).lower())
        called = (place.path for item in self.items(schema.FILES) for place in called_new(self.body.raw, item.words))
        return _without_wildcards((*self.paths_with_intent("new"), *marked, *called))

    def _created_paths(self) -> tuple[str, ...]:
        """Bullets need not say which files are new, so to other tasks any of them may be."""
        listed = () if self.paths_with_intent("new", "modify") else self.file_bullets
        return tuple(dict.fromkeys((*self.declared_new, *_without_wildcards(place.path for _, place in listed))))

    @cached_property
    def excess(self) -> str | None:
        """Checks compare each citation with the others, so their number must have an end."""
        counts = (
            ("table rows", sum(len(table.lines) - 1 for table in self.body.tables), MAX_ROWS),
            ("list items", len(self.body.items), MAX_ITEMS),
            ("code spans", len(self.body.code), MAX_CODE_SPANS),
            ("dependencies", len(self.frontmatter.items("depends_on")), MAX_DEPENDENCIES),
        )
        return next((f"It has {n:,} {what}, over the limit of {most:,}." for what, n, most in counts if n > most), None)


def read_task(path: str, raw: bytes, *, is_symlink: bool = False) -> Task:
    """An unforeseen error makes this one file unreadable, and stops nothing else."""
    try:
        task = Task(path, raw, is_symlink=is_symlink)
        _ = task.card, task.title, task.version  # Parsing is lazy, and these are read outside the checks.
    except Exception as error:
        logging.getLogger(__name__).debug("Reading %s failed", path, exc_info=True)
        task = Task(path, b"")
        task.raw, task.fault = raw, Fault(f"taskmend failed to read the file: {error!r:.200}.", 0)
    return task


def status_in(path: str, raw: bytes) -> str:
    """For walking a task's many old versions. The usual spelling needs no YAML parser."""
    lines = _STATUS_LINE.findall(raw, 0, max(raw.find(b"\n---"), 0))
    status: str = lines[0].decode() if len(lines) == 1 and lines[0].isascii() else ""
    return status if status in schema.STATUSES else read_task(path, raw).status


def _without_wildcards(paths: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (fixed_directory(path) if is_glob(path) else path for path in paths)))


@lru_cache(maxsize=256)
def _is_record(section: str) -> bool:
    """`Post-mortem (second run)` and `Postmortem` are records too."""
    letters = re.sub(r"[^a-z]", "", section.lower())
    return letters.startswith(tuple(re.sub(r"[^a-z]", "", name.lower()) for name in schema.RECORD_SECTIONS))


def _utc_moment(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
