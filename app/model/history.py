"""A branch's past as plain data: its commits, what each changed, and which came before which."""

import posixpath
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from app.model.moves import Moves

_NEIGHBOURS_EACH_WAY = 20

PENDING = "pending"
"""The id of the commit that staged or uncommitted changes would make."""


@dataclass(frozen=True, slots=True)
class Commit:
    id: str
    parents: tuple[str, ...] = field(repr=False)
    timestamp: int = field(repr=False)
    author: str = field(repr=False)
    message: str = field(repr=False)
    authored: int = field(default=0, repr=False)
    """A cherry-pick or a rebase keeps this time, and gives a new `timestamp`."""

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


@dataclass(frozen=True, slots=True)
class Change:
    """One file in one commit. `old` is None if it was added, and `new` if it was deleted. A submodule has no blobs."""

    commit: Commit
    old: str | None
    new: str | None
    old_blob: str = field(repr=False)
    new_blob: str = field(repr=False)
    likeness: int = field(repr=False)
    """For a move, the percentage of the content that git found unchanged."""
    is_unsure: bool = field(default=False, repr=False)
    """The clone lacks a file that git would have to compare, to tell where this one went."""


class Gaps(NamedTuple):
    """What a clone lacks of the past."""

    cuts: frozenset[str] = frozenset()
    """The commits whose parents a shallow clone lacks. Each seems to add every file."""
    missing: frozenset[str] = frozenset()
    """Blobs that could not be had."""


NO_GAPS = Gaps()


Log = Mapping[str, tuple[Commit, tuple[Change, ...]]]
_Index = dict[str, tuple[Change, ...]]


