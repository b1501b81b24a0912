"""Reading reported runs and the orchestrator's log."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.access.callers import Caller, Role
from app.db.decision_rows import RunRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.model.runs import LogEvent
from app.project.handle import Project
from app.work.orchestrator_log import log_events


def list_runs(caller: Caller, session: Session, project: Project, task_id: str, window: Window) -> Page[RunRow]:
    """Reported runs, newest first. An id picks those of the task that has it now, or else of those that had it."""
    caller.require(Role.READ)
    query = select(RunRow).filter_by(project_id=project.id)
    if task_id:
        identities = select(TaskRow.identity).filter_by(project_id=project.id, task_id=task_id)
        query = query.where(RunRow.task_id == task_id, RunRow.identity.in_(identities) | ~identities.exists())
    return paginate(session, query, [-RunRow.number], window, lambda row: row[0])


def get_run(caller: Caller, session: Session, project: Project, run_id: str) -> RunRow:
    caller.require(Role.READ)
    row = session.scalar(select(RunRow).filter_by(project_id=project.id, id=run_id).options(undefer(RunRow.output)))
    if row is None:
        raise NotFoundError(f"There is no run {run_id}.")
    return row


def list_log_events(caller: Caller, project: Project) -> list[LogEvent]:
    """The events at the end of the orchestrator's log, newest first."""
    caller.require(Role.READ)
    if project.format.workflow.orchestrator_log is None:
        raise NotFoundError(f"The {project.format.name} format has no orchestrator log.")
    return log_events(project.state)[::-1]
