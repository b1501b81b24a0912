"""A repository that taskmend serves, with its place in the database."""

import re
from itertools import count
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.config import Config
from app.db.database import Database, DatabaseAwayError
from app.db.index_rows import ProjectRow
from app.errors import TaskmendError
from app.git.repository import Repository
from app.index.branch import Branch
from app.index.indexer import Indexer, Progress
from app.index.observation import Observation


class Project:
    def __init__(self, database: Database, config: Config, path: Path) -> None:
        self.database = database
        self.config = config
        self.branch = Branch(Repository(path))
        self.id, self.slug, self.name = _register(database, str(self.repository.root), self.repository.root.name)
        self._indexer = Indexer(database, self.id)
        self._seen: Observation | None = None

    @property
    def repository(self) -> Repository:
        return self.branch.repository

    @property
    def seen(self) -> Observation:
        """The repository as the last sync found it. Pages read this; approvals look afresh."""
        return self._seen or Observation.of(self.branch)

    def sync(self, progress: Progress = iter) -> list[str]:
        """Returns once the index is current, with the paths of the tasks that it checked."""
        with self.database.lock(f"index-{self.id}"):
            try:
                seen = Observation.of(self.branch)
                self._seen = seen
                return self._indexer.index(seen, progress)
            except DatabaseAwayError:
                raise
            except TaskmendError as error:
                self._note_problem(str(error))
                raise

    def _note_problem(self, problem: str) -> None:
        with self.database.writing() as session:
            if session.get_one(ProjectRow, self.id).problem != problem:
                self.touch(session, problem=problem)

    def touch(self, session: Session, **values: object) -> None:
        """Tell every open page, in every process, to look again."""
        session.execute(update(ProjectRow).filter_by(id=self.id).values(revision=ProjectRow.revision + 1, **values))


def _register(database: Database, source: str, name: str) -> tuple[int, str, str]:
    name = name.removesuffix(".git") or "project"
    with database.lock("projects"), database.writing() as session:
        row = session.scalar(select(ProjectRow).filter_by(source=source))
        if row is None:
            base = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "project"
            taken = set(session.scalars(select(ProjectRow.slug)))
            slug = next(s for s in (base if n == 1 else f"{base}-{n}" for n in count(1)) if s not in taken)
            session.add(row := ProjectRow(slug=slug, source=source, name=name))
            session.flush()
        return row.id, row.slug, row.name