class History:
    """Changes are given oldest first, in the order in which they reached the branch."""

    def __init__(self, tip: str, log: Log, gaps: Gaps = NO_GAPS, *, earlier: "History | None" = None) -> None:
        """If the tip only adds to an `earlier` history, that one's work is carried over."""
        self.tip = tip
        self.log = log
        self.gaps = gaps
        self._moves: dict[str, Moves] = {}
        self._jumps: dict[tuple[str, str, int], dict[int, int]] = {}
        added = self._first_parents(stop_at=earlier.tip if earlier else None)
        base = earlier if earlier and (not added or log[added[0]][0].parents) else None
        self._mainline: list[str] = [*(base._mainline if base else ()), *added]
        self._landed: dict[str, int] = dict(base._landed) if base else {}
        positions = range(len(self._mainline) - len(added), len(self._mainline))
        new_commits = [commit for position in positions for commit in self._land(position)]
        self.commits: list[Commit] = [*(base.commits if base else ()), *new_commits]
        changes = [change for commit in new_commits for change in log[commit.id][1]]
        touches = ((path, change) for change in changes for path in {change.old, change.new} if path is not None)
        self._by_path: _Index = _extended(base._by_path if base else {}, touches)
        departures = ((each, change) for change in changes if change.old != change.new for each in _above(change.old))
        self._departures: _Index = _extended(base._departures if base else {}, departures)
        self.cuts = tuple(log[commit][0] for commit in sorted(gaps.cuts) if commit in self._landed)
        self.is_complete = not self.cuts and not gaps.missing

    def _first_parents(self, stop_at: str | None) -> list[str]:
        line = []
        current: str | None = self.tip
        while current and current != stop_at:
            line.append(current)
            current = next(iter(self.log[current][0].parents), None)
        return line[::-1]

    def since(self, earlier: "History") -> list[Commit] | None:
        """The commits that were added to an earlier history; None if this is not that one and more."""
        length = len(earlier._mainline)
        goes_on = self._mainline[length - 1 : length] == [earlier.tip] and self.is_complete and earlier.is_complete
        return self.commits[len(earlier.commits) :] if goes_on else None

    def _land(self, position: int) -> list[Commit]:
        """The commits that one mainline commit brought to the branch, parents before children."""
        landed = []
        stack = [self._mainline[position]]
        while stack:
            commit = self.log[stack[-1]][0]
            if unseen := [parent for parent in commit.parents if parent not in self._landed]:
                stack.append(unseen[0])
            else:
                self._landed[stack.pop()] = position
                landed.append(commit)
        return landed

    def landing(self, commit_id: str) -> Commit | None:
        """The merge that brought a commit to the branch, or the commit itself; None if it is not on it."""
        position = self._landed.get(commit_id)
        return None if position is None else self.log[self._mainline[position]][0]

    def position(self, commit: Commit) -> int:
        """Its place in `commits`."""
        return self._positions[commit.id]

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {commit.id: position for position, commit in enumerate(self.commits)}

    def precedes(self, earlier: Commit, later: Commit) -> bool:
        """Whether `earlier` is a proper ancestor of `later`."""
        floor = self._landed[earlier.id]
        stack, seen = list(later.parents), set()
        while stack:
            current = stack.pop()
            position = self._landed[current]
            if position < floor or current in seen:
                continue
            if current in (earlier.id, self._mainline[position]):
                return True
            seen.add(current)
            stack += self.log[current][0].parents
        return False

    def changes_in(self, commit: Commit) -> tuple[Change, ...]:
        return self.log[commit.id][1]

    def moves_in(self, commit: Commit) -> Moves:
        if commit.id not in self._moves:
            self._moves[commit.id] = Moves(self.changes_in(commit))
        return self._moves[commit.id]

    @property
    def paths(self) -> Iterable[str]:
        """Every path that has ever held a file."""
        return self._by_path.keys()

    def touching(self, path: str) -> Sequence[Change]:
        return self._by_path.get(path, ())

    def versions(self, path: str, traced: Callable[[Change], Change] | None = None) -> tuple[Change, ...]:
        """Every change that gave this file content, under its earlier names too.

        `traced` may correct git's idea of where the file came from, in the change that brought it.
        """
        found: list[Change] = []
        changes = self.touching(path)
        while arrivals := [c for c in changes if c.new == path and c.old != path]:
            first = traced(arrivals[0]) if traced else arrivals[0]
            found = [first if change is arrivals[0] else change for change in changes if change.new == path] + found
            if first.old is None:
                break
            path = first.old
            changes = [c for c in self.touching(path) if self.precedes(c.commit, first.commit)]
        return tuple(found)

    def departures_under(self, directory: str) -> tuple[Change, ...]:
        """The moves and deletions of files that were anywhere below a directory."""
        return self._departures.get(directory, ())

    def neighbours(self, move: Change) -> dict[str, str]:
        """Blobs by path, at the time of a move, of the nearest files with the same name or extension as either end."""
        found: dict[str, str] = {}
        for end in filter(None, (move.old, move.new)):
            for kind in _kinds(end):
                middle = bisect_left(self._by_kind[kind], end)
                for start, step in ((middle - 1, -1), (middle, 1)):
                    present = self._files_met_by(move.commit, kind, start, step)
                    others = ((path, blob) for path, blob in present if path not in (move.old, move.new))
                    found.update(islice(others, _NEIGHBOURS_EACH_WAY))
        return {path: blob for path, blob in found.items() if blob not in self.gaps.missing}

    def _files_met_by(self, commit: Commit, kind: str, index: int, step: int) -> Iterator[tuple[str, str]]:
        """Outwards from one place in `_by_kind`. A run of paths that held no file is crossed once, and then jumped."""
        paths, jumps = self._by_kind[kind], self._jumps.setdefault((commit.id, kind, step), {})
        crossed = []
        while 0 <= index < len(paths):
            if index in jumps or not (blob := self._blob_met_by(commit, paths[index])):
                crossed.append(index)
                index = jumps.get(index, index + step)
            else:
                jumps |= dict.fromkeys(crossed, index)
                yield paths[index], blob
                crossed, index = [], index + step
        jumps |= dict.fromkeys(crossed, index)

    @cached_property
    def _by_kind(self) -> dict[str, list[str]]:
        """Sorted, so that paths which are near in the tree are near in the list."""
        found = defaultdict(list)
        for path in sorted(self._by_path):
            for kind in _kinds(path):
                found[kind].append(path)
        return found

    def _blob_met_by(self, commit: Commit, path: str) -> str:
        """The file as the commit found it, or else as the commit added it; empty if there was none."""
        for change in reversed(self.touching(path)):
            if change.commit is commit:
                if change.old is None:
                    return change.new_blob
                return change.old_blob if change.old == path else ""
            if self.precedes(change.commit, commit):
                return change.new_blob if change.new == path else ""
        return ""


def _extended(index: _Index, entries: Iterable[tuple[str, Change]]) -> _Index:
    added = defaultdict(list)
    for key, change in entries:
        added[key].append(change)
    return index | {key: (*index.get(key, ()), *changes) for key, changes in added.items()}


def _kinds(path: str) -> tuple[str, str]:
    """A file's name and its extension, each as a pattern."""
    return "*/" + posixpath.basename(path), "*" + posixpath.splitext(path)[1]


def _above(path: str | None) -> Iterator[str]:
    while path := (path or "").rpartition("/")[0]:
        yield path
