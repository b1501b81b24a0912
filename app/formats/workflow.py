"""How work on a format's tasks shows in git: its branches, commit messages, leases and logs."""

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import Protocol

from app.model.leases import Lease
from app.model.runs import LogEvent, UnreadRun
from app.model.task import TaskCard


class LeaseScheme(Hashable, Protocol):
    """Each lease is a ref to a chain of commits, one for each heartbeat or change of phase."""

    namespace: str
    """The start of every ref that has to do with leases, with its last slash."""
    active: str
    archive: str
    state_file: str
    handoff_file: str
    """The note that a run leaves for the review. It links the pull request."""
    authority_variable: str
    """The environment variable that overrides `authority_in`."""

    def authority_in(self, settings_files: Iterable[bytes]) -> str:
        """The remote that holds the leases, or empty."""

    def read(self, ref: str, commit: str, state: bytes) -> Lease: ...

    def footer(self, lease: Lease, task: TaskCard) -> str | None:
        """The last line of a pull request's text, by which later runs find the lease."""


class OrchestratorLog(Protocol):
    path: str
    """From the checkout's root. Git ignores it."""

    def read(self, text: str) -> list[LogEvent]: ...

    def unread_runs(self, events: Iterable[LogEvent]) -> Iterable[UnreadRun]: ...


class Workflow(Protocol):
    """A task's *name* here is one of its `names_of`."""

    @property
    def settings_files(self) -> Sequence[str]:
        """The YAML files of the format's own tool that may hold `auto_define`. The first that does counts."""

    @property
    def has_skills(self) -> bool: ...

    @property
    def orchestrator_log(self) -> OrchestratorLog | None: ...

    @property
    def works_on_branches(self) -> bool:
        """Whether each attempt has its own branch, so that work reaches the target only once it is finished."""

    @property
    def ticks_show_progress(self) -> bool:
        """Whether acceptance criteria are ticked as they are met."""

    @property
    def id_pattern(self) -> re.Pattern[str]:
        """Finds each whole id in a text. `id_in` gives a match's name."""

    def names_of(self, task: TaskCard) -> set[str]:
        """What a branch, a worktree or a lease may call a task."""

    def id_in(self, name: str) -> str | None:
        """The task's name that a file's or a folder's name starts with, if it starts with an id."""

    def tasks_of_branch(self, branch: str) -> set[str]:
        """The names of the tasks whose work this branch holds."""

    def tasks_in_message(self, message: str) -> set[str]:
        """The names of the tasks that a commit's message names."""

    def is_blocked(self, task: TaskCard) -> bool:
        """Whether the status of a task that is under way says so."""

    def stated_block(self, raw: bytes) -> str:
        """What a run that gave up wrote into the task, or empty."""
