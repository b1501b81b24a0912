"""Telling which claim an agent means when it names only the task."""

from sqlalchemy.orm import Session

from app.access.callers import Caller
from app.agents import claims, holds
from app.db.dispatch_rows import ClaimRow
from app.errors import BadInputError, NotFoundError
from app.index.project_view import ProjectRef

_MOST_LOOKED_BACK = 10


def claim_meant(session: Session, project: ProjectRef, caller: Caller, task_id: str, agent: str | None) -> ClaimRow:
    """An agent whose claim has run out may not know it, and must not end its successor's claim."""
    recent = claims.latest(session, project, task_id, _MOST_LOOKED_BACK)
    own = [each for each in recent if each.claimed_by == caller.identity and agent in (None, each.agent)]
    if not own:
        raise NotFoundError(f"{agent or 'The caller'} has no claim on {task_id}.")
    newest, *earlier = own
    if not newest.ended_at and earlier and holds.unreported_attempt(session, project, task_id, earlier[0].id):
        raise BadInputError(
            f"A claim on {task_id} has expired, and another was made since. Say which is yours with `claim`."
        )
    return newest
