"""A branch's past as plain data: its commits, what each changed, and which came before which."""

import posixpath
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from app.model.log import PENDING, BranchLog, Change, Commit, Log, PackedEntries
from app.model.moves import Moves

__all__ = ["NO_GAPS", "PENDING", "Change", "Commit", "Gaps", "History", "Log", "PackedHistory"]

_NEIGHBOURS_EACH_WAY = 20
_KEPT_ANCESTRIES = 200
_NUMBER_BITS = 24
_IS_AN_EDIT = 1 << (_NUMBER_BITS - 1)


class Gaps(NamedTuple):
    """What a clone lacks of the past."""

    cuts: frozenset[str] = frozenset()
    """The commits whose parents a shallow clone lacks. Each seems to add every file."""
    missing: frozenset[str] = frozenset()
    """Blobs that could not be had."""


NO_GAPS = Gaps()


_Index = dict[str, tuple[int, ...]]
"""Changes in order. Each is its commit's position, followed by `_NUMBER_BITS` for its place in that commit.

The highest of those bits marks an edit, which can so be passed over without being unpacked.
"""


class PackedHistory(NamedTuple):
    """A history with no cuts, as strings, numbers and bytes, which load far more quickly than objects."""

    mainline: list[str]
    landed: dict[str, int]
    by_path: _Index
    departures: _Index
    entries: PackedEntries
    missing: frozenset[str]


