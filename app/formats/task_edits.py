"""The changes to a task that each format makes in its own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Protocol

from app.checks.view import RepoView
from app.formats.commit_plan import WholeRepo
from app.markdown.splice import Edit
from app.model.findings import Finding
from app.model.task import TaskCard


@dataclass(frozen=True)
class Changes:
    edits: Sequence[Edit] = ()
    fields: Mapping[str, str | list[str]] = field(default_factory=dict)
    """Set after the edits, one at a time, as new keys all go in the same place."""


class TaskEdits(Protocol):
    """Each method is given a readable task of its own format, and raises `BadInputError` for what it cannot do."""

    def status_choices(self, task: Any) -> Sequence[str]:
        """The project's statuses, and its word for flagging where that applies."""

    def set_status(self, task: Any, status: str) -> Changes:
        """One of those choices that neither flags nor closes."""

    def return_to_ready(self, task: Any) -> Changes:
        """For a task in progress whose run has died."""

    def flag(self, task: Any, gap: str) -> Changes:
        """Take the task out of the pool, and record why."""

    def confirm(self, task: Any, findings: Sequence[Finding], day: date) -> Changes:
        """Record that a person has read these findings, and that the task is still right."""

    def close(self, task: Any, status: str, note: str, day: date, pull_request: str) -> Changes: ...

    def set_title(self, task: Any, title: str) -> Changes:
        """The file keeps its name."""

    def set_description(self, task: Any, text: str) -> Changes: ...

    def set_summary(self, task: Any, text: str) -> Changes: ...

    def set_criteria(self, task: Any, texts: Sequence[str]) -> Changes:
        """The whole list, each on one line. The format adds the numbers."""

    def set_assignees(self, task: Any, names: Sequence[str]) -> Changes: ...

    def set_milestone(self, task: Any, milestone: str) -> Changes:
        """Empty for none."""

    def milestones(self, repo: RepoView) -> Mapping[str, str]:
        """By what a task's field holds, the title of each."""

    def reference_to(self, card: TaskCard) -> str:
        """How another task names this one, as its dependency or its parent."""

    def citations_following(self, repo: WholeRepo, moves: Mapping[str, str]) -> dict[str, bytes]:
        """By path, the new text of each task that should follow these task files from their old path to their new."""
