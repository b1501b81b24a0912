"""Which task a file holds, whatever its id and its name have been.

A task's identity is the path at which it was first committed. No commit id is part of it, so it outlasts a rebase, and
every clone works out the same one. A later task at the same path gets a number after it.
"""

import re
from typing import NamedTuple

from app.model.history import Change, Commit
from app.snapshot.lineage import Lineage
from app.snapshot.snapshot import Snapshot


class Life(NamedTuple):
    """One task's past on the branch, without that of any other task that had its id or its path."""

    names: list[str]
    """One for each path that it has had, oldest first."""
    changes: list[Change]
    """Those that gave it content, oldest first."""

    @property
    def identity(self) -> str:
        return self.names[0]


class _Stay(NamedTuple):
    """The time that one task spent at one path."""

    number: int
    """How many stays that path had seen before."""
    changes: list[Change]
    has_left: bool = False


class Lives:
    """The lives of a branch's tasks. One instance serves many, as it reads each commit only once."""

    def __init__(self, committed: Snapshot) -> None:
        self._snapshot = committed
        self._lineage = Lineage(committed.history, committed.format, committed.read, committed.tree.cache)
        self._added_blobs: dict[str, set[str]] = {}

    def of(self, path: str) -> Life:
        """The life of the task at that path. One that is not committed yet has no changes."""
        stay = self._last_stay(path, before=None)
        if path not in self._snapshot.tree.files:
            return Life([_name(path, stay.number + 1)], [])
        names, changes = [_name(path, stay.number)], stay.changes
        while stay.changes and (arrival := stay.changes[0]).old not in (None, path):
            path = arrival.old or path
            stay = self._last_stay(path, before=arrival.commit)
            names, changes = [_name(path, stay.number), *names], [*stay.changes, *changes]
        return Life(names, changes)

    def _last_stay(self, path: str, before: Commit | None) -> _Stay:
        stay, was_deleted = _Stay(-1, [], has_left=True), False
        for change in self._snapshot.history.touching(path):
            if before and not self._snapshot.precedes(change.commit, before):
                continue
            if change.new != path:
                stay, was_deleted = stay._replace(has_left=True), change.new is None
                continue
            if change.old == path:
                is_another = self._replaces_a_task(change)
            else:
                change = self._lineage.with_origin(change)
                is_restored = was_deleted and stay.changes and self._is_same_task(stay.changes[-1].new_blob, change)
                is_another = stay.has_left and not (change.old is None and is_restored)
            if is_another:
                stay = _Stay(stay.number + 1, [change])
            else:
                stay.changes.append(change)
                stay = stay._replace(has_left=stay.has_left and change.old == path)
        return stay

    def _replaces_a_task(self, edit: Change) -> bool:
        """Whether one commit moved a task away and put a new one at its path, which git shows as an edit and a copy."""
        commit = edit.commit
        if commit.id not in self._added_blobs:
            self._added_blobs[commit.id] = {each.new_blob for each in self._snapshot.changes_in(commit) if not each.old}
        return edit.old_blob in self._added_blobs[commit.id] and not self._is_same_task(edit.old_blob, edit)

    def _is_same_task(self, earlier_blob: str, later: Change) -> bool:
        read, path = self._snapshot.read, later.new or ""
        one, other = (self._snapshot.format.read_task(path, read(blob)) for blob in (earlier_blob, later.new_blob))
        return (one.title, one.created) == (other.title, other.created)


def first_path(identity: str) -> str:
    return re.sub(r"#\d+$", "", identity)


def _name(path: str, number: int) -> str:
    return f"{path}#{number + 1}" if number > 0 else path
