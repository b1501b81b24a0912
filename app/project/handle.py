"""A repository that taskmend serves: the handle that operations are given."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy
from typing import Any, TypeVar

from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from app.config import Config
from app.db.database import Database
from app.db.index_rows import ProjectRef, ProjectRow
from app.formats.protocol import Format
from app.git.remote import is_url
from app.git.repository import Repository
from app.index.plan import Progress
from app.index.source import Address, Source, address_of
from app.index.stages import Part, require
from app.index.sync import ProjectIndex
from app.project.registry import register
from app.settings import Settings
from app.snapshot.branch import Branch
from app.snapshot.project_folders import project_folders
from app.snapshot.repo_state import RepoState

Shared = TypeVar("Shared")


class Project(ProjectRef):
    """The handle on one project.

    It exists even while its repository is broken or gone, so that it can say so. What changes over time belongs to its
    `source` and its `index`, which all copies of the handle share.
    """

    def __init__(
        self, database: Database, config: Config, source: str | Address, opened: Repository | None = None
    ) -> None:
        """`opened` is the repository, if the caller has it open already."""
        address = address_of(source) if isinstance(source, str) else source
        repository = address.repository(opened)
        ref, stored = register(database, address, repository)
        super().__init__(ref.id, ref.slug, ref.name)
        self.database = database
        self.config = config
        self.source = Source(database, config, ref.id, address, stored, repository)
        self.index = ProjectIndex(database, ref, self.source)
        self._shared: dict[object, Any] = {}
        self._fixed_session: Session | None = None
        self._fixed_row: ProjectRow | None = None
        self._fixed_state: RepoState | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Project) and other.index is self.index

    def __hash__(self) -> int:
        return hash(self.index)

    @property
    def branch(self) -> Branch:
        return self.source.branch

    @property
    def repository(self) -> Repository:
        return self.branch.repository

    @property
    def state(self) -> RepoState:
        """The repository as the index describes it. Pages read this; approvals look afresh."""
        return self._fixed_state or self.index.state

    @property
    def format(self) -> Format:
        return (self._fixed_state.head if self._fixed_state else self.index.head).settings.format

    @property
    def problem(self) -> str | None:
        return self.index.problem

    def unfolded(self) -> dict[str, "Project"]:
        """By folder, the projects that this one stands for. A URL is cloned to see which it holds."""
        place, folder = self.source.address
        with self.index.owning_failures():
            folders = project_folders(self.repository) if is_url(place) and not folder else [folder]
        return {
            each: self if each == folder else Project(self.database, self.config, Address(place, each))
            for each in folders
        }

    def adopt_name(self, settings: Settings) -> None:
        """Take the name that the project's config gives. The slug stays, as links and scripts have it."""
        if (name := settings.tool.project_name) and name != self.name and name.isprintable():
            with self.database.writing() as session:
                self.touch(session, name=name)
            self.name = name

    def row(self, session: Session) -> ProjectRow:
        row = session.get_one(ProjectRow, self.id)
        if self.index.problem:
            set_committed_value(row, "problem", self.index.problem)
        return row

    @contextmanager
    def reading(self, needs: Part = Part.ALL) -> Iterator[tuple[Session, "Project"]]:
        """A session and a handle that describe one commit, whatever is indexed meanwhile."""
        with self.database.reading() as session, (handle := self.own_handle()).fixed_to(session):
            require(session, handle, needs)
            yield session, handle

    @contextmanager
    def changing(self) -> Iterator[Session]:
        """A write that makes open pages look again. It locks the project's row first, so that processes take turns."""
        with self.database.writing() as session:
            self.touch(session)
            yield session

    def session(self) -> AbstractContextManager[Session]:
        """A session to read by: the one that this handle is fixed to, or else a new one."""
        return nullcontext(self._fixed_session) if self._fixed_session else self.database.reading()

    def shared(self, make: Callable[["Project"], Shared]) -> Shared:
        """The one object that `make` gives for this project, which all copies of the handle share."""
        kept: Shared = self._shared.get(make) or self._shared.setdefault(make, make(self))
        return kept

    def remembered(self, name: str, key: object, work: Callable[[], Shared]) -> Shared:
        """What `work` gives. The last result under each name is kept, and serves for as long as the key is the same."""
        last: tuple[object, Shared] | None = self._shared.get(name)
        if last is None or last[0] != key:
            last = self._shared[name] = key, work()
        return last[1]

    def own_handle(self) -> "Project":
        """A copy for one request, which can fix its state without affecting any other."""
        return copy(self)

    @contextmanager
    def fixed_to(self, session: Session) -> Iterator[None]:
        """Have `state` be the one that this session's rows describe, for a while. Use it on an `own_handle`."""
        self._fixed_row = self.row(session)  # A session reads a row once, as long as someone holds on to it.
        self._fixed_state = self.index.state_described_by(self._fixed_row)
        self._fixed_session = session
        try:
            yield
        finally:
            self._fixed_session = self._fixed_row = self._fixed_state = None

    def sync(self, progress: Progress = iter) -> list[str]:
        """Index what has changed, and move `state` on to it. See `ProjectIndex.update`."""
        self._fixed_session = self._fixed_state = None
        return self.index.update(progress)

    def fetch(self) -> None:
        self.index.fetch()
