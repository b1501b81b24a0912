"""A project, for code that needs no more than its id, or than one state of its repository."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from sqlalchemy import update
from sqlalchemy.orm import Session

from app.db.index_rows import ProjectRow
from app.formats.protocol import Format
from app.snapshot.repo_state import RepoState


@dataclass(unsafe_hash=True)
class ProjectRef:
    """As much of a project as is needed to query its rows and to link to its pages."""

    id: int
    slug: str
    name: str

    def touch(self, session: Session, **values: object) -> None:
        """Tell every open page, in every process, to look again."""
        session.execute(update(ProjectRow).filter_by(id=self.id).values(revision=ProjectRow.revision + 1, **values))


class ProjectView(ProjectRef, ABC):
    """As much of a project as is needed to read its repository too, but not to fetch, index or write."""

    @property
    @abstractmethod
    def state(self) -> RepoState:
        """The repository as the index describes it. Pages read this; approvals look afresh."""

    @property
    def format(self) -> Format:
        return self.state.head.settings.format
