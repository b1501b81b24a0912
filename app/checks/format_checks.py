"""What the checks need from a task format. `app.formats.protocol.Format` adds the rest."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from app.checks.rule import FinalRule, Rule
from app.checks.stale_paths import StalePath
from app.markdown.splice import Edit
from app.model.citations import CitedPath
from app.model.stage import Stage
from app.model.task import Task

if TYPE_CHECKING:
    from app.checks.context import CheckContext


class FormatChecks(Protocol):
    @property
    def rules(self) -> Sequence[Rule | FinalRule]:
        """Fixes apply in this order."""

    @property
    def parents_only_group(self) -> bool:
        """Whether a task with subtasks is only their container, and so is not checked."""

    @property
    def task_folders(self) -> tuple[str, ...]:
        """A new task goes in the first."""

    @property
    def backlog_folders(self) -> tuple[str, ...]: ...

    def read_task(self, path: str, raw: bytes, *, is_symlink: bool = False) -> Task:
        """It never raises: a broken file gives a task with a `fault`."""

    def stale_paths(self, context: "CheckContext[Any]") -> Iterable[StalePath]: ...

    def premise(self, context: "CheckContext[Any]") -> Sequence[CitedPath]:
        """The cited paths that the task is about. If most of them were deleted, its subject may be gone."""

    def stage_once_mended(self, context: "CheckContext[Any]") -> Stage:
        """Where the task will stand when it passes the checks and any flag is lifted."""

    def awaited_plans(self, context: "CheckContext[Any]") -> Sequence[str]:
        """The paths of what it waits on that is not a task, such as an open decision."""

    def lift_flag(self, context: "CheckContext[Any]", *, passes: bool) -> Sequence[Edit]:
        """A task that still fails the checks may lose its flag, but is not made ready."""
