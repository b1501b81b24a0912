"""A Backlog.md task file."""

import math
import posixpath
import re
from bisect import bisect_right
from contextlib import suppress
from datetime import date
from functools import cached_property

from app.formats.backlog_md import blocks, cited
from app.formats.backlog_md.config import split_id
from app.formats.backlog_md.entity import BacklogMdEntity
from app.formats.backlog_md.sections import Outline, Part, read_outline
from app.formats.backlog_md.strictness import has_bad_due_date, has_key
from app.markdown.splice import Span
from app.model.citations import Citation, CitedPath, Intent, Origin
from app.model.stage import Stage
from app.model.task import Criterion, Dependency, Task

FLAG_LABEL = "needs-definition"
CONFIRMATION = "<!-- taskmend: still right on {day} about `{path}` -->"

_CONFIRMATION = re.compile(rb"<!-- taskmend: still right on (\d{4}-\d\d-\d\d) about `([^`\n]+)` -->")
_CHECKBOX = re.compile(rb"[-*+] \[([ xX])\][ \t]+(?:#\d+[ \t]+)?")
_ORIGINS = {Part.CRITERIA: Origin.CRITERION, Part.DEFINITION_OF_DONE: Origin.CRITERION, Part.RECORD: Origin.RECORD}


class BacklogMdTask(BacklogMdEntity, Task):
    dependencies_key = "dependencies"
    parent_key = "parent_task_id"

    @cached_property
    def status(self) -> str:
        return self.config.spelling_of(self.value("status")) or self.value("status")

    @property
    def is_completed(self) -> bool:
        return self.path.startswith(f"{self.config.folder}/completed/")

    @property
    def has_flag_label(self) -> bool:
        return any(label.lower() == FLAG_LABEL for label in self.tags)

    @cached_property
    def stage(self) -> Stage:
        stage = Stage.CLOSED if self.is_completed else self.config.stage_of(self.status)
        return Stage.NEEDS_DEFINITION if self.has_flag_label and stage in (Stage.READY, Stage.PLANNING) else stage

    @property
    def timeline_status(self) -> str:
        if self.is_flagged:
            return FLAG_LABEL
        return self.status if self.config.stage_of(self.status) is self.stage else self.config.done_status

    @property
    def has_known_status(self) -> bool:
        return self.is_closed or self.config.spelling_of(self.status) is not None

    @property
    def has_proper_name(self) -> bool:
        """The tool reads no other files, and minds the letter case."""
        return self.file_name.startswith(f"{self.config.prefix}-") and self.file_name.endswith(".md")

    @property
    def meets_dependencies(self) -> bool:
        """Stricter than being closed: the tool counts only its last status, and only in a file that it can read."""
        has_last_status = has_key(self, "status") and self.value("status").lower() == self.config.statuses[-1].lower()
        is_readable = self.has_proper_name and self.fault is None and has_key(self, "id") and not has_bad_due_date(self)
        return self.is_closed and (self.is_completed or has_last_status) and is_readable

    @property
    def impact(self) -> str:
        return self.value("priority").lower()

    @property
    def impact_rank(self) -> int:
        priorities = self.config.priorities
        return priorities.index(self.impact) if self.impact in priorities else len(priorities)

    @property
    def ordinal(self) -> float | None:
        with suppress(ValueError):
            return number if math.isfinite(number := float(self.value("ordinal"))) else None
        return None

    @property
    def created_at(self) -> str:
        return self.value("created_date").replace("T", " ")

    @property
    def planned_changes(self) -> tuple[str, ...]:
        return tuple(posixpath.normpath(path) for path in self.frontmatter.items("modified_files") if path)

    @property
    def dependencies(self) -> list[Dependency]:
        field = self.field(self.dependencies_key)
        nodes = field.value.scalars() if field else ()
        return [Dependency(node.text.strip(), node.text.strip(), node) for node in nodes if node.text.strip()]

    @property
    def parent(self) -> str:
        return self.value(self.parent_key)

    @property
    def implied_parent(self) -> str:
        """TASK-7.1 is a subtask of TASK-7, even in a file that was written by hand without `parent_task_id`.

        It still is if that key has the right number with a prefix that the project has given up.
        """
        implied = self.id.rpartition(".")[0] if split_id(self.id)[1] else ""
        number, key_of = split_id(self.parent)[1], self.config.id_key
        has_old_prefix = number == split_id(implied)[1] and key_of(self.parent) != key_of(number)
        return implied if not self.parent or has_old_prefix else ""

    @property
    def assignees(self) -> list[str]:
        return [self.unmasked(node) for node in self.frontmatter.entries("assignee")]

    @property
    def milestone(self) -> str:
        return self.value("milestone")

    @property
    def description(self) -> str:
        return blocks.DESCRIPTION.read(self, self.outline)

    @property
    def summary(self) -> str:
        return blocks.SUMMARY.read(self, self.outline)

    @property
    def created_moment(self) -> str:
        return self.value("created_date")

    @property
    def updated_day(self) -> date | None:
        return _day(self.value("updated_date")[: len("YYYY-MM-DD")])

    @property
    def review_day(self) -> date | None:
        """`updated_date` is no review: reordering the board sets it."""
        return _day(self.created)

    @cached_property
    def outline(self) -> Outline:
        return read_outline(self.body)

    def start_of(self, *parts: Part) -> int:
        """Where the first section of one of these kinds starts, or else the end of the file."""
        return next((section.start for section in self.outline.sections if section.part in parts), len(self.raw))

    def part_at(self, offset: int) -> Part:
        index = bisect_right(self.outline.sections, offset, key=lambda section: section.start)
        return self.outline.sections[index - 1].part if index else Part.OTHER

    def spans_of(self, part: Part) -> list[tuple[Span, Span]]:
        """Each section of that kind: the whole of it, and its content."""
        sections = self.outline.sections
        ends = [*(section.start for section in sections[1:]), len(self.body.raw)]
        found = (each for each in zip(sections, ends, strict=False) if each[0].part is part)
        return [(Span(section.start, end), Span(section.content_start, end)) for section, end in found]

    @property
    def gap(self) -> str:
        return self.written_gap if self.has_flag_label else ""

    @property
    def written_gap(self) -> str:
        """It stays in the file when someone removes the label with the tool."""
        text = "".join(self.text(content) for _, content in self.spans_of(Part.GAP))
        return " ".join(re.sub(r"(?m)^>|^---\s*$|<!--.*?-->", "", text).split())

    @property
    def gap_offset(self) -> int:
        return next((whole.start for whole, _ in self.spans_of(Part.GAP)), self.offset_of("labels"))

    @cached_property
    def criteria(self) -> list[Criterion]:
        items = (span for span in self.body.items if self.part_at(span.start) is Part.CRITERIA)
        boxes = ((span, _CHECKBOX.match(self.body.raw, *span)) for span in items)
        return [Criterion(span, Span(box.end(), span.end), box[1] != b" ") for span, box in boxes if box]

    @property
    def is_empty(self) -> bool:
        """A link to an issue or a design may be all that a task needs."""
        return not any(map(self.frontmatter.items, ("references", "documentation"))) and super().is_empty

    @property
    def boilerplate(self) -> list[Span]:
        return [whole for part in (Part.DEFINITION_OF_DONE, Part.GAP) for whole, _ in self.spans_of(part)]

    @property
    def project_folder(self) -> str:
        return self.config.project_folder

    @cached_property
    def citations(self) -> list[Citation]:
        listed = cited.in_list_fields(self, self.project_folder)
        found = [Citation(location, Intent.NEEDS, Origin.LIST_FIELD) for location in listed]
        for location in cited.in_body(self.body, self.frontmatter.body_start, self.path, self.project_folder):
            if (part := self.part_at(location.span.start)) is not Part.GAP:
                found.append(Citation(location, Intent.MENTIONS, _ORIGINS.get(part, Origin.PROSE)))
        return found

    @cached_property
    def confirmed(self) -> dict[str, date]:
        """By path or name, the last day on which a person said that the task is still right to cite it."""
        found = ((path.decode(), _day(day.decode())) for day, path in sorted(_CONFIRMATION.findall(self.raw)))
        return {path: day for path, day in found if day}

    def has_confirmed(self, subject: str, gone_on: date) -> bool:
        return subject in self.confirmed

    def relies_on(self, cited: CitedPath) -> bool:
        return super().relies_on(cited) and cited.path not in self.confirmed


def _day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None
