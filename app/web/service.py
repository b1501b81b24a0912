"""The projects that one server holds, and the threads that keep them current."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from app.agents.monitor import Monitor
from app.agents.notifications import Notifier
from app.config import Config
from app.db.database import Database
from app.errors import NotFoundError, TaskmendError
from app.index.plan import Progress
from app.index.source import addresses_in
from app.project import watcher
from app.project.handle import Project
from app.proposals.upkeep import Upkeep, catch_up, keep_settling, recover

_HEAD_START_SECONDS = 0.2
_MOST_SECONDS_GIVEN_WAY = 3


class Service:
    def __init__(self, database: Database, config: Config, sources: list[str], host: str = "127.0.0.1") -> None:
        self.database = database
        self.config = config
        self.host = host
        self.notifier: Notifier | None = None
        self._may_work = threading.Event()
        self._may_work.set()
        projects = (Project(database, config, address) for source in sources for address in addresses_in(source))
        self.projects: dict[str, Project] = {}
        self._unreachable: dict[Project, TaskmendError] = {}
        for project in projects:
            try:
                self.projects |= {each.slug: each for each in project.unfolded().values()}
            except TaskmendError as failure:  # It is served all the same, so that its pages can say why.
                self.projects[project.slug], self._unreachable[project] = project, failure

    def project(self, slug: str) -> Project:
        if slug not in self.projects:
            raise NotFoundError(f"There is no project {slug}.")
        return self.projects[slug]

    def open(self, progress: Progress = iter) -> list[TaskmendError]:
        """Recover and index each project. Gives the failures, or raises if none can be served.

        A long build is left to `following`, so that pages can answer meanwhile.
        """
        failures = list(self._unreachable.values())
        for project in self.projects.values():
            if project in self._unreachable:
                continue
            try:
                if project.index.begin():
                    project.adopt_name(project.branch.head().settings)
                    recover(project, fetch=True)
                else:
                    catch_up(project, progress, fetch=True)
            except TaskmendError as failure:
                failures.append(failure)
        if len(failures) == len(self.projects):
            raise failures[0]
        return failures

    @contextmanager
    def following(self) -> Iterator[None]:
        stop = threading.Event()
        watchers = {}
        for project in self.projects.values():
            watchers[project] = threading.Thread(target=self._follow, args=(project, stop), daemon=True)
            watchers[project].start()
            threading.Thread(target=self._fetch_now_and_then, args=(project, stop), daemon=True).start()
            threading.Thread(target=keep_settling, args=(project, stop), daemon=True).start()
            Monitor(project, stop).start(self.notifier)
        try:
            yield
        finally:
            stop.set()
            for project, thread in watchers.items():
                thread.join(timeout=0 if project.index.is_building else 5)  # A build goes on at the next start.

    @contextmanager
    def given_way(self) -> Iterator[None]:
        """For a request at the start. The work in the background waits for it, as the two would share one core."""
        self._may_work.clear()
        try:
            yield
        finally:
            self._may_work.set()

    def _follow(self, project: Project, stop: threading.Event) -> None:
        if stop.wait(_HEAD_START_SECONDS):  # For the requests that have been waiting since the port was opened.
            return
        self._may_work.wait(_MOST_SECONDS_GIVEN_WAY)
        with suppress(Exception):  # The watcher will meet the same failure, and report it.
            project.index.warm_up()
        watcher.follow(project, Upkeep(project), stop)

    def _fetch_now_and_then(self, project: Project, stop: threading.Event) -> None:
        while not stop.wait(self.config.fetch_interval):
            with suppress(TaskmendError, OSError):  # The project's row keeps the failure, and pages show it.
                if project.state.head.remote:
                    catch_up(project, fetch=True)
