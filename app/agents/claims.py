"""A claim's life after it is made: finding the one that a caller means, heartbeats, release and expiry."""

from datetime import datetime, timedelta

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import attempts
from app.agents.events import add_event
from app.db.base import now
from app.db.dispatch_rows import ClaimEnding, ClaimRow, EventKind
from app.db.index_rows import ProjectRef, TaskRow
from app.errors import BadInputError, ForbiddenError, NotFoundError, RefusedError
from app.index.stages import Part, require
from app.model.stage import Stage
from app.project.handle import Project

_LATEST_REPORT = timedelta(days=1)
"""How long after a claim has ended its agent is thought to be still running."""


def end_expired(session: Session, project: Project) -> datetime:
    """End the claims that have run out, within a `transaction`. Gives the moment up to which that is done."""
    at = now()
    overdue = select(ClaimRow).filter_by(project_id=project.id, ended_at=None).where(ClaimRow.expires_at <= at)
    for claim in session.scalars(overdue.order_by(ClaimRow.expires_at)).all():
        claim.ended_at, claim.ending = claim.expires_at, ClaimEnding.EXPIRED
        if (task := task_of(session, claim)) is None:
            continue
        cause = f"The claim of {claim.agent} expired, with no heartbeat and no report."
        state = "is still in progress" if task.stage == Stage.IN_PROGRESS else "is free again"
        add_event(session, project, EventKind.EXPIRED, task.task_id, f"{task.task_id} {state}. {cause}")
        attempts.record(session, project, task, attempts.Attempt(attempts.EXPIRED, cause, claim.agent, claim))
    return at


def find(session: Session, project: ProjectRef, caller: Caller, claim_id: str) -> ClaimRow:
    """The claim with that id. Only its maker, or someone who may approve, can act on it."""
    claim = session.scalar(select(ClaimRow).filter_by(project_id=project.id, id=claim_id))
    if claim is None:
        raise NotFoundError(f"There is no claim {claim_id}.")
    if claim.claimed_by != caller.identity and not caller.may(Role.APPROVE):
        raise ForbiddenError(f"The claim on {claim.task_id} was made with another token.")
    return claim


def task_of(session: Session, claim: ClaimRow) -> TaskRow | None:
    """The claim's task, or None if it has been archived or deleted."""
    return session.scalar(select(TaskRow).filter_by(project_id=claim.project_id, identity=claim.identity))


def require_task(session: Session, claim: ClaimRow) -> TaskRow:
    if (task := task_of(session, claim)) is None:
        raise RefusedError(f"The task that was claimed as {claim.claimed_as} is no longer on the branch. Stop working.")
    return task


def task_named(session: Session, project: Project, name: str) -> TaskRow:
    """The task with that id, basename or path."""
    path = project.state.saved.catalog.find(name).path
    if (task := session.scalar(select(TaskRow).filter_by(project_id=project.id, path=path))) is None:
        require(session, project, Part.ALL)  # A build may have yet to reach it.
        raise NotFoundError(f"There is no task {name}.")
    return task


def meant(
    session: Session, project: Project, caller: Caller, name: str, claim_id: str | None, agent: str | None = None
) -> tuple[TaskRow, ClaimRow | None]:
    """The task and the claim that a report, a flag or a release is about. The task may go by its id when claimed.

    With no `claim_id`, that is the caller's claim that has not been reported on. If there are two, it asks which.
    """
    try:
        task, unknown = task_named(session, project, name), None
    except (NotFoundError, BadInputError) as error:
        task, unknown = None, error
    claim = (
        find(session, project, caller, claim_id)
        if claim_id
        else _unreported(session, project, caller, name, task, agent)
    )
    if claim and task and claim.identity == task.identity:
        return task, claim
    if claim and is_called(claim, name):
        return require_task(session, claim), claim
    if task is None:
        raise unknown or NotFoundError(name)
    if claim:
        raise BadInputError(f"The claim {claim.id} is on {claim.task_id}, not on {task.task_id}.")
    return task, None


def is_called(claim: ClaimRow, name: str) -> bool:
    """Whether the name is the id that the task was claimed under, or a file name that starts with it."""
    bare, task_id = name.rpartition("/")[2].casefold(), claim.claimed_as.casefold()
    return bare in (task_id, f"{task_id}.md") or bare.startswith((f"{task_id} ", f"{task_id}-"))


def _unreported(
    session: Session, project: ProjectRef, caller: Caller, name: str, task: TaskRow | None, agent: str | None
) -> ClaimRow | None:
    is_recent = or_(
        ClaimRow.ended_at.is_(None),
        (ClaimRow.ending != ClaimEnding.REPORTED) & (ClaimRow.ended_at > now() - _LATEST_REPORT),
    )
    own = select(ClaimRow).filter_by(project_id=project.id, claimed_by=caller.identity).where(is_recent)
    found = [
        claim
        for claim in session.scalars(own.order_by(ClaimRow.number.desc()))
        if agent in (None, claim.agent) and ((task and claim.identity == task.identity) or is_called(claim, name))
    ]
    if not found:
        return None
    newest, *earlier = found
    if newest.ended_at:
        return newest if agent or task is None or newest.identity == task.identity else None
    # An agent that gave a task back and took it again knows which claim it has.
    if rivals := [each for each in earlier if each.agent != newest.agent or each.ending == ClaimEnding.EXPIRED]:
        raise BadInputError(
            f"The claim of {rivals[0].agent} on {rivals[0].claimed_as} has ended with no report, "
            f"and {newest.agent} has made one since. Say which is yours with `claim`."
        )
    return newest


def renew(claim: ClaimRow) -> None:
    if claim.has_expired or claim.ended_at:
        how = "has expired" if claim.has_expired else "has ended"
        raise RefusedError(f"The claim on {claim.task_id} {how}, so another agent may have the task. Stop working.")
    extend(claim, claim.seconds)


def extend(claim: ClaimRow, seconds: float) -> None:
    """Have a live claim last at least that much longer."""
    if not claim.ended_at and not claim.has_expired:
        claim.expires_at = max(claim.expires_at, now() + timedelta(seconds=seconds))


def end(claim: ClaimRow, ending: ClaimEnding) -> bool:
    """End a live claim, and give whether it was one. One that has run out is left for `end_expired`."""
    at = now()
    is_live = claim.ended_at is None and claim.expires_at > at
    if is_live:
        claim.ended_at = at
    if is_live or (claim.ended_at and ending is ClaimEnding.REPORTED):
        claim.ending = ending
    return is_live


def release(session: Session, project: ProjectRef, claim: ClaimRow) -> None:
    if end(claim, ClaimEnding.RELEASED):
        claim.is_attempt = False
        text = f"The claim of {claim.agent} on {claim.task_id} was released."
        add_event(session, project, EventKind.RELEASED, claim.task_id, text, claim.agent)


def release_unanswered(session: Session, project: ProjectRef, caller: Caller, night: str, agent: str) -> None:
    """Release the claim of a runner's agent that asks for another, as the answer that gave it must have been lost."""
    theirs = select(ClaimRow).filter_by(project_id=project.id, night=night, agent=agent, claimed_by=caller.identity)
    for claim in session.scalars(theirs.filter_by(ended_at=None)).all():
        release(session, project, claim)
