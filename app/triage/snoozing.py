"""Putting a task aside until a date, or until it changes."""

from datetime import date

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.decision_rows import ActivityRow, SnoozeRow
from app.db.index_rows import ProjectRef, TaskRow
from app.errors import BadInputError
from app.model.task import TaskCard
from app.project.handle import Project
from app.snapshot.identity import Lives


def snooze(caller: Caller, project: Project, name: str, until: date | None) -> None:
    """Put a task aside until a day or, without one, until the task changes."""
    caller.require(Role.APPROVE)
    task = project.state.saved.catalog.find(name)
    if until and until <= now().date():
        raise BadInputError("Snooze until a day after today (UTC).")
    blob = None if until else project.state.saved.tree.files[task.path].blob
    row = SnoozeRow(project_id=project.id, until=until, blob=blob)
    _replace(project, task, caller.name_in(project.repository), row, "snoozed", f"Until {until or 'it changes'}.")


def wake(caller: Caller, project: Project, name: str) -> None:
    caller.require(Role.APPROVE)
    _replace(project, project.state.saved.catalog.find(name), caller.name_in(project.repository), None, "woke", "")


def snooze_ends(session: Session, project: ProjectRef) -> dict[str, date | None]:
    """By path, the day on which a snooze ends, or None if it lasts until the task changes."""
    snoozed = select(TaskRow.path, SnoozeRow.until).join(SnoozeRow, SnoozeRow.is_on_task())
    rows = session.execute(snoozed.where(SnoozeRow.project_id == project.id))
    return {row.path: row.until for row in rows}


def _replace(project: Project, task: TaskCard, actor: str, row: SnoozeRow | None, action: str, note: str) -> None:
    with project.database.writing() as session:
        project.touch(session)
        identity = Lives(project.state.committed).of(task.path).identity
        session.execute(delete(SnoozeRow).filter_by(project_id=project.id, identity=identity))
        if row:
            row.identity = identity
            session.add(row)
        session.add(ActivityRow(project_id=project.id, actor=actor, action=action, task_id=task.id, note=note))
