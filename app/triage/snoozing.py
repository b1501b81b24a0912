"""Putting a task aside until a date, or until it changes."""

from datetime import date

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import ActivityRow, SnoozeRow
from app.errors import BadInputError
from app.index.project_view import ProjectRef
from app.model.task import TaskCard
from app.project.handle import Project


def snooze(project: Project, task: TaskCard, actor: str, until: date | None) -> None:
    if until and until <= now().date():
        raise BadInputError("Snooze until a day after today (UTC).")
    blob = None if until else project.state.saved.tree.files[task.path].blob
    row = SnoozeRow(project_id=project.id, path=task.path, until=until, blob=blob)
    _replace(project, task, actor, row, "snoozed", f"Until {until or 'it changes'}.")


def wake(project: Project, task: TaskCard, actor: str) -> None:
    _replace(project, task, actor, None, "woke", "")


def snooze_ends(session: Session, project: ProjectRef) -> dict[str, date | None]:
    """By path, the day on which a snooze ends, or None if it lasts until the task changes."""
    rows = session.execute(select(SnoozeRow.path, SnoozeRow.until).filter_by(project_id=project.id))
    return {row.path: row.until for row in rows}


def _replace(project: Project, task: TaskCard, actor: str, row: SnoozeRow | None, action: str, note: str) -> None:
    with project.database.writing() as session:
        project.touch(session)
        session.execute(delete(SnoozeRow).filter_by(project_id=project.id, path=task.path))
        session.add_all([row] if row else [])
        session.add(ActivityRow(project_id=project.id, actor=actor, action=action, task_id=task.id, note=note))
