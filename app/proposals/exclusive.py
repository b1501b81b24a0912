"""One writer at a time for a project, across threads, processes and servers."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.git.command import Git
from app.git.write.recovery import write_lock
from app.index.project import Project
from app.proposals import settling


@contextmanager
def exclusively(project: Project) -> Iterator[Git]:
    with project.database.lock(f"write-{project.id}"), write_lock(project.repository) as git:
        settling.settle_abandoned(project)
        yield git
