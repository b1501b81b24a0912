"""How work enters a backlog, in each format's own way: capturing and settling items, and filing tasks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date, datetime
from typing import Any, Literal, NamedTuple, Protocol

from app.formats.commit_plan import CommitPlan, WholeRepo

DecisionName = Literal["promote", "link", "defer", "duplicate", "delivered", "abandoned", "archive"]


class DecisionChoice(NamedTuple):
    """One thing that an operator may decide about an item."""

    name: DecisionName
    label: str
    asks: str = ""
    """The label of the words that it takes, if it takes any."""
    names: Literal["task", "backlog", ""] = ""
    """The kind of file that those words name."""
    key: str = ""
    """Its keyboard shortcut."""


class SchemaVersions(NamedTuple):
    task: int
    item: int


class Settlement(NamedTuple):
    decision: DecisionName
    day: date
    target: str
    """The operator's words, on one line."""
    new_id: str
    """For the task that promoting makes."""
    versions: SchemaVersions


class NewItem(NamedTuple):
    id: str
    title: str
    text: str
    tags: Sequence[str]
    day: date
    version: int


class BlankTask(NamedTuple):
    id: str
    title: str
    moment: datetime
    version: int


class BacklogEdits(Protocol):
    """Each is given a readable, untriaged item of its own format. An id that has been taken raises `StaleError`."""

    @property
    def noun(self) -> str:
        """What the format calls an item."""

    @property
    def decisions(self) -> Sequence[DecisionChoice]: ...

    @property
    def keeps_settled(self) -> bool:
        """Whether a settled item stays in its folder, with a status that says what became of it."""

    @property
    def active_branch_days(self) -> int:
        """A new id passes over those on any branch whose last commit is no older."""

    def versions_to_write(self, newest_task: int | None, newest_item: int | None) -> SchemaVersions:
        """From the versions of the repository's newest files, where it has any."""

    def new_task_id(self, repo: WholeRepo, item: Any, elsewhere: Collection[str]) -> str:
        """The same each time, so that previewing twice gives one proposal. `elsewhere` are other branches' paths."""

    def new_item_id(self, repo: WholeRepo, title: str, elsewhere: Collection[str]) -> str: ...

    def next_task_ids(self, repo: WholeRepo, title: str, parent: str, elsewhere: Collection[str]) -> Iterator[str]:
        """Ids for new tasks, the best first and without end. `parent` is a task's id, or empty."""

    def id_test(self, repo: WholeRepo, elsewhere: Collection[str]) -> Callable[[str], bool]:
        """Tells whether an id is free, in the repository and among these paths."""

    def blank_task(self, repo: WholeRepo, new: BlankTask) -> tuple[str, bytes]:
        """The path and text of a task with only a title, and with what the project gives every new task."""

    def settle(self, repo: WholeRepo, item: Any, settlement: Settlement) -> CommitPlan: ...

    def capture(self, repo: WholeRepo, new: NewItem) -> CommitPlan: ...
