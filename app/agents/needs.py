"""Noticing that a task needs a person, that one is stuck, or that the pool is dry."""

from collections.abc import Collection, Sequence
from urllib.parse import quote

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from app.agents import claims
from app.agents.events import alerts
from app.agents.events.alerts import Alert
from app.agents.events.log import transaction
from app.agents.handout import POOL_IS_DRY
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.dispatch_rows import AttemptRow, EventKind
from app.db.index_rows import TaskRow
from app.index.project_view import ProjectRef, ProjectView
from app.project.handle import Project
from app.proposals.states import PENDING
from app.tasks import pool, queues
from app.triage.stuck.evidence import summary_of
from app.triage.stuck.survey import Survey
from app.triage.stuck.surveyor import Surveyor


def announce_needs(project: Project) -> None:
    """Raise and clear the project's alerts. It reads first, so that finding nothing new keeps no claim waiting."""
    stuck = _stuck(project)
    with project.database.reading() as session:
        if not _differences(session, project, stuck):
            return
    with transaction(project) as session:
        claims.end_expired(session, project)
        for kind, (begun, passed) in _differences(session, project, stuck).items():
            alerts.clear_alerts(session, project, kind, passed)
            alerts.raise_alerts(session, project, kind, begun)


def _differences(
    session: Session, project: ProjectView, stuck: Sequence[Alert]
) -> dict[EventKind, tuple[list[Alert], Collection[str]]]:
    """By kind, the alerts to raise, and the tasks whose alerts have passed."""
    present = {
        EventKind.NEEDS_PERSON: _needing_a_person(session, project),
        EventKind.STUCK: stuck,
        EventKind.POOL_DRY: [POOL_IS_DRY] if _is_dry(session, project) else [],
    }
    found: dict[EventKind, tuple[list[Alert], Collection[str]]] = {}
    for kind, each in present.items():
        known = alerts.standing(session, project, kind)
        begun = [alert for alert in each if alert.task_id not in known]
        if (passed := known - {alert.task_id for alert in each}) or begun:
            found[kind] = begun, passed
    return found


def _needing_a_person(session: Session, project: ProjectRef) -> list[Alert]:
    queued = select(TaskRow.task_id, TaskRow.basename, TaskRow.summary, queues.hold_reason())
    queued = queued.where(queues.attention_is(project, drafts=False), queues.waits_on_a_person())
    posted = select(ProposalRow.task_id, ProposalRow.id, ProposalRow.author, ProposalRow.subject)
    posted = posted.filter_by(project_id=project.id, state=PENDING, is_posted=True)
    return [
        *(
            Alert(task_id, f"{task_id} needs a person. {reason or summary}", f"triage/{quote(basename, safe='')}")
            for task_id, basename, summary, reason in session.execute(queued.order_by(*queues.BEST_FIRST))
        ),
        *(
            Alert(task_id, f"{(author or '').partition(' <')[0]} proposes: {subject}", f"proposed/{proposal_id}")
            for task_id, proposal_id, author, subject in session.execute(posted.order_by(ProposalRow.number))
        ),
    ]


def _stuck(project: Project) -> list[Alert]:
    """An alert for each stuck task. The forge may know better, so it is asked before one is raised or cleared."""
    found = _stuck_in(Surveyor(project).survey(may_ask_forge=False))
    with project.database.reading() as session:
        known = alerts.standing(session, project, EventKind.STUCK)
    return found if {alert.task_id for alert in found} == known else _stuck_in(Surveyor(project).survey())


def _stuck_in(survey: Survey) -> list[Alert]:
    cards = ((each.facts.card, summary_of(each)) for each in survey.stuck)
    return [
        Alert(card.id, f"{card.id} is stuck. {why}", f"stuck/{quote(card.basename, safe='')}") for card, why in cards
    ]


def _is_dry(session: Session, project: ProjectView) -> bool:
    """Whether the pool is dry. A task that has only come back for another attempt does not refill it."""
    startable = select(TaskRow.id).where(pool.is_startable(project, now()))
    if alerts.standing(session, project, EventKind.POOL_DRY):
        has_failed = exists().where(AttemptRow.is_on_task(), AttemptRow.is_in_streak)
        return session.scalar(startable.where(~has_failed).limit(1)) is None
    return bool(project.state.saved.task_paths) and session.scalar(startable.limit(1)) is None
