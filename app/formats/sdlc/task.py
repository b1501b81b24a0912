"""A task file of any schema version, read into one shape."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from app.formats.sdlc import schema
from app.formats.sdlc.bullets import called_new
from app.formats.sdlc.entity import SdlcEntity
from app.formats.sdlc.names import id_in, link_target
from app.formats.sdlc.postmortem import loose_ends
from app.formats.sdlc.touchpoints import INTENTS, Row, misspelled_headers, read_row
from app.markdown.body import Table, code_spans_in
from app.markdown.splice import Span
from app.model.citations import Citation, CitedPath, Intent, Origin
from app.model.locations import MAX_LENGTH, Location, fixed_directory, is_glob, read_location
from app.model.loose_ends import LooseEnd
from app.model.stage import Stage
from app.model.task import Criterion, Dependency, Task, read_safely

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


class SdlcTask(SdlcEntity, Task):
    dependencies_key = "depends_on"
    parent_key = "parent_key"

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

    @cached_property
    def stage(self) -> Stage:
        return schema.stage_of(self.status)

    @property
    def has_known_status(self) -> bool:
        return self.status in schema.STATUSES

    @property
    def has_tables(self) -> bool:
        """Whether its schema lists paths in sections of their own. Later ones cite them in prose."""
        return self.version <= schema.LAST_WITH_TABLES

    @property
    def impact(self) -> str:
        return self.value("impact").lower()

    @property
    def impact_rank(self) -> int:
        return schema.IMPACTS.index(self.impact) if self.impact in schema.IMPACTS else len(schema.IMPACTS)

    @property
    def complexity(self) -> str:
        return self.value("complexity").lower()

    @property
    def autonomy(self) -> str:
        return self.value("autonomy").lower()

    @property
    def pull_requests(self) -> list[str]:
        return self.frontmatter.items("prs")

    @cached_property
    def dependencies(self) -> list[Dependency]:
        field = self.field("depends_on")
        named = ((link_target(node.text), node) for node in (field.value.scalars() if field else ()))
        return [Dependency(name, id_in(name) or name, node) for name, node in named]

    @property
    def parent(self) -> str:
        return link_target("".join(self.frontmatter.items(self.parent_key)[:1]))

    @property
    def description(self) -> str:
        goal = self.section(schema.GOAL)
        return self.text(goal.content).replace("\r\n", "\n").strip() if goal else ""

    @property
    def summary(self) -> str:
        return self.value("completion_note")

    @property
    def is_priority(self) -> bool:
        return self.value("priority").lower() == "true"

    @property
    def parked_by(self) -> str:
        """Planning and research end in a judgement, which nobody is sent off to make alone."""
        if self.autonomy == "human-only":
            return "its autonomy is `human-only`"
        kind = self.value("kind").lower()
        return "" if kind in ("", "implementation") else f"its kind is `{kind}`"

    @property
    def planned_changes(self) -> tuple[str, ...]:
        bullets = (place.path for _, place in self.file_bullets)
        return tuple(dict.fromkeys((*self.paths_with_intent("new", "modify", "delete"), *bullets)))

    @property
    def gap(self) -> str:
        return self.value("definition_gap")

    @property
    def gap_offset(self) -> int:
        return self.offset_of("definition_gap") or self.offset_of(self.status_key)

    @cached_property
    def review_day(self) -> date | None:
        """The last day on which someone vouched for the text."""
        moments = (utc_moment(self.value(key)) for key in ("created", "last_reviewed", "readiness_verified_at"))
        return max((moment.date() for moment in moments if moment), default=None)

    @property
    def verified_at(self) -> datetime | None:
        return utc_moment(self.value("readiness_verified_at"))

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

    @property
    def criteria(self) -> list[Criterion]:
        return [self._criterion(item) for item in self.items(schema.CRITERIA) if item.is_checkbox]

    @property
    def listed_criteria(self) -> list[Criterion]:
        return [self._criterion(item) for item in self.items(schema.CRITERIA)]

    def _criterion(self, item: Item) -> Criterion:
        return Criterion(item.span, item.words, b"[x]" in self.raw[item.span.start : item.words.start].lower())

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return loose_ends(self)

    @cached_property
    def tables(self) -> list[tuple[str, Table]]:
        """The Today and Files to touch tables, each with its section's name."""
        if not self.has_tables:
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
    def citations(self) -> list[Citation]:
        entries = [Citation(row.location, INTENTS[row.intent], Origin.ROW) for row in self.rows if row.location]
        # A bare word such as `tests` is a path only if a row spells it just so.
        spelled = {entry.location.shown for entry in entries}
        return entries + [
            Citation(location, Intent.MENTIONS, Origin.CRITERION if section == schema.CRITERIA else Origin.PROSE)
            for location, section in self._code_in_prose()
            if location.shown in spelled or (location.looks_like_path and len(location.path) <= MAX_LENGTH)
        ]

    def _code_in_prose(self) -> Iterator[tuple[Location, str]]:
        """The code spans of the spec that are in no row, each with its section."""
        in_rows = {location.span for row in self.rows for location in row.spans}
        # An H1 must stay equal to a `title` key, so it is then not the body's to change.
        fixed = [h.span for h in self.body.headings if h.level == 1 and self.value("title")]
        for code in self.body.code_spans:
            section = self.section_at(code.span.start)
            if _is_record(section) or any(span.holds(code.span.start) for span in fixed):
                continue
            location = read_location(self.body.raw, code.inner)
            if location.path and location.span not in in_rows:
                yield location, section

    @property
    def listed_locations(self) -> list[Location]:
        return [place for row in self.rows for place in row.spans]

    def relies_on(self, cited: CitedPath) -> bool:
        return cited.must_exist or not self.has_tables

    def rows_citing(self, path: str, *intents: str) -> list[Row]:
        """With no intent given, all of them."""
        return [row for row in self._rows_by_path.get(path, ()) if not intents or row.intent in intents]

    @cached_property
    def _rows_by_path(self) -> dict[str, list[Row]]:
        found: dict[str, list[Row]] = {}
        for row in self.rows:
            if row.location:
                found.setdefault(row.location.path, []).append(row)
        return found

    def paths_with_intent(self, *intents: str) -> tuple[str, ...]:
        rows = self.rows if "today" in intents else self._files_to_touch
        return tuple(location.path for row in rows if row.intent in intents for location in row.spans)

    @cached_property
    def declared_new(self) -> tuple[str, ...]:
        marked = (place.path for item, place in self.file_bullets if "(new)" in self.text(item.words).lower())
        called = (place.path for item in self.items(schema.FILES) for place in called_new(self.body.raw, item.words))
        return _without_wildcards((*self.paths_with_intent("new"), *marked, *called))

    @cached_property
    def may_create(self) -> tuple[str, ...]:
        """Bullets need not say which files are new, so to other tasks any of them may be."""
        listed = () if self.paths_with_intent("new", "modify") else self.file_bullets
        return tuple(dict.fromkeys((*self.declared_new, *_without_wildcards(place.path for _, place in listed))))

    @property
    def declared_deleted(self) -> tuple[str, ...]:
        return self.paths_with_intent("delete")


def status_in(path: str, raw: bytes) -> str:
    """For walking a task's many old versions. The usual spelling needs no YAML parser."""
    lines = _STATUS_LINE.findall(raw, 0, max(raw.find(b"\n---"), 0))
    status: str = lines[0].decode() if len(lines) == 1 and lines[0].isascii() else ""
    return status if status in schema.STATUSES else read_safely(partial(SdlcTask, path), raw).status


def _without_wildcards(paths: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (fixed_directory(path) if is_glob(path) else path for path in paths)))


@lru_cache(maxsize=256)
def _is_record(section: str) -> bool:
    """`Post-mortem (second run)` and `Postmortem` are records too."""
    letters = re.sub(r"[^a-z]", "", section.lower())
    return letters.startswith(tuple(re.sub(r"[^a-z]", "", name.lower()) for name in schema.RECORD_SECTIONS))


def utc_moment(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
