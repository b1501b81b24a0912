"""What a server does for dispatch while nobody asks: it ends claims, notices what needs people, and tells them."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from functools import partial
from urllib.parse import quote

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from app.agents import claims
from app.agents.events import Alert, alerted_tasks, clear_alerts, raise_alerts, transaction
from app.agents.handout import POOL_IS_DRY
from app.agents.notifications import Notifier
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.dispatch_rows import AttemptRow, ClaimRow, EventKind
from app.db.index_rows import ProjectRef, ProjectRow, TaskRow
from app.errors import TaskmendError
from app.project.handle import Project
from app.proposals.states import PENDING
from app.tasks import pool, queues
from app.text import name_of
from app.triage.stuck.evidence import summary_of
from app.triage.stuck.survey import Survey
from app.triage.stuck.surveyor import Surveyor

log = logging.getLogger(__name__)

_TICK_SECONDS = 1.0
_IDLE_TICK_SECONDS = 3.0
_IDLE_AFTER_SECONDS = 5
_REST_PER_SECOND_OF_WORK = 10
_LONGEST_WAIT_SECONDS = 300


class Monitor:
    def __init__(self, project: Project, stop: threading.Event) -> None:
        self._project = project
        self._stop = stop
        self._has_changed = threading.Event()
        self._revision_query = select(ProjectRow.revision).filter_by(id=project.id)
        self._revision: int | None = None
        self._changed_at = 0.0
        self._next_expiry: datetime | None = None

    def start(self, notifier: Notifier | None) -> None:
        """Start each step on a thread of its own, so that a slow forge delays neither of the others."""
        steps = [self._end_expired_claims, self._look_for_needs]
        for step in (*steps, partial(self._notify, notifier)) if notifier else steps:
            threading.Thread(target=self._repeat, args=(step,), daemon=True).start()

    def _repeat(self, step: Callable[[], float]) -> None:
        """Run a step until the server stops. The step gives the seconds to wait before the next time."""
        wait = _TICK_SECONDS
        while not self._stop.wait(wait):
            try:
                wait = step()
            except (TaskmendError, OSError):  # The watcher meets these too, and reports them.
                wait, self._revision = _IDLE_TICK_SECONDS, None
            except Exception:
                log.exception("%s: could not look after claims and notifications", self._project.name)
                wait = _LONGEST_WAIT_SECONDS

    def _end_expired_claims(self) -> float:
        """End the claims that have run out. The project's revision tells of new ones, whichever process made them."""
        project = self._project
        if (revision := project.database.scalar(self._revision_query)) != self._revision:
            self._revision, self._changed_at = revision, time.monotonic()
            self._next_expiry = self._earliest_expiry()
            self._has_changed.set()
        if self._next_expiry and self._next_expiry <= now():
            with transaction(project) as session:
                claims.end_expired(session, project)
            self._next_expiry = self._earliest_expiry()
        tick = _TICK_SECONDS if time.monotonic() - self._changed_at < _IDLE_AFTER_SECONDS else _IDLE_TICK_SECONDS
        return min(tick, (self._next_expiry - now()).total_seconds()) if self._next_expiry else tick

    def _earliest_expiry(self) -> datetime | None:
        earliest = select(func.min(ClaimRow.expires_at)).filter_by(project_id=self._project.id, ended_at=None)
        expiry: datetime | None = self._project.database.scalar(earliest)
        return expiry

    def _look_for_needs(self) -> float:
        project = self._project
        # A task also gets stuck by the mere passing of time.
        settings = project.state.head.settings
        soonest = min(timedelta(hours=settings.quiet_hours), timedelta(days=settings.review_days))
        self._has_changed.wait(min(soonest.total_seconds() / 10, _LONGEST_WAIT_SECONDS))
        if self._stop.is_set() or project.problem or project.index.is_building:
            return _IDLE_TICK_SECONDS
        self._has_changed.clear()
        began = time.thread_time()
        announce_needs(project)
        return max(_TICK_SECONDS, _REST_PER_SECOND_OF_WORK * (time.thread_time() - began))

    def _notify(self, notifier: Notifier) -> float:
        if notices := notifier.take_due(self._project):
            # A receiver that never answers must not put off the next message to the others.
            threading.Thread(target=notifier.send, args=(self._project, notices), daemon=True).start()
        return _TICK_SECONDS


def announce_needs(project: Project) -> None:
    """Raise and clear the project's alerts. It reads first, so that finding nothing new keeps no claim waiting."""
    stuck = _stuck(project)
    with project.database.reading() as session:
        if not _differences(session, project, stuck):
            return
    with transaction(project) as session:
        claims.end_expired(session, project)
        for kind, (begun, passed) in _differences(session, project, stuck).items():
            clear_alerts(session, project, kind, passed)
            raise_alerts(session, project, kind, begun)


def _differences(
    session: Session, project: Project, stuck: Sequence[Alert]
) -> dict[EventKind, tuple[list[Alert], Collection[str]]]:
    """By kind, the alerts to raise, and the tasks whose alerts have passed."""
    present = {
        EventKind.NEEDS_PERSON: _needing_a_person(session, project),
        EventKind.STUCK: stuck,
        EventKind.POOL_DRY: [POOL_IS_DRY] if _is_dry(session, project) else [],
    }
    found: dict[EventKind, tuple[list[Alert], Collection[str]]] = {}
    for kind, each in present.items():
        known = alerted_tasks(session, project, kind)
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
            Alert(task_id, f"{name_of(author or '')} proposes: {subject}", f"proposed/{proposal_id}")
            for task_id, proposal_id, author, subject in session.execute(posted.order_by(ProposalRow.number))
        ),
    ]


def _stuck(project: Project) -> list[Alert]:
    """An alert for each stuck task. The forge may know better, so it is asked before one is raised or cleared."""
    found = _stuck_in(Surveyor(project).survey(may_ask_forge=False))
    with project.database.reading() as session:
        known = alerted_tasks(session, project, EventKind.STUCK)
    return found if {alert.task_id for alert in found} == known else _stuck_in(Surveyor(project).survey())


def _stuck_in(survey: Survey) -> list[Alert]:
    cards = ((each.facts.card, summary_of(each)) for each in survey.stuck)
    return [
        Alert(card.id, f"{card.id} is stuck. {why}", f"stuck/{quote(card.basename, safe='')}") for card, why in cards
    ]


def _is_dry(session: Session, project: Project) -> bool:
    """Whether the pool is dry. A task that has only come back for another attempt does not refill it."""
    startable = select(TaskRow.id).where(pool.is_startable(project, now()))
    if alerted_tasks(session, project, EventKind.POOL_DRY):
        has_failed = exists().where(AttemptRow.is_on_task(), AttemptRow.is_in_streak)
        return session.scalar(startable.where(~has_failed).limit(1)) is None
    return bool(project.state.saved.task_paths) and session.scalar(startable.limit(1)) is None
