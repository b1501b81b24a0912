"""The owner of a project's index in this process: it looks at the repository, and has the rows follow."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from app.db.base import now
from app.db.bulk import batches
from app.db.database import Database, DatabaseAwayError
from app.db.index_rows import ProjectRef, ProjectRow
from app.errors import TaskmendError, as_failure
from app.git.remote import RemoteError
from app.index.indexer import Indexer
from app.index.plan import FEW_TASKS, Progress
from app.index.source import Source
from app.snapshot.branch import Head
from app.snapshot.repo_state import RepoState
from app.work.work import Work

_FEW_COMMITS = 3000


class ProjectIndex:
    """A project's index.

    Rows change under the index lock, which is held briefly. A build holds the build lock from start to end.
    """

    def __init__(self, database: Database, project: ProjectRef, source: Source) -> None:
        self._database = database
        self._project = project
        self._source = source
        self._indexer = Indexer(database, project.id)
        self._state: RepoState | None = None
        self._published: deque[RepoState] = deque(maxlen=2)
        """What the rows describe, and what they described before, for a request that began then."""
        self._works: deque[tuple[RepoState, Work]] = deque(maxlen=3)
        """Newest first: for the state that is being indexed, and for those that requests may still be reading."""
        self.problem: str | None = None
        """Why this process's last sync failed. It is known even if the database could not store it."""
        self.has_been_complete = False
        """Whether this process has found or made the whole index since it started."""

    @property
    def state(self) -> RepoState:
        """The repository as the last sync found it."""
        return self._state or RepoState.of(self._source.branch)

    @property
    def head(self) -> Head:
        """That of `state`. Before the first sync it is far quicker to get."""
        return self._state.head if self._state else self._source.branch.head()

    @property
    def is_building(self) -> bool:
        return self._indexer.is_building

    def work_in(self, state: RepoState) -> Work:
        """What git says of the work on tasks in that state. A new answer is built on the last one."""
        known = tuple(self._works)
        if not (work := next((work for each, work in known if each is state), None)):
            work = Work.of(state, known[0][1] if known else None)
            self._works.appendleft((state, work))
        return work

    def state_described_by(self, row: ProjectRow) -> RepoState | None:
        candidates = (self._state, *tuple(self._published))
        state = next((each for each in candidates if each and each.digest == row.state), None)
        if state is None and row.state and not row.problem:  # Another process has indexed what ours has yet to notice.
            with suppress(TaskmendError):
                state = RepoState.of(self._source.branch)
        return state if state and state.digest == row.state else None

    def update(self, progress: Progress = iter) -> list[str]:
        """Index what has changed, in one transaction, and give the paths of the tasks that were checked.

        It does not wait for a build: tasks that a build has yet to reach are left to it.
        """
        with self._lock("index"), self.owning_failures():
            if self._state and self._state.branch is not self._source.branch:
                self._state, self._indexer = None, Indexer(self._database, self._project.id)
                self._published.clear()
                self._works.clear()
            state = self._observe()
            if not self._state or self._state.digest != state.digest:
                self._state = state
            checked = self._indexer.update(self._state, self.work_in(self._state), progress)
            if not self._published or self._published[0] is not self._state:
                self._published.appendleft(self._state)
            if self.problem:
                self.problem = None
                with self._database.writing() as session:
                    self._project.touch(session)
            if not self.is_building:
                self.has_been_complete = True
                state.branch.drop_parsed()
            return checked

    def finish_build(self, progress: Progress = iter) -> list[str]:
        """After `update`, check the tasks that it left, a stage at a time. Gives their paths."""
        if not self.is_building:
            return []
        with self._lock("build"):
            return self._build(progress)

    def rebuild(self, progress: Progress = iter) -> list[str]:
        """Index everything again from git alone. The old rows answer meanwhile."""
        with self._lock("build"):
            with self._lock("index"), self.owning_failures():
                self._source.branch.forget()
                self._state = None
                self._works.clear()
                self._indexer.mark_outdated(self._source.branch.head().settings, everything=True)
            return self._build(progress)

    def _build(self, progress: Progress) -> list[str]:
        checked = self.update(progress)
        while self.is_building:
            with self.owning_failures():
                checked += self._build_stage(progress)
            checked += self.update(progress)  # Commits do not wait for the last stage.
        return checked

    def _build_stage(self, progress: Progress) -> list[str]:
        """Index the next stage. Checks run outside the lock, so an approval waits for one batch at most."""
        with self._lock("index"):
            if (plan := self._indexer.plan) is None:
                return []
            paths = plan.next_stage()
        checked = []
        for batch in batches(plan.check(paths, progress)):
            with self._lock("index"):
                if not self._indexer.add(plan, batch):
                    break
            checked += [task.values["path"] for task in batch]
        return checked

    def begin(self) -> bool:
        """At a start, mark rows that other code or settings made. Gives whether a long build lies ahead."""
        with self._lock("index"), self.owning_failures():
            repository, head = self._source.branch.repository, self._source.branch.head()
            self._indexer.mark_outdated(head.settings)
            if not self.is_building:
                return False
            commits = repository.git.run("rev-list", "--count", f"--max-count={_FEW_COMMITS}", head.commit)
            folders = head.settings.format.task_folders
            return int(commits) == _FEW_COMMITS or len(repository.files(head.commit, *folders)) > FEW_TASKS

    def warm_up(self) -> None:
        """After a start with an index, read what the first page and the first commit would have to wait for."""
        if not self.has_been_complete:
            return
        state = self.state
        _ = state.committed  # This takes seconds in a long history, so it is done before the lock is taken.
        with self._lock("index"):
            # Ignore rules and a clone's depth are read from disk, and may have changed since then.
            if RepoState.of(self._source.branch).digest == state.digest:
                self._indexer.resume(state, self.work_in(state))

    def _observe(self) -> RepoState:
        # A build's first snapshot takes seconds, and pages need a state meanwhile.
        state = RepoState.of(self._source.branch, with_snapshot=not self.is_building)
        if state.head.remote is None:
            return state
        with self._database.reading() as session:
            indexed = session.get_one(ProjectRow, self._project.id).state
        # Another server, with its own clone, may have indexed a later fetch. Ours must not replace it.
        if indexed not in (state.digest, self._indexer.published_state):
            with suppress(RemoteError):
                self.fetch()
            return RepoState.of(self._source.branch)
        return state

    def fetch(self) -> None:
        """Fetch the remote, if the project follows one."""
        branch = self._source.branch
        head = branch.head()
        if head.remote is None:
            return
        try:
            branch.fetch(head.remote, head.settings)
        except RemoteError as error:
            with self._database.writing() as session:
                self._project.touch(session, fetch_error=str(error))
            raise
        with self._database.writing() as session:
            self._project.touch(session, fetched_at=now(), fetch_error=None)

    @contextmanager
    def owning_failures(self) -> Iterator[None]:
        """Raise whatever goes wrong within as a `TaskmendError`, and keep it as the `problem` until a sync succeeds."""
        try:
            yield
        except DatabaseAwayError as error:
            self.problem = str(error)
            raise
        except TaskmendError as error:
            self._note_problem(str(error))
            raise
        except Exception as error:
            failure = as_failure(error)
            self._note_problem(str(failure))
            raise failure from error

    def _note_problem(self, problem: str) -> None:
        self.problem = problem
        with suppress(DatabaseAwayError), self._database.writing() as session:
            if session.get_one(ProjectRow, self._project.id).problem != problem:
                self._project.touch(session, problem=problem)

    def _lock(self, name: str) -> AbstractContextManager[None]:
        return self._database.lock(f"{name}-{self._project.id}")
