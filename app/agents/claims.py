"""A claim's life after it is made: heartbeats, release and expiry. All within a `transaction`."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import holds
from app.agents.events.log import EventKind, add_event
from app.db.base import now
from app.db.dispatch_rows import ClaimRow
from app.errors import BadInputError, ForbiddenError, NotFoundError, RefusedError
from app.index.project_view import ProjectRef
from app.project.handle import Project


def settle(session: Session, project: Project) -> datetime:
    """Apply what the clock and the latest commits have ended. Gives the moment up to which that is done."""
    at = now()
    holds.end_overtaken(session, project)
    overdue = select(ClaimRow).filter_by(project_id=project.id, ended_at=None).where(ClaimRow.expires_at <= at)
    for claim in session.scalars(overdue.order_by(ClaimRow.expires_at)).all():
        claim.ended_at = claim.expires_at
        cause = f"The claim of {claim.agent} expired, with no heartbeat and no report."
        add_event(session, project, EventKind.EXPIRED, claim.task_id, f"{claim.task_id} is free again. {cause}")
        if claim.is_attempt:
            attempt = holds.Attempt(claim.task_id, holds.EXPIRED, cause, claim.agent, claim.id)
            holds.record_attempt(session, project, attempt)
    return at


def find(session: Session, project: ProjectRef, caller: Caller, claim_id: str) -> ClaimRow:
    """A claim is its maker's. Only someone who may approve can act on another's."""
    claim = session.scalar(select(ClaimRow).filter_by(project_id=project.id, id=claim_id))
    if claim is None:
        raise NotFoundError(f"There is no claim {claim_id}.")
    if claim.claimed_by != caller.identity and not caller.may(Role.APPROVE):
        raise ForbiddenError(f"The claim on {claim.task_id} was made with another token.")
    return claim


def behind_report(
    session: Session, project: ProjectRef, caller: Caller, task_id: str, claim_id: str | None
) -> ClaimRow | None:
    """The claim under which a run was made. A report that names none is taken for the live one's, if it can be."""
    if claim_id is not None:
        claim = find(session, project, caller, claim_id)
        if claim.task_id != task_id:
            raise BadInputError(f"The claim {claim_id} is on {claim.task_id}, not on {task_id}.")
        return claim
    recent = latest(session, project, task_id, 2)
    if not recent or recent[0].ended_at or recent[0].claimed_by != caller.identity:
        return None
    # An agent whose claim has run out may still report, and that must not end its successor's claim.
    return next((each for each in recent[1:] if _awaits_report(session, project, each)), recent[0])


def _awaits_report(session: Session, project: ProjectRef, claim: ClaimRow) -> bool:
    return claim.has_expired and holds.unreported_attempt(session, project, claim.task_id, claim.id) is not None


def latest(session: Session, project: ProjectRef, task_id: str, most: int) -> list[ClaimRow]:
    """Newest first, whether or not they have ended."""
    query = select(ClaimRow).filter_by(project_id=project.id, task_id=task_id)
    return list(session.scalars(query.order_by(ClaimRow.number.desc()).limit(most)))


def renew(claim: ClaimRow) -> None:
    if claim.has_expired or claim.ended_at:
        how = "has expired" if claim.has_expired else "has ended"
        raise RefusedError(f"The claim on {claim.task_id} {how}, so another agent may have the task. Stop working.")
    claim.expires_at = now() + timedelta(seconds=claim.seconds)


def end(claim: ClaimRow) -> bool:
    """Whether it was live until now. One that has expired is left for `settle`, which counts it."""
    at = now()
    is_live = claim.ended_at is None and claim.expires_at > at
    if is_live:
        claim.ended_at = at
    return is_live


def release(session: Session, project: ProjectRef, claim: ClaimRow) -> None:
    if end(claim):
        text = f"The claim of {claim.agent} on {claim.task_id} was released."
        add_event(session, project, EventKind.RELEASED, claim.task_id, text, claim.agent)
