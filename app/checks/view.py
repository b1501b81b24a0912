"""All that a check may ask about a repository."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from app.model.history import Change, Commit
from app.model.moves import Moves
from app.model.task import TaskCard

if TYPE_CHECKING:
    from app.checks.format_checks import FormatChecks

Entry = Literal["file", "directory", "beyond"]
"""`beyond` is a path below a submodule or a symlink, where we cannot look."""


class RepoView(Protocol):
    """The indexer records these lookups with their answers, and checks a task again when one changes."""

    @property
    def format(self) -> "FormatChecks": ...

    def entry(self, path: str) -> Entry | None: ...

    def glob_matches(self, pattern: str) -> bool: ...

    def children(self, directory: str) -> tuple[str, ...]:
        """The paths directly inside a directory; "" is the root."""

    def namesakes(self, name: str) -> tuple[str, ...]:
        """Every file and directory whose own name is this one, once both are `folded`."""

    def paths_once_named(self, task_id: str) -> tuple[str, ...]:
        """The markdown files whose name's first word is this id, with those that have left the format's folders."""

    def blob(self, path: str) -> str | None: ...

    def is_ignored(self, path: str) -> bool: ...

    def code_has(self, word: str) -> bool:
        """Whether any file but a document holds this whole word, in its text or its path."""

    def cuts(self) -> tuple[Commit, ...]:
        """The commits before which a shallow clone has no history."""

    def lacks_objects(self) -> bool:
        """Whether some old files could not be had when the history was read."""

    def arrivals_and_departures(self, path: str) -> tuple[Change, ...]:
        """The changes that added, moved or deleted a file of this name, oldest first."""

    def departures_under(self, directory: str) -> tuple[Change, ...]: ...

    def versions(self, path: str) -> tuple[Change, ...]: ...

    def landing(self, commit_id: str) -> Commit | None: ...

    def tasks_named(self, name: str) -> tuple[TaskCard, ...]:
        """By id, basename or slug."""

    def creators(self, path: str) -> tuple[TaskCard, ...]:
        """Unfinished tasks that declare as new this path, a directory above it or a file below it."""

    def deleters(self, path: str) -> tuple[TaskCard, ...]:
        """Unfinished tasks that declare that they will delete this path."""

    def waits_on(self, task_path: str, other_path: str) -> bool:
        """Whether one unfinished task waits on another, directly or not."""

    def is_parent(self, task_path: str) -> bool:
        """Whether it has subtasks, not all of them dropped."""

    def uses_ready_label(self) -> bool:
        """Whether any task has a label such as `state:ready`."""

    # The answers below depend on object ids alone, so they never change.

    def read(self, blob: str) -> bytes: ...

    def read_at(self, commit: Commit, path: str) -> bytes | None:
        """A file as one commit has it; None if it has no such file."""

    def read_each(self, blobs: Sequence[str]) -> Iterator[bytes]: ...

    def file_with_word(self, commit: Commit, word: str) -> str:
        """For a word that the code now lacks: a file that held it in that commit, or empty. It is slow at first."""

    def neighbours(self, move: Change) -> Mapping[str, str]:
        """Blobs by path of the files around a move, as they were then."""

    def precedes(self, earlier: Commit, later: Commit) -> bool: ...

    def changes_in(self, commit: Commit) -> tuple[Change, ...]: ...

    def moves_in(self, commit: Commit) -> Moves: ...


def folded(name: str) -> str:
    """A name without the differences that people and file systems blur."""
    return unicodedata.normalize("NFC", name).casefold().replace("_", "-")
