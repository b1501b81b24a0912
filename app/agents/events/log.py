"""Storing events. They share the activity log with people's decisions, so that both are in one order."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.decision_rows import TASKMEND, ActivityRow
from app.db.dispatch_rows import EventKind, NoticeRow
from app.db.index_rows import ProjectRow
from app.index.project_view import ProjectRef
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
    session: Session, project: ProjectRef, kind: EventKind, task_id: str, text: str, actor: str = TASKMEND
) -> ActivityRow:
    """Store an event, within a `transaction`. The text is a sentence that stands alone."""
    row = ActivityRow.event(project.id, kind, task_id, text, actor)
    session.add(row)
    session.info[_HAS_NEWS] = True
    return row


def add_notice(session: Session, event: ActivityRow, page: str) -> None:
    """Have people told of the event, with a link to that page of the project."""
    session.flush()
    session.add(NoticeRow(event_id=event.id, project_id=event.project_id, page=page))
