"""One writer at a time for a project, across threads, processes and servers."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from app.errors import RefusedError
from app.git.command import Git
from app.git.write.recovery import write_lock
from app.project.handle import Project
from app.proposals import settling

_is_stopping = threading.Event()


@contextmanager
def exclusively(project: Project) -> Iterator[Git]:
    with _lock(project):
        if _is_stopping.is_set():
            raise RefusedError("The server is stopping. Nothing was changed, so try again once it is back.")
        with write_lock(project.repository) as git:
            settling.settle_abandoned(project)
            yield git


def end_writing(projects: Iterable[Project]) -> None:
    """Refuse every further write in this process, and return once those under way have ended."""
    _is_stopping.set()
    for project in projects:
        with _lock(project):
            pass


def _lock(project: Project) -> AbstractContextManager[None]:
    return project.database.lock(f"write-{project.id}")
