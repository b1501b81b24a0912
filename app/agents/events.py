"""Storing events and alerts. An alert is announced once, when it begins, however many servers notice it.

Events share the activity log with people's decisions, so that both are in one order.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.bulk import insert_all
from app.db.decision_rows import TASKMEND, ActivityRow
from app.db.dispatch_rows import AlertRow, EventKind, NoticeRow
from app.db.index_rows import ProjectRef, ProjectRow
from app.project.handle import Project

_HAS_NEWS = "has news"


@contextmanager
def transaction(project: Project) -> Iterator[Session]:
    """A write that no other on this project overlaps, in any process. Events thus commit in the order of their ids."""
    with project.database.writing() as session:
        if not project.database.is_sqlite:  # SQLite has only one writer anyway.
            session.execute(select(ProjectRow.id).filter_by(id=project.id).with_for_update(key_share=True))
        yield session
        if session.info.get(_HAS_NEWS):
            project.touch(session)


def add_event(
    session: Session,
    project: ProjectRef,
    kind: EventKind,
    task_id: str,
    text: str,
    actor: str = TASKMEND,
    *,
    page: str = "",
) -> ActivityRow:
    """Store an event, within a `transaction`. The text is a sentence that stands alone.

    With a `page` of the project, people are notified of the event, with a link to that page.
    """
    row = ActivityRow.event(project.id, kind, task_id, text, actor)
    session.add(row)
    session.info[_HAS_NEWS] = True
    if page:
        session.flush()
        session.add(NoticeRow(event_id=row.id, project_id=project.id, page=page))
    return row


class Alert(NamedTuple):
    task_id: str
    """Empty if it is about the whole project."""
    text: str
    page: str


def alerted_tasks(session: Session, project: ProjectRef, kind: EventKind) -> set[str]:
    """The ids of the tasks with such an alert."""
    return set(session.scalars(select(AlertRow.task_id).filter_by(project_id=project.id, kind=kind)))


def raise_alerts(session: Session, project: ProjectRef, kind: EventKind, alerts: Iterable[Alert]) -> None:
    """Announce those that are new. They are stored together, as a first index may find thousands."""
    known, raised = alerted_tasks(session, project, kind), []
    for alert in alerts:
        if alert.task_id not in known:
            known.add(alert.task_id)
            raised.append((alert, add_event(session, project, kind, alert.task_id, alert.text)))
    session.flush()
    rows = [(alert, {"project_id": project.id, "event_id": event.id}) for alert, event in raised]
    insert_all(session, NoticeRow, [{**row, "page": alert.page} for alert, row in rows])
    insert_all(session, AlertRow, [{**row, "kind": kind, "task_id": alert.task_id} for alert, row in rows])


def mark_announced(session: Session, project: ProjectRef, kind: EventKind, task_id: str) -> None:
    """Record an alert without announcing it, as an event of another kind has just told people."""
    session.merge(AlertRow(project_id=project.id, kind=kind, task_id=task_id))


def clear_alerts(session: Session, project: ProjectRef, kind: EventKind, task_ids: Iterable[str]) -> None:
    """End these alerts. A notice of one that has not been sent yet is dropped."""
    for task_id in task_ids:
        if alert := session.get(AlertRow, (project.id, kind, task_id)):
            session.execute(delete(NoticeRow).filter_by(event_id=alert.event_id))
            session.delete(alert)
