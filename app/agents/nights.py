"""A night is all that one `taskmend run` did, from its start to its end. Its claims carry its id."""

from urllib.parse import quote

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import claims
from app.agents.events.log import add_event, add_notice, transaction
from app.db.base import now
from app.db.dispatch_rows import ClaimRow, EventKind, NightRow
from app.project.handle import Project
from app.tasks.run_history import KINDS, Tally, past_runs


def end_night(caller: Caller, project: Project, night: str) -> None:
    """Sum a night up, for people to be told. It does nothing a second time, or if the night made no claim."""
    caller.require(Role.PROPOSE)
    with transaction(project) as session:
        claims.end_expired(session, project)
        made = session.scalars(select(ClaimRow).filter_by(project_id=project.id, night=night)).all()
        if not made or session.get(NightRow, (project.id, night)) is not None:
            return
        claims.find(session, project, caller, made[0].id)
        session.add(NightRow(project_id=project.id, id=night, ended_at=now()))
        event = add_event(session, project, EventKind.NIGHT_ENDED, "", _summary(session, project, night))
        add_notice(session, event, f"agents?night={quote(night, safe='')}")


def _summary(session: Session, project: Project, night: str) -> str:
    runs = past_runs(session, project, night=night)
    tally = Tally.of(runs)
    kinds = ", ".join(f"{count:,} {KINDS[kind]}" for kind, count in tally.counts.items())
    cost = "" if tally.cost is None else f" It cost ${tally.cost:,.2f}."
    return f"A night has ended after {len(runs):,} {'run' if len(runs) == 1 else 'runs'}{kinds and ': '}{kinds}.{cost}"
