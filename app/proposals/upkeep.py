"""What the server does for a project when it starts, and after each change."""

from app.index.indexer import Progress
from app.index.project import Project
from app.proposals import approval, store, unattended


class Upkeep:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._handled: object = None

    def catch_up(self, progress: Progress = iter) -> None:
        approval.recover(self._project)
        self._project.sync(progress)

    def __call__(self) -> None:
        """Acts once for each state, since a refused write itself stirs the watcher."""
        project = self._project
        self.catch_up()
        while self._handled != project.seen.state:
            self._handled = project.seen.state
            store.retire_outdated(project)
            unattended.fix_queue(project)
