"""Answering a few questions about a long history without reading all of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from app.git.log import read_history
from app.git.path_log import bare_log, landing_of, read_path_log
from app.git.pending import Pending
from app.git.repository import Repository
from app.model.history import PENDING, Change, Commit, History, Log

T = TypeVar("T")

Histories = Callable[[str], History]
"""Gives the history of the pending commit, or of one of its parents."""

_MOST_WALKS = 3
_MOST_PATHS = 200


@dataclass
class _Paths:
    moved: set[str] = field(default_factory=set)
    """Files and directories, for what was added, moved or deleted there."""
    edited: set[str] = field(default_factory=set)
    """Those of them for which every version counts."""


class _PartialHistory(History):
    """A history that is right only about the paths that it was read for. It notes each path that it is asked about."""

    def __init__(self, repository: Repository, tip: str, log: Log, asked: _Paths) -> None:
        super().__init__(tip, log, repository.gaps())
        self._repository = repository
        self._asked = asked
        self._landings: dict[str, Commit] = {}
        self._surroundings: dict[str, History] = {}

    def touching(self, path: str) -> Sequence[Change]:
        self._asked.moved.add(path)
        return super().touching(path)

    def arrivals_and_departures(self, path: str) -> tuple[Change, ...]:
        self._asked.moved.add(path)
        return super().arrivals_and_departures(path)

    def departures_under(self, directory: str) -> tuple[Change, ...]:
        self._asked.moved.add(directory)
        return super().departures_under(directory)

    def versions(self, path: str, traced: Callable[[Change], Change] | None = None) -> tuple[Change, ...]:
        found = super().versions(path, traced)
        self._asked.edited |= {path, *(change.old for change in found if change.old)}
        return found

    def landing(self, commit_id: str) -> Commit | None:
        """The commit that brought this one to the branch. Git is asked, since this log may lack one side of a merge."""
        found = super().landing(commit_id)
        if found is None or found.is_pending:
            return found
        if commit_id not in self._landings:
            self._landings[commit_id] = landing_of(self._repository, commit_id, self._committed(self.tip))
        return self._landings[commit_id]

    def neighbours(self, move: Change) -> dict[str, str]:
        """A move's neighbours, from a history of two commits: one that adds every file of its parent, and the move."""
        commit = move.commit
        if commit.id not in self._surroundings:
            parent = Commit(commit.parents[0], (), 0, "", "")
            files = self._repository.files(commit.parents[0] if commit.is_pending else f"{commit.id}^")
            added = tuple(Change(parent, None, path, "", entry.blob, 0) for path, entry in files.items())
            log = {parent.id: (parent, added), commit.id: self.log[commit.id]}
            self._surroundings[commit.id] = History(commit.id, log, self.gaps)
        return self._surroundings[commit.id].neighbours(move)

    def _committed(self, tip: str) -> str:
        return self.log[tip][0].parents[0] if tip == PENDING else tip


def whole_histories(repository: Repository, pending: Pending, known: History | None = None) -> Histories:
    histories: dict[str, History] = {}
    log = {PENDING: pending.log_entry}
    first = None
    for parent in pending.commit.parents:
        histories[parent] = history = read_history(repository, parent, first or known)
        if first:
            log |= {commit: history.log[commit] for commit in history.log if commit not in first.log}
        first = first or history
    histories[PENDING] = History(PENDING, log, repository.gaps(), earlier=first)
    return histories.__getitem__


def no_past(pending: Pending) -> Histories:
    """A history in which nothing happened before the pending commit."""
    log = {**bare_log(dict.fromkeys(pending.commit.parents, ())), PENDING: pending.log_entry}
    return lambda tip: History(tip, log)


def with_enough_history(repository: Repository, pending: Pending, work: Callable[[Histories], T]) -> T:
    """Does the work again with more history until it asks about no path that was not read. It must only read."""
    read = _Paths()
    for _ in range(_MOST_WALKS + 1 if len(pending.commit.parents) == 1 else 0):
        # A partial clone fetches what the whole history needs in one batch, but would fetch a part piecemeal.
        # A shallow history is short, and a part of it may leave out the commit at which it is cut.
        if len(read.moved) > (0 if repository.promisor or repository.shallow_commits() else _MOST_PATHS):
            break
        log = {**read_path_log(repository, pending.commit.parents[0], read.moved, read.edited)}
        log[PENDING] = pending.log_entry
        asked = _Paths()
        result = work(partial(_PartialHistory, repository, log=log, asked=asked))
        if asked.moved <= read.moved and asked.edited <= read.edited:
            return result
        read = _Paths(read.moved | asked.moved, read.edited | asked.edited)
    return work(whole_histories(repository, pending))
