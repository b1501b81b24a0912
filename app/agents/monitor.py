"""What a server does for dispatch while nobody asks: it ends claims, notices what needs people, and tells them."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import func, select

from app.agents import claims
from app.agents.events.log import transaction
from app.agents.events.notifications import Notifier
from app.agents.needs import announce_needs
from app.db.base import now
from app.db.dispatch_rows import ClaimRow
from app.db.index_rows import ProjectRow
from app.errors import TaskmendError
from app.project.handle import Project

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
