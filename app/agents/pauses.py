"""Noticing that an agent is broken, and pausing it so that it costs no task. All within a `transaction`."""

import re
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.agents.events import add_event
from app.db.base import now
from app.db.dispatch_rows import AgentRow, ClaimRow, EventKind
from app.db.index_rows import ProjectRef

_IDLE_FAILURES = 3
_IDLE_FAILURES_ON_ONE_TASK = 10
"""An agent that is unavailable holds no task, so with one task left it would otherwise try all night."""
_FIRST_PAUSE = timedelta(minutes=1)
_MOST_DOUBLINGS = 6
_TASKS_REMEMBERED = 20


def row_of(session: Session, project: ProjectRef, agent: str) -> AgentRow | None:
    return session.get(AgentRow, (project.id, without_lane(agent)))


def without_lane(agent: str) -> str:
    """An agent's name without its `#N`. Such names are one command run several times, so they break together."""
    return re.sub(r"(?<=.)#\d+$", "", agent)


def paused_until(row: AgentRow | None, at: datetime) -> datetime | None:
    return row.paused_until if row and row.paused_until and row.paused_until > at else None


def why_paused(row: AgentRow) -> str:
    return (
        f"{row.name} is paused until {row.paused_until:%Y-%m-%d %H:%M:%S} UTC, as its runs keep failing "
        f"with no sign of work. They count against no task. The last: {row.cause}"
    )


def note_no_failure(session: Session, project: ProjectRef, agent: str) -> None:
    if row := row_of(session, project, agent):
        session.delete(row)
        session.flush()


def note_failure(
    session: Session, project: ProjectRef, claim: ClaimRow, cause: str, *, is_idle: bool, resets_at: datetime | None
) -> list[str]:
    """Remember a failed run. If that shows the agent to be broken, pause it and give the claims that are no attempts.

    `is_idle` says that the run showed no sign of work. `resets_at` lengthens a pause, but not past the longest, since
    the user may buy more or sign in to another account.
    """
    row = row_of(session, project, claim.agent)
    row = row or AgentRow(project_id=project.id, name=without_lane(claim.agent), failed_on=[], idle_claims=[], pauses=0)
    row.failed_on = [*(each for each in row.failed_on if each != claim.identity), claim.identity][-_TASKS_REMEMBERED:]
    row.cause = cause
    session.add(row)
    if not is_idle:
        row.idle_claims, row.pauses, row.paused_until = [], 0, None
        return []
    is_known = claim.id in row.idle_claims  # It expired, and now it is reported.
    row.idle_claims = list(dict.fromkeys((*row.idle_claims, claim.id)))[-_IDLE_FAILURES_ON_ONE_TASK:]
    if not row.pauses and not _is_broken(session, row):
        return []
    if not is_known and not paused_until(row, now()):
        at = now()
        wait = max(_FIRST_PAUSE * 2 ** min(row.pauses, _MOST_DOUBLINGS), (resets_at or at) - at)
        row.paused_until = at + min(wait, _FIRST_PAUSE * 2**_MOST_DOUBLINGS)
        row.pauses += 1
        if row.pauses == 1:
            add_event(session, project, EventKind.AGENT_PAUSED, "", why_paused(row), page="agents")
    return row.idle_claims


def _is_broken(session: Session, row: AgentRow) -> bool:
    tasks = session.scalar(select(func.count(ClaimRow.identity.distinct())).where(ClaimRow.id.in_(row.idle_claims)))
    return len(row.idle_claims) >= (_IDLE_FAILURES_ON_ONE_TASK if tasks == 1 else _IDLE_FAILURES)
