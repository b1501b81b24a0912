"""Announcing a state of affairs once, when it begins, however often and by however many servers it is noticed."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.agents.events.log import add_event, add_notice
from app.db.dispatch_rows import AlertRow, EventKind, NoticeRow
from app.index.project_view import ProjectRef


class Alert(NamedTuple):
    task_id: str
    """Empty if it is about the whole project."""
    text: str
    page: str


def standing(session: Session, project: ProjectRef, kind: EventKind) -> set[str]:
    """The ids of the tasks with such an alert."""
    return set(session.scalars(select(AlertRow.task_id).filter_by(project_id=project.id, kind=kind)))


def raise_alerts(session: Session, project: ProjectRef, kind: EventKind, alerts: Iterable[Alert]) -> None:
    known = standing(session, project, kind)
    for alert in alerts:
        if alert.task_id not in known:
            known.add(alert.task_id)
            event = add_event(session, project, kind, alert.task_id, alert.text)
            add_notice(session, event, alert.page)
            session.add(AlertRow(project_id=project.id, kind=kind, task_id=alert.task_id, event_id=event.id))


def mark_announced(session: Session, project: ProjectRef, kind: EventKind, task_id: str) -> None:
    """Record an alert without announcing it, as an event of another kind has just told people."""
    session.merge(AlertRow(project_id=project.id, kind=kind, task_id=task_id))


def clear_alerts(session: Session, project: ProjectRef, kind: EventKind, task_ids: Iterable[str]) -> None:
    """End these alerts. A notice of one that has not been sent yet is dropped."""
    for task_id in task_ids:
        if alert := session.get(AlertRow, (project.id, kind, task_id)):
            session.execute(delete(NoticeRow).filter_by(event_id=alert.event_id))
            session.delete(alert)
