"""What a server does for dispatch while nobody asks: it ends claims, notices what needs people, and tells them."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import func, select

from app.db.base import now
from app.db.dispatch_rows import ClaimRow
from app.db.index_rows import ProjectRow
from app.dispatch import claims
from app.dispatch.needs import announce_needs
from app.errors import TaskmendError
from app.events.log import transaction
from app.events.notifications import Notifier
from app.index.project import Project

log = logging.getLogger(__name__)

_TICK_SECONDS = 1.0
_LOOK_ANYWAY_SECONDS = 60
"""A task also gets stuck by the mere passing of time."""
_REST_PER_SECOND_OF_WORK = 10


class Monitor:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._next_expiry = select(func.min(ClaimRow.expires_at)).filter_by(project_id=project.id, ended_at=None)
        self._revision = select(ProjectRow.revision).filter_by(id=project.id)
        self._looked_at: tuple[int, float] | None = None

    def start(self, notifier: Notifier | None, stop: threading.Event) -> None:
        """Each step has a thread of its own, so that a slow forge delays neither of the others."""
        steps = [self._end_expired_claims, self._look_for_needs]
        for step in (*steps, partial(self._notify, notifier)) if notifier else steps:
            threading.Thread(target=self._repeat, args=(step, stop), daemon=True).start()

    def _repeat(self, step: Callable[[], float], stop: threading.Event) -> None:
        """A step gives the seconds to wait before the next."""
        wait = _TICK_SECONDS
        while not stop.wait(wait):
            try:
                wait = step()
            except (TaskmendError, OSError):  # The watcher meets these too, and reports them.
                wait = _TICK_SECONDS
            except Exception:
                log.exception("%s: could not look after claims and notifications", self._project.name)
                wait = _LOOK_ANYWAY_SECONDS

    def _end_expired_claims(self) -> float:
        expiry = self._project.database.scalar(self._next_expiry)
        left: float = (expiry - now()).total_seconds() if expiry else _TICK_SECONDS
        if left > 0:
            return min(left, _TICK_SECONDS)
        with transaction(self._project) as session:
            claims.settle(session, self._project)
        return 0

    def _look_for_needs(self) -> float:
        revision, began, last = self._project.database.scalar(self._revision), time.monotonic(), self._looked_at
        is_fresh = last and last[0] == revision and began - last[1] < _LOOK_ANYWAY_SECONDS
        if is_fresh or self._project.problem or self._project.index.is_building:
            return _TICK_SECONDS
        worked = time.thread_time()
        announce_needs(self._project)
        self._looked_at = revision, began
        return max(_TICK_SECONDS, _REST_PER_SECOND_OF_WORK * (time.thread_time() - worked))

    def _notify(self, notifier: Notifier) -> float:
        if notices := notifier.take_due(self._project):
            # A receiver that never answers must not put off the next message to the others.
            threading.Thread(target=notifier.send, args=(self._project, notices), daemon=True).start()
        return _TICK_SECONDS
