"""Reading reported runs and the orchestrator's log."""

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents.runs import reports
from app.db.decision_rows import RunRow
from app.db.paging import Page, Window
from app.errors import NotFoundError
from app.model.runs import LogEvent
from app.project.handle import Project
from app.work.orchestrator_log import log_events


def list_runs(caller: Caller, session: Session, project: Project, task_id: str, window: Window) -> Page[RunRow]:
    """Newest first. An empty id gives those of every task."""
    caller.require(Role.READ)
    return reports.runs(session, project, task_id, window)


def get_run(caller: Caller, session: Session, project: Project, run_id: str) -> RunRow:
    caller.require(Role.READ)
    return reports.find_run(session, project, run_id)


def list_log_events(caller: Caller, project: Project) -> list[LogEvent]:
    """Newest first."""
    caller.require(Role.READ)
    if project.format.workflow.orchestrator_log is None:
        raise NotFoundError(f"The {project.format.name} format has no orchestrator log.")
    return log_events(project.state)[::-1]
