"""What is done for a project when it is opened, and by the server after each change."""

from contextlib import suppress

from app.db.database import DatabaseAwayError
from app.errors import RefusedError, TaskmendError
from app.index.indexer import Progress
from app.index.project import Project
from app.proposals import approval, store, unattended


def catch_up(project: Project, progress: Progress = iter, *, fetch: bool = False) -> list[str]:
    """Recover and index. A remote that is away, or a busy checkout, stops neither reading nor indexing."""
    try:
        with suppress(RefusedError):
            if fetch:
                project.fetch()
        with suppress(RefusedError):
            approval.recover(project)
    except DatabaseAwayError:
        raise
    except TaskmendError as error:
        project.note_problem(str(error))
        raise
    checked = project.sync(progress)
    store.retire_outdated(project)
    return checked


class Upkeep:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._handled: str | None = None

    def __call__(self) -> None:
        """Fixes once for each state, since a refused write itself stirs the watcher."""
        catch_up(self._project)
        while self._handled != self._project.seen.state:
            self._handled = self._project.seen.state
            unattended.fix_queue(self._project)
