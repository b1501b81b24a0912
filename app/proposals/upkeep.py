"""What is done for a project when it is opened, and by the server after each change."""

import logging
import threading
from contextlib import suppress

from app.errors import RefusedError, TaskmendError
from app.index.plan import Progress
from app.project.handle import Project
from app.proposals import commits, outdated, unattended, writing
from app.proposals.delivery import following

log = logging.getLogger(__name__)

_LOOK_AGAIN_SECONDS = 3


def recover(project: Project, *, fetch: bool) -> None:
    """Follow the pull request, and settle what a crash left. A remote that is away stops no reading or indexing."""
    with project.index.owning_failures():
        with suppress(RefusedError):
            if fetch:
                project.fetch()
                following.look(project)
        with suppress(RefusedError):
            writing.recover(project)
        if fetch:
            writing.settle_doubts(project)


def catch_up(project: Project, progress: Progress = iter, *, fetch: bool = False) -> list[str]:
    """Recover, and return once the whole index is current, with the paths of the tasks that were checked."""
    recover(project, fetch=fetch)
    with project.index.owning_failures():
        with project.database.reading() as session:
            indexed = project.row(session).commit
        checked = project.index.update(progress)
        project.adopt_name(project.state.head.settings)
        if indexed != project.state.head.commit:
            commits.follow_rewrites(project)
        checked += project.index.finish_build(progress)
        outdated.review(project)
    return checked


def keep_settling(project: Project, stop: threading.Event) -> None:
    """Look for the writes in doubt every few seconds, as nothing tells us when a remote finishes one late."""
    while not stop.wait(_LOOK_AGAIN_SECONDS):
        try:
            if writing.settle_doubts(project):
                catch_up(project)
        except Exception as error:
            if not isinstance(error, TaskmendError | OSError):  # The watcher meets these too, and reports them.
                log.exception("%s: could not settle a write", project.name)


class Upkeep:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._handled: str | None = None

    def __call__(self) -> None:
        """Do the upkeep after a change. It fixes once for each state, since a refused write wakes the watcher too."""
        catch_up(self._project)
        while self._handled != self._project.state.digest:
            self._handled = self._project.state.digest
            unattended.fix_queue(self._project)
