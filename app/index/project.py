"""A repository that taskmend serves, with its place in the database."""

import hashlib
import re
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.config import Config
from app.db.base import now
from app.db.database import Database, DatabaseAwayError
from app.db.index_rows import ProjectRow
from app.errors import TaskmendError
from app.git.lease_refs import COPY_REFSPEC
from app.git.remote import RemoteError, is_url, own_clone, without_credentials
from app.git.repository import Repository
from app.index import memory
from app.index.branch import Branch
from app.index.indexer import Indexer, Progress
from app.index.observation import Observation


class Project:
    """It exists even while its repository is broken or gone, so that it can say so."""

    def __init__(self, database: Database, config: Config, source: str) -> None:
        self.database = database
        self.config = config
        self._source = source if is_url(source) else str(_root_of(Path(source)))
        self.id, self.slug, self.name = _register(database, without_credentials(self._source))
        self._indexer = Indexer(database, self.id)
        self._seen: Observation | None = None

    @cached_property
    def branch(self) -> Branch:
        timeout, recall = self.config.remote_timeout, partial(memory.recall, self.database, self.id)
        if not is_url(self._source):
            return Branch(Repository(Path(self._source)), timeout, recall=recall)
        name = hashlib.sha256(without_credentials(self._source).encode()).hexdigest()[:16]
        with self.database.lock(f"clone-{self.id}"):
            origin = own_clone(self.config.data_dir / "clones" / f"{name}.git", self._source, timeout, COPY_REFSPEC)
        return Branch(origin.repository, timeout, origin, recall)

    @property
    def repository(self) -> Repository:
        return self.branch.repository

    @property
    def seen(self) -> Observation:
        """The repository as the last sync found it. Pages read this; approvals look afresh."""
        return self._seen or Observation.of(self.branch)

    def row(self, session: Session) -> ProjectRow:
        return session.get_one(ProjectRow, self.id)

    def sync(self, progress: Progress = iter, *, from_nothing: bool = False) -> list[str]:
        """Returns once the index is current, with the paths of the tasks that it checked."""
        with self.database.lock(f"index-{self.id}"):
            try:
                if from_nothing:
                    self.branch.forget()
                seen = self._observe()
                if from_nothing or not self._seen or self._seen.state != seen.state:
                    self._seen = seen
                return self._indexer.index(self._seen, progress, from_nothing=from_nothing)
            except DatabaseAwayError:
                raise
            except TaskmendError as error:
                self.note_problem(str(error))
                raise

    def warm_up(self) -> None:
        """After a start with an index, read what the first page and the first commit would have to wait for."""
        seen = self.seen
        _ = seen.committed  # Before the lock, as a long history takes seconds.
        with self.database.lock(f"index-{self.id}"):
            # Ignore rules and a clone's depth are read from disk, and may have changed since it was seen.
            if Observation.of(self.branch).state == seen.state:
                self._indexer.resume(seen)

    def _observe(self) -> Observation:
        seen = Observation.of(self.branch)
        if seen.head.remote is None:
            return seen
        with self.database.reading() as session:
            state = self.row(session).state
        # Another server, with its own clone, may have indexed a later fetch. Ours must not replace it.
        if self._indexer.state != state != seen.state:
            with suppress(RemoteError):
                self.fetch()
            return Observation.of(self.branch)
        return seen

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
        with self.database.writing() as session:
            if self.row(session).problem != problem:
                self.touch(session, problem=problem)

    def touch(self, session: Session, **values: object) -> None:
        """Tell every open page, in every process, to look again."""
        session.execute(update(ProjectRow).filter_by(id=self.id).values(revision=ProjectRow.revision + 1, **values))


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
