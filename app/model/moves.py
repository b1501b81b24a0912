"""What one commit added, moved and deleted, indexed so that a question about one file reads no others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING

from app.model.locations import parents, shared_ending

if TYPE_CHECKING:
    from app.model.history import Change

_MOST_TWINS = 20


class Moves:
    def __init__(self, changes: Iterable["Change"]) -> None:
        moves = [change for change in changes if change.old != change.new]
        self.departures = {change.old: change for change in moves if change.old}
        self.arrivals = {change.new: change for change in moves if change.new}

    @cached_property
    def filled_directories(self) -> set[str]:
        """Those below which a file arrived."""
        return {directory for path in self.arrivals for directory in parents(path)}

    def departures_under(self, directory: str) -> Sequence["Change"]:
        """The root is ""."""
        return self._by_directory.get(directory, ())

    @cached_property
    def _by_directory(self) -> dict[str, list["Change"]]:
        found = defaultdict(list)
        for path, change in self.departures.items():
            for directory in (*parents(path), ""):
                found[directory].append(change)
        return found

    def twins(self, move: "Change") -> list["Change"]:
        """Identical files that git could as well have paired, going by their names. Of very many, the first few."""
        old, new = move.old or "", move.new or ""
        fit = shared_ending(old, new)
        arrived = self._by_ending.get((True, move.new_blob, _ending(old, fit)), ())
        left = self._by_ending.get((False, move.old_blob, _ending(new, fit)), ())
        return list(dict.fromkeys(islice((each for each in chain(arrived, left) if each is not move), _MOST_TWINS)))

    @cached_property
    def _by_ending(self) -> dict[tuple[bool, str, tuple[str, ...]], list["Change"]]:
        """By whether the file arrived, its blob, and each ending of its path."""
        found = defaultdict(list)
        for has_arrived, side in ((True, self.arrivals), (False, self.departures)):
            for path, change in side.items():
                for ending in _endings(path):
                    found[has_arrived, change.new_blob if has_arrived else change.old_blob, ending].append(change)
        return found


def _ending(path: str, length: int) -> tuple[str, ...]:
    return tuple(path.split("/")[::-1][:length])


def _endings(path: str) -> Iterator[tuple[str, ...]]:
    return (_ending(path, length) for length in range(path.count("/") + 2))
