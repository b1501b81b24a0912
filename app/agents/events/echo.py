"""Repeating the activity log in the server's log, so that it says who did what."""

import logging
from collections.abc import Iterable

from sqlalchemy import event
from sqlalchemy.orm import Session

from app.db.decision_rows import TASKMEND, ActivityRow
from app.db.dispatch_rows import EventKind
from app.project.handle import Project

log = logging.getLogger(__name__)

_UNCOMMITTED = "uncommitted activity"
# Nobody did these, and a first index may find thousands.
_FINDINGS = (EventKind.NEEDS_PERSON, EventKind.STUCK, EventKind.POOL_DRY)


def echo_activity(projects: Iterable[Project]) -> None:
    """From now on, log each entry that this process stores, once its transaction has committed."""
    names = {project.id: project.name for project in projects}

    @event.listens_for(Session, "pending_to_persistent")
    def note(session: Session, row: object) -> None:
        if isinstance(row, ActivityRow) and row.action not in _FINDINGS:
            session.info.setdefault(_UNCOMMITTED, []).append(f"{names[row.project_id]}: {_sentence(row)}")

    @event.listens_for(Session, "after_commit")
    def write(session: Session) -> None:
        for line in session.info.pop(_UNCOMMITTED, ()):
            log.info(line)

    @event.listens_for(Session, "after_rollback")
    def forget(session: Session) -> None:
        session.info.pop(_UNCOMMITTED, None)


def _sentence(row: ActivityRow) -> str:
    if not row.is_decision:
        return row.note if row.actor == TASKMEND or row.actor in row.note else f"{row.actor}: {row.note}"
    facts = [f"{name} {value}" for name, value in (("proposal", row.proposal_id), ("commit", row.commit)) if value]
    details = f" ({', '.join(facts)})" if facts else ""
    return f"{row.actor} {row.deed} {row.task_id}{details}. {row.note}"
