"""A change that makes, moves or edits several files, and what a format may read to plan one."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple, Protocol

from app.checks.view import RepoView
from app.model.entity import BacklogItem
from app.model.history import History
from app.model.task import Task, TaskCard


class CommitPlan(NamedTuple):
    subject: str
    outcome: str
    """What the operator is told will follow."""
    files: Mapping[str, bytes | None]
    """By path, the new bytes. None deletes the file, and a move is a deletion followed by the new file."""


class Cards(Protocol):
    @property
    def cards(self) -> Mapping[str, TaskCard]: ...


class WholeRepo(RepoView, Protocol):
    """More than a check may ask, since a plan is not indexed."""

    @property
    def history(self) -> History: ...

    @property
    def catalog(self) -> Cards: ...

    @property
    def backlog_paths(self) -> list[str]: ...

    def task(self, path: str) -> Task: ...

    def backlog_item(self, path: str) -> BacklogItem: ...


def free_path(repo: RepoView, folder: str, basename: str) -> str:
    """A path for a file that goes to an archive, where an earlier one may have the same name."""
    paths = (f"{folder}/{basename}{f'-{number}' if number > 1 else ''}.md" for number in count(1))
    return next(path for path in paths if not repo.entry(path))
