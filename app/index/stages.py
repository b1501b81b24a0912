"""The stages in which an index is built, and whether one has come far enough for an answer."""

from enum import IntEnum
from typing import NamedTuple

from sqlalchemy.orm import Session

from app.db.index_rows import ProjectRef, ProjectRow
from app.errors import StillIndexingError
from app.model.task import TaskCard


class Part(IntEnum):
    """How much of an index there is. Each part holds the ones before it. The numbers are stored."""

    NOTHING = 0
    QUEUE = 1
    """The backlog, and the tasks that can be in the triage queue. Every task that could start is among them."""
    UNFINISHED = 2
    ALL = 3
    """Closed tasks too, and with them all of search and every timeline."""


_BEING_CHECKED = {
    Part.QUEUE: "the tasks that can be in the triage queue",
    Part.UNFINISHED: "the other unfinished tasks",
    Part.ALL: "closed tasks, search and timelines",
}


def part_of(card: TaskCard) -> Part:
    return Part.QUEUE if card.can_be_queued else Part.ALL if card.is_closed else Part.UNFINISHED


def part_with(*, drafts: bool) -> Part:
    """The part that holds the triage queue, or else its list of drafts, on which a closed task can be too."""
    return Part.ALL if drafts else Part.QUEUE


class BuildProgress(NamedTuple):
    is_refresh: bool
    """Whether an older index answers meanwhile."""
    checked: int
    total: int
    """0 until every task's card has been read."""
    doing: str


def progress_of(row: ProjectRow) -> BuildProgress | None:
    """How far a build has come, or None once the whole index is current."""
    if row.current_part == Part.ALL:
        return None
    doing = (
        f"indexing {_BEING_CHECKED[Part(row.current_part + 1)]}" if row.state else "reading the history and the tasks"
    )
    return BuildProgress(row.usable_part == Part.ALL, row.task_count - row.unchecked_count, row.task_count, doing)


def has_part(session: Session, project: ProjectRef, part: Part) -> bool:
    return session.get_one(ProjectRow, project.id).usable_part >= part


def require(session: Session, project: ProjectRef, part: Part, *, current: bool = False) -> None:
    """Raise unless every task of that part has a row. With `current`, rows that are being refreshed do not count."""
    row = session.get_one(ProjectRow, project.id)
    if (row.current_part if current else row.usable_part) >= part or not (progress := progress_of(row)):
        return
    if row.problem:
        raise StillIndexingError(f"{project.name} cannot be indexed. {row.problem}")
    counts = f" ({progress.checked:,} of {progress.total:,} tasks are done)" if progress.total else ""
    raise StillIndexingError(f"taskmend is {progress.doing}{counts}. Try again in a moment.")
