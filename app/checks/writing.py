"""When a task named a path, by the clock. A cherry-pick, a rebase or a squash puts its commit later than that."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from app.checks.path_history import files_once_at
from app.checks.view import RepoView
from app.model.history import Commit
from app.patterns import lazy_pattern

DATE_DOUBT = "only the dates show that the task was written before the move"
BRANCH_DOUBT = "the task may have been written on a branch that lacked the move"

_SQUASHED_DATE = lazy_pattern(r"^commit [0-9a-f]{40,}\n(?:Merge: .*\n)?Author: .*\nDate: +(.+)$", re.MULTILINE)
_ONE_REBASE = 60
"""In seconds. Commits that were made again this close together were rebased together."""
_BRANCH_LAG = timedelta(days=30).total_seconds()
"""How far behind a branch is taken to have been. A rebase or a squash leaves no record of where it began."""
SQUASHED_BY_A_FORGE = lazy_pattern(r"\([#!]\d+\)$")


class Writing(NamedTuple):
    moment: float
    """In seconds since the epoch."""
    committed: float
    is_replayed: bool
    """Whether git shows that the text was first committed somewhere else."""

    @classmethod
    def of(cls, commit: Commit | None, created: str = "") -> "Writing":
        """`created` is the date that the task gives, if this commit is its first. None is a commit yet to come."""
        committed = commit.timestamp if commit else datetime.now(UTC).timestamp()
        by_git = (commit.authored, *_squashed_moments(commit)) if commit else ()
        return cls(min((committed, *by_git, *_end_of(created))), committed, bool(commit and _is_replayed(commit)))

    def saw(self, repo: RepoView, path: str) -> bool:
        """Whether a path was there at that moment, if that was before the commit."""
        return self.moment < self.committed and any(self._saw_file(repo, file) for file in files_once_at(repo, path))

    def may_have_seen(self, repo: RepoView, path: str) -> bool:
        """Whether a path went so shortly before that moment that a branch may still have had it."""
        changes = ((file, c) for file in files_once_at(repo, path) for c in repo.arrivals_and_departures(file)[-1:])
        departures = (change.commit for file, change in changes if change.new != file)
        return self.is_replayed and any(map(self._may_have_missed, departures))

    def _may_have_missed(self, other: Commit) -> bool:
        is_own = other.authored < other.timestamp and abs(self.committed - other.timestamp) < _ONE_REBASE
        return not is_own and 0 <= self.moment - other.timestamp <= _BRANCH_LAG

    def _saw_file(self, repo: RepoView, path: str) -> bool:
        earlier = [
            change
            for change in repo.arrivals_and_departures(path)
            if (change.commit.authored <= self.moment if change.new == path else self._is_after(change.commit))
        ]
        return bool(earlier) and earlier[-1].new == path

    def _is_after(self, other: Commit) -> bool:
        is_rebased_with_it = abs(self.committed - other.timestamp) < _ONE_REBASE
        return (other.authored if is_rebased_with_it else other.timestamp) < self.moment


def _is_replayed(commit: Commit) -> bool:
    is_squashed = _SQUASHED_DATE.search(commit.message) or SQUASHED_BY_A_FORGE.search(commit.subject)
    return commit.authored < commit.timestamp or bool(is_squashed)


def _squashed_moments(commit: Commit) -> Iterator[float]:
    """`git merge --squash` lists the commits that it joins."""
    for date in _SQUASHED_DATE.findall(commit.message):
        with suppress(ValueError):
            yield datetime.strptime(date, "%a %b %d %H:%M:%S %Y %z").timestamp()


def _end_of(date: str) -> Iterator[float]:
    """The last moment that a day, or a day and a minute, can mean. With no zone it is in UTC."""
    with suppress(ValueError, OverflowError):
        start = datetime.fromisoformat(date)
        length = timedelta(days=1) if len(date) <= len("YYYY-MM-DD") else timedelta(minutes=1)
        yield (start.replace(tzinfo=start.tzinfo or UTC) + length).timestamp()
