"""What the list, the board and the graph show of a task, besides its row."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.index_rows import TaskRow
from app.eligibility.blockers import CAUSES
from app.eligibility.waits import Waits
from app.model.task import Task
from app.project.handle import Project
from app.tasks import pool

_MOST_KEPT = 5000


class FileFields(NamedTuple):
    """What a card shows that the index does not store, and so is read from the task's file."""

    assignees: list[str]
    milestone: str
    criteria_count: int
    ticked_count: int

    @classmethod
    def of(cls, task: Task) -> "FileFields":
        criteria = () if task.is_unreadable else task.criteria
        return cls(task.assignees, task.milestone, len(criteria), sum(each.is_ticked for each in criteria))


class Card(NamedTuple):
    task: TaskRow
    fields: FileFields
    causes: list[str]
    """Why it cannot start, in the order of an explanation. Empty if it can."""
    awaited: list[str]
    """The ids of the tasks that it waits on."""
    subtask_count: int
    subtasks_done: int
    milestone: str
    """The title of its milestone."""


def get_cards(caller: Caller, session: Session, project: Project, tasks: Iterable[TaskRow]) -> dict[str, Card]:
    """The cards of a page of tasks, by path. Their causes come from the index, so no task is checked."""
    caller.require(Role.READ)
    rows, snapshot, at = {task.id: task for task in tasks}, project.state.saved, now()
    catalog, waits = snapshot.catalog, Waits(snapshot)
    blocked = select(TaskRow.id, *(pool.is_blocked_by(cause, project, at) for cause in CAUSES))
    causes = {
        number: [cause for cause, applies in zip(CAUSES, answers, strict=True) if applies]
        for number, *answers in session.execute(blocked.where(TaskRow.id.in_(rows)))
    }
    fields = {task.path: _fields_of(task, project) for task in rows.values()}
    milestones = project.format.edits.milestones(snapshot) if any(each.milestone for each in fields.values()) else {}

    def card_of(task: TaskRow) -> Card:
        own, subtasks = catalog.cards.get(task.path), catalog.subtasks(task.path)
        awaited = waits.awaited_by(own) if own and "waits" in causes[task.id] else ()
        milestone = fields[task.path].milestone
        return Card(
            task,
            fields[task.path],
            causes[task.id],
            list(dict.fromkeys(each.id for each in awaited)),
            len(subtasks),
            sum(each.is_closed for each in subtasks),
            milestones.get(milestone, milestone),
        )

    return {task.path: card_of(task) for task in rows.values()}


def _fields_by_blob(_project: Project) -> dict[str, FileFields]:
    """A project's store of card fields. Pages are redrawn after every commit, which leaves most files unchanged."""
    return {}


def _fields_of(task: TaskRow, project: Project) -> FileFields:
    snapshot, kept = project.state.saved, project.shared(_fields_by_blob)
    if task.path not in snapshot.catalog.cards:  # Its file is deleted, and that is not committed yet.
        return FileFields([], "", 0, 0)
    blob = snapshot.tree.files[task.path].blob
    if (fields := kept.get(blob)) is None:
        if len(kept) > _MOST_KEPT:
            kept.clear()
        fields = kept[blob] = FileFields.of(snapshot.task(task.path))
    return fields
