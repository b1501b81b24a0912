"""A task as the checks, the index and the pages see it. Each format reads its files into a subclass."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeVar

from app.markdown.document import Fault
from app.markdown.frontmatter import Node
from app.markdown.splice import Span
from app.model.citations import Citation, CitedPath, Origin, by_path
from app.model.entity import Entity
from app.model.locations import Location, relative
from app.model.loose_ends import LooseEnd
from app.model.parking import is_ready_state, puts_off
from app.model.stage import Stage

MAX_ROWS = 500
MAX_ITEMS = 1000
MAX_CODE_SPANS = 3000
MAX_CITED_PATHS = 3000
MAX_DEPENDENCIES = 500

NOTHING_BUT_A_TITLE = "It has a title and nothing else."

TaskT = TypeVar("TaskT", bound="Task", covariant=True)


class TaskCard(NamedTuple):
    """What other tasks' checks may know about a task."""

    path: str
    id: str
    basename: str
    status: str
    stage: Stage
    meets_dependencies: bool
    """Whether the tasks that depend on it may start."""
    can_be_queued: bool
    """Whether a fault in it needs an operator: it is meant for the pool, or nobody can tell what it is meant for."""
    depends_on: tuple[str, ...]
    parent: str
    creates: tuple[str, ...]
    deletes: tuple[str, ...]
    is_put_off: bool
    """Whether a label says that it is not to be done now. Its subtasks then wait too."""
    is_labelled_ready: bool = False
    """Whether it has a label such as `state:ready`."""

    @property
    def is_closed(self) -> bool:
        return self.stage is Stage.CLOSED

    @property
    def is_in_progress(self) -> bool:
        return self.stage is Stage.IN_PROGRESS


class Dependency(NamedTuple):
    name: str
    """What the format looks the other task up by."""
    label: str
    """Its id, if the name holds one."""
    entry: Node

    @property
    def span(self) -> Span:
        return self.entry.span


class Criterion(NamedTuple):
    span: Span
    words: Span
    """What follows the checkbox."""
    is_ticked: bool


