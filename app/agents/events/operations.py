"""Reading events."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ActivityRow
from app.db.paging import Page, Window, paginate
from app.project.handle import Project


class Event(BaseModel):
    id: int = Field(description="Ids rise. Pass the last one that you have seen as `after`.")
    at: datetime
    kind: str
    task: str | None
    text: str

    @classmethod
    def of(cls, row: ActivityRow) -> "Event":
        text = f"{row.actor.partition(' <')[0]} {row.deed} {row.task_id}. {row.note}" if row.is_decision else row.note
        return cls(id=row.id, at=row.at, kind=row.action, task=row.task_id or None, text=text.strip())


def list_events(caller: Caller, session: Session, project: Project, after: int, window: Window) -> Page[Event]:
    """Events and people's decisions, oldest first."""
    caller.require(Role.READ)
    query = select(ActivityRow).where(ActivityRow.project_id == project.id, ActivityRow.id > after)
    return paginate(session, query, [ActivityRow.id], window, lambda row: Event.of(row[0]))
