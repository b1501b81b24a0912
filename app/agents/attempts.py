"""What the end of a run means for its task and its agent. All within a `transaction`."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.agents import holds, pauses
from app.db.base import now
from app.db.dispatch_rows import AttemptRow, ClaimRow, HoldKind, HoldRow
from app.db.index_rows import ProjectRef, TaskRow
from app.project.handle import Project

EXPIRED, FLAGGED = "expired", "flagged"
"""How an attempt ends when no run was reported for it."""
UNAVAILABLE = "unavailable"

_HOLDS = {
    "success": HoldKind.REVIEW,
    "needs-definition": HoldKind.NEEDS_DEFINITION,
    "blocked": HoldKind.BLOCKED,
    "already-done": HoldKind.ALREADY_DONE,
    FLAGGED: HoldKind.FLAGGED,
}
"""By outcome. Any other outcome is a failure."""


class Attempt(NamedTuple):
    outcome: str
    cause: str
    agent: str
    claim: ClaimRow | None = None
    run_id: str | None = None
    pull_request: int | None = None
    shows_work: bool = False
    """The run changed files, or its agent stated the outcome. Such a failure always counts against the task."""
    is_mechanical: bool = False
    """A gate found only faults that a fix can mend."""
    holds_at_once: bool = False
    """For a failure: its skill's rules count a missing result as `blocked`."""
    resets_at: datetime | None = None
    """When the agent's usage limit passes."""


def record(session: Session, project: Project, task: TaskRow, attempt: Attempt) -> None:
    """Store how a run ended, and hold its task or pause its agent if that calls for it."""
    claim = attempt.claim
    if claim and claim.is_for_draft and attempt.outcome not in ("already-done", FLAGGED):
        # The task waits for a person either way, so only the agent is judged.
        if attempt.outcome == UNAVAILABLE or not (attempt.shows_work or attempt.outcome in _HOLDS):
            pauses.note_failure(session, project, claim, attempt.cause, is_idle=True, resets_at=attempt.resets_at)
        else:
            pauses.note_no_failure(session, project, claim.agent)
        return
    if kind := _HOLDS.get(attempt.outcome):
        if claim:
            pauses.note_no_failure(session, project, claim.agent)
        _store(session, project, task, attempt)
        _hold(session, project, task, attempt, kind, attempt.cause)
        return
    if claim and not claim.is_attempt:
        return
    is_unavailable = attempt.outcome == UNAVAILABLE
    if claim:
        is_idle = is_unavailable or not (attempt.shows_work or task.blob != claim.blob)
        excused = pauses.note_failure(
            session, project, claim, attempt.cause, is_idle=is_idle, resets_at=attempt.resets_at
        )
        if excused or is_unavailable:
            withdraw(session, project, {*excused, claim.id})
            return
    if is_unavailable:
        return
    _store(session, project, task, attempt)
    if attempt.holds_at_once:
        _hold(session, project, task, attempt, HoldKind.BLOCKED, attempt.cause)
    elif (count := len(failures(session, task))) >= project.state.head.settings.hold_after_failures:
        reason = f"{count} attempts in a row have failed. The last: {attempt.cause}" if count > 1 else attempt.cause
        _hold(session, project, task, attempt, HoldKind.ATTEMPTS, reason)


def failures(session: Session, task: TaskRow) -> list[AttemptRow]:
    """The failed attempts since the task last succeeded or was held, oldest first."""
    streak = select(AttemptRow).filter_by(project_id=task.project_id, identity=task.identity, is_in_streak=True)
    return list(session.scalars(streak.order_by(AttemptRow.id)))


def withdraw(session: Session, project: ProjectRef, claim_ids: Collection[str]) -> None:
    """Count the failures under these claims as no attempts, and end the holds that they led to."""
    theirs = (
        AttemptRow.project_id == project.id,
        AttemptRow.claim_id.in_(claim_ids),
        AttemptRow.outcome.not_in(_HOLDS),
    )
    led_to = HoldRow.id.in_(select(AttemptRow.hold_id).where(*theirs))
    for hold in session.scalars(select(HoldRow).filter_by(ended_at=None).where(led_to)).all():
        holds.withdraw(session, project, hold)
        session.execute(update(AttemptRow).filter_by(hold_id=hold.id).values(is_in_streak=True, hold_id=None))
    session.execute(delete(AttemptRow).where(*theirs))


def _store(session: Session, project: Project, task: TaskRow, attempt: Attempt) -> None:
    """Store an attempt. A run that is reported after its claim expired, or after its flag, is that same attempt."""
    of_task = {"project_id": project.id, "identity": task.identity, "claim_id": attempt.claim and attempt.claim.id}
    unreported = select(AttemptRow).filter_by(**of_task).where(AttemptRow.outcome.in_((EXPIRED, FLAGGED)))
    row = session.scalar(unreported) if attempt.claim else None
    row = row or AttemptRow(**of_task, task_id=task.task_id, is_in_streak=not holds.holds_on(session, task))
    row.at, row.outcome, row.cause = now(), attempt.outcome, attempt.cause
    session.add(row)


def _hold(session: Session, project: Project, task: TaskRow, attempt: Attempt, kind: HoldKind, reason: str) -> None:
    grounds = holds.Grounds(kind, reason, attempt.agent, attempt.run_id, attempt.pull_request, attempt.is_mechanical)
    hold = holds.place(session, project, task, grounds)
    rests_on_failures = attempt.outcome not in _HOLDS
    if hold and not rests_on_failures:  # It now has grounds that stay, whatever becomes of those failures.
        session.execute(update(AttemptRow).filter_by(hold_id=hold.id).values(hold_id=None))
    for row in failures(session, task):
        row.is_in_streak, row.hold_id = False, hold.id if hold and rests_on_failures else None