class Task(Entity):
    dependencies_key: ClassVar[str]
    """The front matter key that lists the tasks that it waits on."""
    parent_key: ClassVar[str]

    @property
    @abstractmethod
    def stage(self) -> Stage:
        """A status that the format does not know is not ready for anything, so it counts as planning."""

    @property
    @abstractmethod
    def has_known_status(self) -> bool: ...

    @property
    @abstractmethod
    def impact(self) -> str:
        """In lower case, or empty."""

    @property
    @abstractmethod
    def impact_rank(self) -> int:
        """0 is the highest."""

    @property
    @abstractmethod
    def dependencies(self) -> Sequence[Dependency]: ...

    @property
    @abstractmethod
    def parent(self) -> str:
        """The name of the task that this one is a part of, or empty."""

    @property
    @abstractmethod
    def description(self) -> str:
        """The markdown that says what the task is for, with `\\n` for each line ending."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """What whoever finished the task wrote about the work."""

    @property
    @abstractmethod
    def citations(self) -> Sequence[Citation]: ...

    @property
    @abstractmethod
    def criteria(self) -> Sequence[Criterion]:
        """The acceptance criteria that are checkboxes."""

    @property
    @abstractmethod
    def gap(self) -> str:
        """What whoever flagged the task wrote down as the reason."""

    @property
    @abstractmethod
    def gap_offset(self) -> int: ...

    @property
    @abstractmethod
    def review_day(self) -> date | None:
        """The last day on which someone vouched for the text."""

    # A format that has no such field keeps the default below.

    @property
    def created_moment(self) -> str:
        """`created`, with the time of day if the file gives one."""
        return self.created

    @property
    def updated_day(self) -> date | None:
        """When the file says that it was last changed."""
        return None

    @property
    def implied_parent(self) -> str:
        """The task that this one is plainly a part of, although its `parent` is empty or out of date."""
        return ""

    @property
    def verified_at(self) -> datetime | None:
        return None

    @property
    def complexity(self) -> str:
        return ""

    @property
    def assignees(self) -> list[str]:
        return []

    @property
    def milestone(self) -> str:
        return ""

    @property
    def autonomy(self) -> str:
        return ""

    @property
    def meets_dependencies(self) -> bool:
        return self.is_closed

    @property
    def parked_by(self) -> str:
        """What in its front matter keeps it from agents, as a clause, or empty."""
        return ""

    @property
    def ordinal(self) -> float | None:
        """Its place on the board, if someone gave it one."""
        return None

    @property
    def created_at(self) -> str:
        """As `created`, with the time of day if the file gives one."""
        return self.created

    @property
    def planned_changes(self) -> tuple[str, ...]:
        """The files and directories that it says it will change, create or delete."""
        return ()

    @property
    def is_priority(self) -> bool:
        """Whether it goes before all others, whatever their impact."""
        return False

    @property
    def timeline_status(self) -> str:
        """A status from which the format's `stage_of` gives this task's stage."""
        return self.status

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return []

    @property
    def listed_criteria(self) -> Sequence[Criterion]:
        """With those that lack their checkbox. A criterion's number is its place here, from 1."""
        return self.criteria

    @property
    def criteria_texts(self) -> list[str]:
        return [" ".join(self.text(criterion.words).split()) for criterion in self.listed_criteria]

    @property
    def pull_requests(self) -> list[str]:
        return []

    @property
    def listed_locations(self) -> list[Location]:
        """Every path in a row or a list field, even in one that is malformed."""
        return [citation.location for citation in self.citations if citation.is_entry]

    @property
    def declared_new(self) -> tuple[str, ...]:
        """The files and directories that the task says it will create."""
        return ()

    @property
    def may_create(self) -> tuple[str, ...]:
        """The paths that other tasks may be waiting for from this one."""
        return self.declared_new

    @property
    def declared_deleted(self) -> tuple[str, ...]:
        return ()

    @property
    def is_closed(self) -> bool:
        return self.stage is Stage.CLOSED

    @property
    def is_flagged(self) -> bool:
        return self.stage is Stage.NEEDS_DEFINITION

    @property
    def is_in_progress(self) -> bool:
        return self.stage is Stage.IN_PROGRESS

    @property
    def has_met_its_criteria(self) -> bool:
        return bool(self.criteria) and all(criterion.is_ticked for criterion in self.criteria)

    @property
    def is_empty(self) -> bool:
        """Whether it has a title and nothing else. Headings and comments that a template left say nothing."""
        if self.fault:
            return False
        headings = (heading.span for heading in self.body.headings if not heading.underlined)
        text, start = bytearray(self.raw), self.frontmatter.body_start
        for span in (*headings, *self.body.comments, *self.boilerplate):
            text[span.start : span.end] = b" " * (span.end - span.start)
        return not any(map(str.isalnum, text[start:].decode(errors="replace")))

    @property
    def boilerplate(self) -> Sequence[Span]:
        """The parts of its body that a tool writes, and that do not say what this task is for."""
        return ()

    @property
    def project_folder(self) -> str:
        """The folder that its paths are relative to."""
        return ""

    def unmasked(self, node: Node) -> str:
        """A value's text, with whatever `yaml_source` hid."""
        return node.text.strip()

    def spellings(self, path: str) -> list[str]:
        """The ways in which it may write a path: from the repository's root, and from its project's folder."""
        return list(dict.fromkeys((path, relative(path, self.project_folder))))

    def has_confirmed(self, subject: str, gone_on: date) -> bool:
        """Whether a person has said that it is still right, though something that it names went on that day."""
        return self.review_day is not None and self.review_day >= gone_on

    def relies_on(self, cited: CitedPath) -> bool:
        """Whether the work rests on this path, where it exists."""
        return any(citation.origin is not Origin.RECORD for citation in cited.citations)

    @cached_property
    def cited_paths(self) -> list[CitedPath]:
        return by_path(self.citations)

    @cached_property
    def card(self) -> TaskCard:
        has_plans = not self.is_closed and not self.is_unreadable and bool(self.may_create or self.declared_deleted)
        is_live = has_plans and not self.excess
        is_draft = self.stage is Stage.PLANNING and self.has_known_status
        return TaskCard(
            path=self.path,
            id=self.id,
            basename=self.basename,
            status=self.status,
            stage=self.stage,
            meets_dependencies=self.meets_dependencies,
            can_be_queued=self.is_unreadable or not (self.is_closed or self.is_in_progress or is_draft),
            depends_on=tuple(dependency.name for dependency in self.dependencies),
            parent=self.implied_parent or self.parent,
            creates=self.may_create if is_live else (),
            deletes=self.declared_deleted if is_live else (),
            is_put_off=any(map(puts_off, self.tags)),
            is_labelled_ready=any(map(is_ready_state, self.tags)),
        )

    @cached_property
    def excess(self) -> str | None:
        """Why the task is too large to check. Checks compare each citation with the others."""
        counts = [
            ("table rows", sum(len(table.lines) - 1 for table in self.body.tables), MAX_ROWS),
            ("list items", len(self.body.items), MAX_ITEMS),
            ("code spans", len(self.body.code), MAX_CODE_SPANS),
            ("dependencies", len(self.dependencies), MAX_DEPENDENCIES),
        ]
        # Finding the paths is slow, so it waits for the other limits, and for enough slashes to make so many.
        if all(n <= most for _, n, most in counts) and self.raw.count(b"/") > MAX_CITED_PATHS:
            counts.append(("cited paths", len(self.cited_paths), MAX_CITED_PATHS))
        return next((f"It has {n:,} {what}, over the limit of {most:,}." for what, n, most in counts if n > most), None)


def read_safely(read: Callable[[bytes], TaskT], raw: bytes) -> TaskT:
    """An unforeseen error makes this one file unreadable, and stops nothing else."""
    try:
        task = read(raw)
        _ = task.card, task.title, task.version  # Parsing is lazy, and these are read outside the checks.
    except Exception as error:
        task = read(b"")
        logging.getLogger(__name__).debug("Reading %s failed", task.path, exc_info=True)
        task.raw, task.fault = raw, Fault(f"taskmend failed to read the file: {error!r:.200}.", 0)
    return task
