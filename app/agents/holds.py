"""Keeping a task from agents: for a person, after failed attempts, or until its review. All within a `transaction`."""

from typing import NamedTuple
from urllib.parse import quote

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.agents.events import alerts
from app.agents.events.log import EventKind, add_event, add_notice
from app.db.base import now
from app.db.decision_rows import ActivityRow
from app.db.dispatch_rows import AttemptRow, HoldKind, HoldRow, can_be_held, statuses_so_far
from app.db.index_rows import TaskRow
from app.errors import NotFoundError
from app.index.project_view import ProjectRef
from app.index.stages import Part, has_part
from app.project.handle import Project

EXPIRED, FLAGGED = "expired", "flagged"
"""How an attempt ends when no run was reported for it."""

_HOLDS = {
    "success": HoldKind.REVIEW,
    "needs-definition": HoldKind.NEEDS_DEFINITION,
    "blocked": HoldKind.BLOCKED,
    FLAGGED: HoldKind.FLAGGED,
}
"""By outcome. Any other outcome is a failure."""


class NotHeldError(NotFoundError):
    pass


class Attempt(NamedTuple):
    task_id: str
    outcome: str
    cause: str
    agent: str
    claim_id: str | None = None
    run_id: str | None = None
    pull_request: int | None = None


def record_attempt(session: Session, project: Project, attempt: Attempt) -> None:
    """Store how it ended, and hold the task if that calls for it."""
    row = unreported_attempt(session, project, attempt.task_id, attempt.claim_id)
    if row is None:
        counts = not holds_on(session, project, attempt.task_id)
        row = AttemptRow(project_id=project.id, task_id=attempt.task_id, claim_id=attempt.claim_id, is_in_streak=counts)
        session.add(row)
    row.at, row.outcome, row.cause = now(), attempt.outcome, attempt.cause
    if kind := _HOLDS.get(attempt.outcome):
        _place_hold(session, project, attempt, kind, attempt.cause)
    elif (count := len(failures(session, project, attempt.task_id))) >= project.state.head.settings.hold_after_failures:
        reason = f"{count} attempts in a row have failed. The last: {attempt.cause}" if count > 1 else attempt.cause
        _place_hold(session, project, attempt, HoldKind.ATTEMPTS, reason)


def unreported_attempt(session: Session, project: ProjectRef, task_id: str, claim_id: str | None) -> AttemptRow | None:
    """A run that is reported after its claim has expired, or after its flag, is that same attempt."""
    same = select(AttemptRow).filter_by(project_id=project.id, task_id=task_id, claim_id=claim_id)
    return session.scalar(same.where(AttemptRow.outcome.in_((EXPIRED, FLAGGED)))) if claim_id else None


def failures(session: Session, project: ProjectRef, task_id: str) -> list[AttemptRow]:
    """Since the task last succeeded or was held, oldest first."""
    streak = select(AttemptRow).filter_by(project_id=project.id, task_id=task_id, is_in_streak=True)
    return list(session.scalars(streak.order_by(AttemptRow.id)))


def holds_on(session: Session, project: ProjectRef, task_id: str) -> list[HoldRow]:
    """At most one that waits on a person, and one that waits on a review."""
    covering = select(HoldRow).join(TaskRow, HoldRow.covers_task()).where(HoldRow.is_open(project.id))
    return list(session.scalars(covering.where(HoldRow.task_id == task_id).order_by(HoldRow.id)).unique())


def _place_hold(session: Session, project: Project, attempt: Attempt, kind: HoldKind, reason: str) -> None:
    task_id, is_review = attempt.task_id, kind is HoldKind.REVIEW
    session.execute(update(AttemptRow).filter_by(project_id=project.id, task_id=task_id).values(is_in_streak=False))
    alike = (each for each in holds_on(session, project, task_id) if (each.kind == HoldKind.REVIEW) == is_review)
    hold = next(alike, None) or _new_hold(session, project, task_id)
    # A flag's evidence says more than the verdict of the run that raised it.
    if hold is None or (hold.kind == HoldKind.FLAGGED and kind is not HoldKind.FLAGGED):
        return
    is_news = (hold.kind, hold.reason) != (kind, reason)
    hold.kind, hold.reason, hold.placed_by, hold.run_id = kind, reason, attempt.agent, attempt.run_id
    hold.pull_request = attempt.pull_request or hold.pull_request
    session.add(hold)
    if is_news and is_review:
        add_event(session, project, EventKind.AWAITING_REVIEW, task_id, f"{task_id} awaits review. {reason}")
    elif is_news:
        event = add_event(session, project, EventKind.HELD, task_id, f"{task_id} is held for a person. {reason}")
        add_notice(session, event, f"triage/{quote(task_id, safe='')}")
        alerts.mark_announced(session, project, EventKind.NEEDS_PERSON, task_id)


def _new_hold(session: Session, project: Project, task_id: str) -> HoldRow | None:
    """None if the task has been closed or deleted meanwhile."""
    unfinished = select(TaskRow, statuses_so_far()).where(can_be_held())
    found = session.execute(unfinished.where(TaskRow.project_id == project.id, TaskRow.task_id == task_id)).first()
    if found is None:
        return None
    task, statuses = found
    hold = HoldRow(project_id=project.id, task_id=task_id, statuses=statuses, began_at=now())
    hold.blob = hold.saved_blob = task.blob
    if task.is_uncommitted and (checkout := project.state.head.checkout):
        hold.blob = project.state.committed.blob(task.path) or ""
        hold.saved_blob = project.repository.blob_on_disk(checkout, task.path) or ""
    return hold


def lift(session: Session, project: ProjectRef, task_id: str, actor: str) -> None:
    holds = holds_on(session, project, task_id)
    if not holds:
        raise NotHeldError(f"{task_id} is neither held nor awaiting review.")
    for hold in holds:
        hold.ended_at = now()
    note = f"It was held because: {holds[-1].reason}"
    session.add(ActivityRow(project_id=project.id, actor=actor, action="lifted", task_id=task_id, note=note))
    project.touch(session)


def overtaken(session: Session, project: ProjectRef) -> list[HoldRow]:
    """The open holds that a commit has ended."""
    if not has_part(session, project, Part.ALL):
        return []  # A task that a build has yet to reach would look deleted.
    covers = select(TaskRow.id).where(HoldRow.covers_task()).correlate(HoldRow).exists()
    return list(session.scalars(select(HoldRow).where(HoldRow.is_open(project.id), ~covers)))


def end_overtaken(session: Session, project: ProjectRef) -> None:
    """Queries pass over these already. Ending them keeps a revert from bringing one back."""
    for hold in overtaken(session, project):
        hold.ended_at = now()
        is_review = hold.kind == HoldKind.REVIEW
        why = "awaits review: it was closed or made ready again" if is_review else "is held: its text has changed"
        add_event(session, project, EventKind.HOLD_ENDED, hold.task_id, f"{hold.task_id} no longer {why}.")
