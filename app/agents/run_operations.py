"""Reading reported runs, events and the orchestrator's log, and ending a night."""

from datetime import datetime
from urllib.parse import quote

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.access.callers import Caller, Role
from app.agents import claims
from app.agents.events import add_event, transaction
from app.db.base import now
from app.db.decision_rows import ActivityRow, RunRow
from app.db.dispatch_rows import ClaimRow, EventKind, NightRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.model.runs import LogEvent
from app.project.handle import Project
from app.tasks.run_history import KINDS, Tally, past_runs
from app.text import name_of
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


class Event(BaseModel):
    id: int = Field(description="Ids rise. Pass the last one that you have seen as `after`.")
    at: datetime
    kind: str
    task: str | None
    text: str

    @classmethod
    def of(cls, row: ActivityRow) -> "Event":
        text = f"{name_of(row.actor)} {row.deed} {row.task_id}. {row.note}" if row.is_decision else row.note
        return cls(id=row.id, at=row.at, kind=row.action, task=row.task_id or None, text=text.strip())


def list_events(caller: Caller, session: Session, project: Project, after: int, window: Window) -> Page[Event]:
    """Events and people's decisions, oldest first."""
    caller.require(Role.READ)
    query = select(ActivityRow).where(ActivityRow.project_id == project.id, ActivityRow.id > after)
    return paginate(session, query, [ActivityRow.id], window, lambda row: Event.of(row[0]))


def end_night(caller: Caller, project: Project, night: str) -> None:
    """End a night, which is all that one `taskmend run` did, and notify people of its summary.

    It does nothing a second time, or if the night made no claim.
    """
    caller.require(Role.PROPOSE)
    with transaction(project) as session:
        claims.end_expired(session, project)
        made = session.scalars(select(ClaimRow).filter_by(project_id=project.id, night=night)).all()
        if not made or session.get(NightRow, (project.id, night)) is not None:
            return
        claims.find(session, project, caller, made[0].id)
        session.add(NightRow(project_id=project.id, id=night, ended_at=now()))
        page = f"agents?night={quote(night, safe='')}"
        add_event(session, project, EventKind.NIGHT_ENDED, "", _summary(session, project, night), page=page)


def _summary(session: Session, project: Project, night: str) -> str:
    runs = past_runs(session, project, night=night)
    tally = Tally.of(runs)
    kinds = ", ".join(f"{count:,} {KINDS[kind]}" for kind, count in tally.counts.items())
    cost = "" if tally.cost is None else f" It cost ${tally.cost:,.2f}."
    return f"A night has ended after {len(runs):,} {'run' if len(runs) == 1 else 'runs'}{kinds and ': '}{kinds}.{cost}"
