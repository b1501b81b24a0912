"""A branch's past as plain data: its commits, what each changed, and which came before which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property


@dataclass(frozen=True, slots=True)
class Commit:
    id: str
    parents: tuple[str, ...] = field(repr=False)
    timestamp: int = field(repr=False)
    author: str = field(repr=False)
    message: str = field(repr=False)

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
    """One file in one commit. `old` is None if it was added, and `new` if it was deleted."""

    commit: Commit
    old: str | None
    new: str | None
    old_blob: str = field(repr=False)
    new_blob: str = field(repr=False)
    likeness: int = field(repr=False)
    """For a move, the percentage of the content that git found unchanged."""


Log = Mapping[str, tuple[Commit, tuple[Change, ...]]]


class History:
    """Changes are given oldest first, in the order in which they reached the branch."""

    def __init__(self, tip: str, log: Log, *, is_complete: bool) -> None:
        self.tip = tip
        self.log = log
        self.is_complete = is_complete
        self._mainline = self._first_parents()
        self._landed: dict[str, int] = {}
        self.commits = [commit for position in range(len(self._mainline)) for commit in self._land(position)]
        self._by_path: dict[str, list[Change]] = defaultdict(list)
        for commit in self.commits:
            for change in log[commit.id][1]:
                for path in {change.old, change.new}:
                    if path is not None:
                        self._by_path[path].append(change)

    def _first_parents(self) -> list[str]:
        line = [self.tip]
        while parents := self.log[line[-1]][0].parents:
            line.append(parents[0])
        return line[::-1]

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

    @property
    def paths(self) -> Iterable[str]:
        """Every path that has ever held a file."""
        return self._by_path.keys()

    def touching(self, path: str) -> list[Change]:
        return self._by_path.get(path, [])

    def versions(self, path: str) -> tuple[Change, ...]:
        """Every change that gave this file content, under its earlier names too."""
        found: list[Change] = []
        changes = self.touching(path)
        while arrivals := [c for c in changes if c.new == path and c.old != path]:
            found = [change for change in changes if change.new == path] + found
            first = arrivals[0]
            if first.old is None:
                break
            path = first.old
            changes = [c for c in self.touching(path) if self.precedes(c.commit, first.commit)]
        return tuple(found)

    def departures_under(self, directory: str) -> tuple[Change, ...]:
        """The moves and deletions of files that were anywhere below a directory."""
        return tuple(self._departures_by_directory.get(directory, ()))

    @cached_property
    def _departures_by_directory(self) -> dict[str, list[Change]]:
        found: dict[str, list[Change]] = defaultdict(list)
        for commit in self.commits:
            for change in self.changes_in(commit):
                directory = change.old if change.old and change.old != change.new else ""
                while directory := directory.rpartition("/")[0]:
                    found[directory].append(change)
        return found
