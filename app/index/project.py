"""A repository that taskmend serves, with its place in the database."""

import hashlib
import re
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from itertools import count
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from app.config import Config
from app.db.base import now
from app.db.database import Database, DatabaseAwayError
from app.db.index_rows import ProjectRow
from app.errors import BadInputError, TaskmendError
from app.formats.protocol import Format
from app.git.lease_refs import every_copy_refspec
from app.git.remote import RemoteError, is_url, own_clone, without_credentials
from app.git.repository import Repository
from app.index import memory
from app.index.branch import Branch
from app.index.indexer import Indexer, Progress
from app.index.repo_state import RepoState
from app.unforeseen import as_failure

_PINNED: ContextVar[dict["Project", RepoState]] = ContextVar("pinned")


@contextmanager
def one_version() -> Iterator[None]:
    """Within it, a project that has been pinned keeps its `state`, whatever other threads index."""
    token = _PINNED.set({})
    try:
        yield
    finally:
        _PINNED.reset(token)


class Project:
    """It exists even while its repository is broken or gone, so that it can say so."""

    def __init__(self, database: Database, config: Config, source: str) -> None:
        self.database = database
        self.config = config
        self._source = source if is_url(source) else str(_root_of(Path(source)))
        self.id, self.slug, self.name = _register(database, without_credentials(self._source))
        self._indexer = Indexer(database, self.id)
        self._state: RepoState | None = None
        self._indexed: deque[RepoState] = deque(maxlen=2)
        """What the rows describe, and what they described before, for a request that began then."""
        self._branch: Branch | None = None
        self._folders: object = None
        self._opening = threading.Lock()
        self.problem: str | None = None
        """Why this process's last sync failed. It is known even if the database could not store it."""

    @property
    def branch(self) -> Branch:
        """Opened again once its folder is another, as after a fresh clone: git's processes stay in the old one."""
        with self._opening:
            if self._branch is None or self._folders is None or self._folders != _folders_of(self._branch.repository):
                self._folders = None
                if self.is_gone and not is_url(self._source):
                    raise BadInputError(f"The repository at {self._source} is gone.")
                self._branch = self._open()
                self._folders = _folders_of(self._branch.repository)
            return self._branch

    @property
    def is_gone(self) -> bool:
        """Git is not asked, as in an emptied folder it would find a repository further up."""
        return self._branch is not None and _folders_of(self._branch.repository) is None

    def _open(self) -> Branch:
        timeout, recall = self.config.remote_timeout, partial(memory.recall, self.database, self.id)
        if not is_url(self._source):
            return Branch(Repository(Path(self._source)), timeout, recall=recall)
        name = hashlib.sha256(without_credentials(self._source).encode()).hexdigest()[:16]
        with self.database.lock(f"clone-{self.id}"):
            origin = own_clone(
                self.config.data_dir / "clones" / f"{name}.git", self._source, timeout, *every_copy_refspec()
            )
        return Branch(origin.repository, timeout, origin, recall)

    @property
    def repository(self) -> Repository:
        return self.branch.repository

    @property
    def state(self) -> RepoState:
        """The repository as the last sync found it. Pages read this; approvals look afresh."""
        return _PINNED.get({}).get(self) or self._state or RepoState.of(self.branch)

    @property
    def format(self) -> Format:
        return self.state.head.settings.format

    def pin(self, session: Session) -> None:
        """For the rest of `one_version`, `state` is the state that this session's rows describe."""
        row = self.row(session)
        state = next((each for each in (self._state, *tuple(self._indexed)) if each and each.digest == row.state), None)
        if state is None and not row.problem:  # Another process has indexed what ours has yet to notice.
            with suppress(TaskmendError):
                state = RepoState.of(self.branch)
        if state and state.digest == row.state:
            _PINNED.get()[self] = state

    def row(self, session: Session) -> ProjectRow:
        row = session.get_one(ProjectRow, self.id)
        if self.problem:
            set_committed_value(row, "problem", self.problem)
        return row

    def sync(self, progress: Progress = iter, *, from_nothing: bool = False) -> list[str]:
        """Returns once the index is current, with the paths of the tasks that it checked."""
        _PINNED.get({}).pop(self, None)
        with self.database.lock(f"index-{self.id}"), self.owning_failures():
            if from_nothing:
                self.branch.forget()
            if self._state and self._state.branch is not self.branch:
                self._state, self._indexer = None, Indexer(self.database, self.id)
                self._indexed.clear()
            state = self._observe()
            if from_nothing or not self._state or self._state.digest != state.digest:
                self._state = state
            checked = self._indexer.index(self._state, progress, from_nothing=from_nothing)
            if not self._indexed or self._indexed[0] is not self._state:
                self._indexed.appendleft(self._state)
            if self.problem:
                self.problem = None
                with self.database.writing() as session:
                    self.touch(session)
            return checked

    @contextmanager
    def owning_failures(self) -> Iterator[None]:
        """Whatever goes wrong within is this project's `problem` until a sync succeeds, and a `TaskmendError`."""
        try:
            yield
        except DatabaseAwayError as error:
            self.problem = str(error)
            raise
        except TaskmendError as error:
            self.note_problem(str(error))
            raise
        except Exception as error:
            failure = as_failure(error)
            self.note_problem(str(failure))
            raise failure from error

    def warm_up(self) -> None:
        """After a start with an index, read what the first page and the first commit would have to wait for."""
        state = self.state
        _ = state.committed  # Before the lock, as a long history takes seconds.
        with self.database.lock(f"index-{self.id}"):
            # Ignore rules and a clone's depth are read from disk, and may have changed since then.
            if RepoState.of(self.branch).digest == state.digest:
                self._indexer.resume(state)

    def _observe(self) -> RepoState:
        state = RepoState.of(self.branch)
        if state.head.remote is None:
            return state
        with self.database.reading() as session:
            indexed = self.row(session).state
        # Another server, with its own clone, may have indexed a later fetch. Ours must not replace it.
        if self._indexer.state != indexed != state.digest:
            with suppress(RemoteError):
                self.fetch()
            return RepoState.of(self.branch)
        return state

    def fetch(self) -> None:
        """Does nothing unless the project follows a remote."""
        head = self.branch.head()
        if head.remote is None:
            return
        try:
            self.branch.fetch(head.remote, head.settings)
        except RemoteError as error:
            with self.database.writing() as session:
                self.touch(session, fetch_error=str(error))
            raise
        with self.database.writing() as session:
            self.touch(session, fetched_at=now(), fetch_error=None)

    def note_problem(self, problem: str) -> None:
        self.problem = problem
        with suppress(DatabaseAwayError), self.database.writing() as session:
            if session.get_one(ProjectRow, self.id).problem != problem:
                self.touch(session, problem=problem)

    def touch(self, session: Session, **values: object) -> None:
        """Tell every open page, in every process, to look again."""
        session.execute(update(ProjectRow).filter_by(id=self.id).values(revision=ProjectRow.revision + 1, **values))


def _folders_of(repository: Repository) -> tuple[int, ...] | None:
    """Tells a repository from one that has taken its place. None if it is gone."""
    try:
        return tuple(folder.stat().st_ino for folder in (repository.root, repository.common_dir))
    except OSError:
        return None


def _root_of(path: Path) -> Path:
    try:
        return Repository(path).root
    except TaskmendError:
        return path.expanduser().resolve()


def _register(database: Database, source: str) -> tuple[int, str, str]:
    name = re.split(r"[/:]", source.rstrip("/"))[-1].removesuffix(".git") or "project"
    with database.lock("projects"), database.writing() as session:
        row = session.scalar(select(ProjectRow).filter_by(source=source))
        if row is None:
            base = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "project"
            taken = set(session.scalars(select(ProjectRow.slug)))
            slug = next(s for s in (base if n == 1 else f"{base}-{n}" for n in count(1)) if s not in taken)
            session.add(row := ProjectRow(slug=slug, source=source, name=name))
            session.flush()
        return row.id, row.slug, row.name
