"""A night is all that one `taskmend run` did, from its start to its end. Its claims carry its id."""

from sqlalchemy import select

from app.access.callers import Caller, Role
from app.agents import claims
from app.agents.events.log import add_event, transaction
from app.db.base import now
from app.db.dispatch_rows import ClaimRow, EventKind, NightRow
from app.project.handle import Project


def end_night(caller: Caller, project: Project, night: str) -> None:
    """Note that a night is over. That changes nothing if it is known already, or if the night made no claim."""
    caller.require(Role.PROPOSE)
    with transaction(project) as session:
        claims.end_expired(session, project)
        made = session.scalars(select(ClaimRow).filter_by(project_id=project.id, night=night)).all()
        if not made or session.get(NightRow, (project.id, night)) is not None:
            return
        claims.find(session, project, caller, made[0].id)
        session.add(NightRow(project_id=project.id, id=night, ended_at=now()))
        text = f"A night has ended after {len(made):,} {'run' if len(made) == 1 else 'runs'}."
        add_event(session, project, EventKind.NIGHT_ENDED, "", text)
