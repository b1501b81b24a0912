"""Runs that scripts have reported."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.db.decision_rows import RunRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.index.project_view import ProjectRef


def runs(session: Session, project: ProjectRef, task_id: str, window: Window) -> Page[RunRow]:
    """Newest first. With an id, those of the task that has it now, or else of those that had it."""
    query = select(RunRow).filter_by(project_id=project.id)
    if task_id:
        identities = select(TaskRow.identity).filter_by(project_id=project.id, task_id=task_id)
        query = query.where(RunRow.task_id == task_id, RunRow.identity.in_(identities) | ~identities.exists())
    return paginate(session, query, [-RunRow.number], window, lambda row: row[0])


def find_run(session: Session, project: ProjectRef, run_id: str) -> RunRow:
    row = session.scalar(select(RunRow).filter_by(project_id=project.id, id=run_id).options(undefer(RunRow.output)))
    if row is None:
        raise NotFoundError(f"There is no run {run_id}.")
    return row
