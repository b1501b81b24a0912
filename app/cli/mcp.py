"""`taskmend mcp`. Standard output belongs to the protocol, so nothing else may be printed there."""

import threading
from pathlib import Path

from app.access.callers import Caller, Role
from app.cli.projects import dispatching_project
from app.errors import NotFoundError
from app.git.repository import Repository
from app.mcp.server import create_server
from app.project.handle import Project
from app.proposals.upkeep import catch_up

_AGENT = Caller(Role.PROPOSE)


class _LocalProject:
    """The project, opened by the first call, since a first index can take longer than a client waits for a greeting."""

    def __init__(self, repo: Path) -> None:
        self._repo = repo
        self._opening = threading.Lock()
        self._project: Project | None = None

    def admit(self, _request: None, slug: str) -> tuple[Caller, Project]:
        with self._opening:
            if self._project is None:
                self._project = dispatching_project(self._repo)
            catch_up(self._project)  # No watcher runs in this process.
        if slug not in ("", self._project.slug):
            raise NotFoundError(f"There is no project {slug}. Leave `project` out.")
        return _AGENT, self._project.own_handle()


def run(repo: Path) -> None:
    repository = Repository(repo)
    create_server(_LocalProject(repository.root / repository.opened_in).admit).run("stdio")