class History:
    """Changes are given oldest first, in the order in which they reached the branch."""

    def __init__(self, tip: str, log: Log, gaps: Gaps = NO_GAPS, *, earlier: "History | None" = None) -> None:
        """`log` need not repeat an `earlier` history, whose work is carried over as far as the two agree."""
        self._landed: dict[str, int] = {}
        """For each commit in order, the place on the mainline at which it reached the branch."""
        self.log: BranchLog = earlier.log.extended(self._landed, log) if earlier else BranchLog(self._landed, log)
        self._mainline: list[str] = []
        self._by_path: _Index = {}
        self._departures: _Index = {}
        added, fork = [], tip
        while fork and not (earlier and earlier._is_on_mainline(fork)):
            added.append(fork)
            fork = next(iter(self.log.commit(fork).parents), "")
        if earlier and fork:
            self._carry_over(earlier, fork)
        self._add(reversed(added))
        self._finish(gaps)

    @classmethod
    def unpacked(cls, packed: PackedHistory) -> "History":
        history = cls.__new__(cls)
        history._mainline, history._landed, history._by_path, history._departures, entries, missing = packed
        history.log = BranchLog.unpacked(history._landed, entries)
        history._finish(Gaps(missing=missing))
        return history

    def packed(self) -> PackedHistory:
        indexes = (self._landed, self._by_path, self._departures)
        return PackedHistory(self._mainline, *indexes, self.log.packed(), self.gaps.missing)

    def _carry_over(self, earlier: "History", fork: str) -> None:
        self._mainline = earlier._mainline[: earlier._landed[fork] + 1]
        if fork == earlier.tip:
            self._landed |= earlier._landed
            self._by_path, self._departures = earlier._by_path, earlier._departures
        else:
            count = earlier._order.index(fork) + 1
            self._landed.update(islice(earlier._landed.items(), count))
            self._by_path, self._departures = _cut(earlier._by_path, count), _cut(earlier._departures, count)

    def _add(self, mainline: Iterable[str]) -> None:
        touches, departures = defaultdict(list), defaultdict(list)
        for commit_id in mainline:
            self._mainline.append(commit_id)
            for commit in self._land(len(self._mainline) - 1):
                for key, change in enumerate(self.changes_in(commit), (len(self._landed) - 1) << _NUMBER_BITS):
                    if change.new is not None:
                        touches[change.new].append(key | _IS_AN_EDIT if change.old == change.new else key)
                    if change.old is not None and change.old != change.new:
                        touches[change.old].append(key)
                        for directory in _above(change.old):
                            departures[directory].append(key)
        self._by_path, self._departures = _extended(self._by_path, touches), _extended(self._departures, departures)

    def _finish(self, gaps: Gaps) -> None:
        self.tip = self._mainline[-1]
        self.gaps = gaps
        self.cuts = tuple(self.log.commit(commit) for commit in sorted(gaps.cuts) if commit in self._landed)
        self.is_complete = not self.cuts and not gaps.missing
        self._order = list(self._landed)
        self._touching: dict[str, tuple[Change, ...]] = {}
        self._departed: dict[str, tuple[Change, ...]] = {}
        self._moves: dict[str, Moves] = {}
        self._jumps: dict[tuple[str, str, int], dict[int, int]] = {}
        self._ancestries: dict[str, tuple[int, set[str]]] = {}

    def _is_on_mainline(self, commit_id: str) -> bool:
        return commit_id in self._landed and self._mainline[self._landed[commit_id]] == commit_id

    @cached_property
    def commits(self) -> list[Commit]:
        return list(map(self.log.commit, self._order))

    def before(self, commit: Commit) -> Iterator[Commit]:
        """The earlier `commits`, newest first. Only those that are taken are unpacked."""
        return (self.log.commit(self._order[position]) for position in reversed(range(self.position(commit))))

    def since(self, earlier: "History") -> list[Commit] | None:
        """The commits that were added to an earlier history; None if this is not that one and more."""
        return self.commits_after(earlier.tip) if earlier.is_complete else None

    def commits_after(self, old_tip: str) -> list[Commit] | None:
        """The same, of the complete history that ended at that commit."""
        if not (self.is_complete and self._is_on_mainline(old_tip)):
            return None
        return [self.log.commit(each) for each in takewhile(old_tip.__ne__, reversed(self._order))][::-1]

    def _land(self, position: int) -> Iterator[Commit]:
        """Adds the commits that one mainline commit brought to the branch, parents before children."""
        stack = [self._mainline[position]]
        while stack:
            commit = self.log.commit(stack[-1])
            if unseen := [parent for parent in commit.parents if parent not in self._landed]:
                stack.append(unseen[0])
            else:
                self._landed[stack.pop()] = position
                yield commit

    def landing(self, commit_id: str) -> Commit | None:
        """The merge that brought a commit to the branch, or the commit itself; None if it is not on it."""
        position = self._landed.get(commit_id)
        return None if position is None else self.log.commit(self._mainline[position])

    def position(self, commit: Commit) -> int:
        """Its place in `commits`."""
        return self._positions[commit.id]

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {commit_id: position for position, commit_id in enumerate(self._order)}

    def precedes(self, earlier: Commit, later: Commit) -> bool:
        """Whether `earlier` is a proper ancestor of `later`."""
        landed = self._landed[earlier.id]
        if landed > self._landed[later.id] or earlier.id == later.id:
            return False
        reach, others = self._ancestry(later.id)
        return landed <= reach or earlier.id in others

    def _ancestry(self, commit_id: str) -> tuple[int, set[str]]:
        """The last place on the mainline that a commit descends from or is, and its ancestors that landed later."""
        if self._is_on_mainline(commit_id):
            return self._landed[commit_id], set()
        if known := self._ancestries.get(commit_id):
            return known
        reach, others, stack = -1, set(), [commit_id]
        while stack:
            current = stack.pop()
            if self._is_on_mainline(current):
                reach = max(reach, self._landed[current])
            elif self._landed[current] > reach and current not in others:
                others.add(current)
                stack += self.log.commit(current).parents
        if len(self._ancestries) >= _KEPT_ANCESTRIES:
            self._ancestries = {}
        self._ancestries[commit_id] = reach, others
        return reach, others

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
        if path in self._by_path and path not in self._touching:
            self._touching[path] = self._changes_at(self._by_path[path])
        return self._touching.get(path, ())

    def arrivals_and_departures(self, path: str) -> tuple[Change, ...]:
        return self._changes_at(key for key in self._by_path.get(path, ()) if not key & _IS_AN_EDIT)

    def _changes_at(self, keys: Iterable[int]) -> tuple[Change, ...]:
        return tuple(self.log.change(self._order[key >> _NUMBER_BITS], key % _IS_AN_EDIT) for key in keys)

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
        if directory in self._departures and directory not in self._departed:
            self._departed[directory] = self._changes_at(self._departures[directory])
        return self._departed.get(directory, ())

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


def _extended(index: _Index, added: dict[str, list[int]]) -> _Index:
    return index | {name: (*index.get(name, ()), *keys) for name, keys in added.items()} if added else index


def _cut(index: _Index, count: int) -> _Index:
    """As it was after so many commits."""
    end = count << _NUMBER_BITS
    return {name: keys[: bisect_left(keys, end)] for name, keys in index.items() if keys[0] < end}


def _kinds(path: str) -> tuple[str, str]:
    """A file's name and its extension, each as a pattern."""
    return "*/" + posixpath.basename(path), "*" + posixpath.splitext(path)[1]


def _above(path: str | None) -> Iterator[str]:
    while path := (path or "").rpartition("/")[0]:
        yield path
