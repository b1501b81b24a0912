"""Leaving one file with an id that two share, in a format whose ids can collide."""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from app.formats.commit_plan import CommitPlan, WholeRepo


class Renumbering(Protocol):
    """Each is given a task of its own format."""

    def spare_copy(self, repo: WholeRepo, task: Any) -> tuple[str, str] | None:
        """If two files with this task's id are one task: the path that should go, and the one that should stay."""

    def citing_instead(self, repo: WholeRepo, task: Any, kept_path: str) -> Mapping[str, bytes]:
        """By path, the files that cite this task's file, changed to cite the copy of it that is kept."""

    def newer_of(self, repo: WholeRepo, task: Any) -> str:
        """The path of the task that should give way: this one, or another with its id."""

    def free_id(self, repo: WholeRepo, task: Any, elsewhere: Collection[str]) -> str:
        """`elsewhere` are the paths of other branches' tasks."""

    def renumber(self, repo: WholeRepo, task: Any, new_id: str) -> CommitPlan:
        """The id, the file's name, and the references that meant this task."""
