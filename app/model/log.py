"""Commits and their changes, and a packed form of them from which only what is asked for is unpacked."""

import marshal
import threading
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

PENDING = "pending"
"""The id of the commit that staged or uncommitted changes would make."""


class Commit(NamedTuple):
    id: str
    parents: tuple[str, ...]
    timestamp: int
    author: str
    message: str
    authored: int = 0
    """A cherry-pick or a rebase keeps this time, and gives a new `timestamp`."""

    def __repr__(self) -> str:
        return f"Commit(id={self.id!r})"

    @property
    def is_pending(self) -> bool:
        return self.id == PENDING

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0]

    @property
    def moment(self) -> datetime:
        return datetime.fromtimestamp(self.timestamp, UTC)

    @property
    def day(self) -> date:
        return self.moment.date()

    def trailer(self, key: str) -> str | None:
        """Read from the last paragraph alone, so that quoted text cannot pose as one."""
        lines = self.message.strip().rpartition("\n\n")[2].split("\n")
        return next((line.partition(": ")[2] for line in lines if line.startswith(key + ": ")), None)


class Change(NamedTuple):
    """One file in one commit. `old` is None if it was added, and `new` if it was deleted. A submodule has no blobs."""

    commit: Commit
    old: str | None
    new: str | None
    old_blob: str
    new_blob: str
    likeness: int
    """For a move, the percentage of the content that git found unchanged."""
    is_unsure: bool = False
    """The clone lacks a file that git would have to compare, to tell where this one went."""

    def __repr__(self) -> str:
        return f"Change(commit={self.commit!r}, old={self.old!r}, new={self.new!r})"


Entry = tuple[Commit, tuple[Change, ...]]
Log = Mapping[str, Entry]
PackedEntries = dict[str, tuple[bytes, bytes]]


class _Packed:
    """Each commit and change is made once, whichever thread asks, as callers compare them with `is`."""

    def __init__(self, entries: PackedEntries) -> None:
        self.entries = entries
        self._commits: dict[str, Commit] = {}
        self._rows: dict[str, list[tuple[Any, ...] | Change]] = {}
        """By commit. A change takes its row's place once it is asked for."""
        self._lock = threading.Lock()
        self._whole: dict[str, Entry] = {}

    def commit(self, commit_id: str) -> Commit:
        known = self._commits.get(commit_id)
        return known or self._commits.setdefault(
            commit_id, Commit(commit_id, *marshal.loads(self.entries[commit_id][0]))
        )

    def change(self, commit_id: str, number: int) -> Change:
        rows = self._rows_of(commit_id)
        with self._lock:
            if not isinstance(row := rows[number], Change):
                rows[number] = row = Change(self.commit(commit_id), *row)
            return row

    def entry(self, commit_id: str) -> Entry:
        if commit_id not in self._whole:
            changes = tuple(self.change(commit_id, number) for number in range(len(self._rows_of(commit_id))))
            self._whole[commit_id] = self.commit(commit_id), changes
        return self._whole[commit_id]

    def _rows_of(self, commit_id: str) -> list[tuple[Any, ...] | Change]:
        return self._rows.get(commit_id) or self._rows.setdefault(commit_id, marshal.loads(self.entries[commit_id][1]))


class BranchLog(Log):
    """The log of one branch. It may know more commits than `ids`, but only those are in it."""

    def __init__(self, ids: Collection[str], read: Log, packed: _Packed | None = None) -> None:
        self._ids = ids
        self._read = read
        self._packed = packed or _Packed({})

    @classmethod
    def unpacked(cls, ids: Collection[str], entries: PackedEntries) -> "BranchLog":
        return cls(ids, {}, _Packed(entries))

    def packed(self) -> PackedEntries:
        return {each: self._packed.entries.get(each) or _pack(*self._read[each]) for each in self._ids}

    def extended(self, ids: Collection[str], more: Log) -> "BranchLog":
        """A commit that is known already stays the same object."""
        new = {each: entry for each, entry in more.items() if each not in self._packed.entries}
        return BranchLog(ids, new | dict(self._read), self._packed)

    def commit(self, commit_id: str) -> Commit:
        entry = self._read.get(commit_id)
        return entry[0] if entry else self._packed.commit(commit_id)

    def change(self, commit_id: str, number: int) -> Change:
        entry = self._read.get(commit_id)
        return entry[1][number] if entry else self._packed.change(commit_id, number)

    def __getitem__(self, commit_id: str) -> Entry:
        if commit_id not in self._ids:
            raise KeyError(commit_id)
        return self._read.get(commit_id) or self._packed.entry(commit_id)

    def __contains__(self, commit_id: object) -> bool:
        return commit_id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


def _pack(commit: Commit, changes: tuple[Change, ...]) -> tuple[bytes, bytes]:
    """All but the commit's id, under which the entry is kept."""
    return marshal.dumps(commit[1:]), marshal.dumps([change[1:] for change in changes])
