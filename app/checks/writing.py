"""When a task named a path, by the clock. A cherry-pick, a rebase or a squash puts its commit later than that."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from app.checks.path_history import files_once_at
from app.checks.view import RepoView
from app.model.history import Commit

DATE_DOUBT = "only the dates show that the task was written before the move"

_SQUASHED_DATE = re.compile(r"^commit [0-9a-f]{40,}\n(?:Merge: .*\n)?Author: .*\nDate: +(.+)$", re.MULTILINE)
_ONE_REBASE = 60
"""In seconds. Commits that were made again this close together were rebased together."""


class Writing(NamedTuple):
    moment: float
    """In seconds since the epoch."""
    committed: float

    @classmethod
    def of(cls, commit: Commit | None, created: str = "") -> "Writing":
        """`created` is the date that the task gives, if this commit is its first. None is a commit yet to come."""
        committed = commit.timestamp if commit else datetime.now(UTC).timestamp()
        by_git = (commit.authored, *_squashed_moments(commit)) if commit else ()
        return cls(min((committed, *by_git, *_end_of(created))), committed)

    def saw(self, repo: RepoView, path: str) -> bool:
        """Whether a path was there at that moment, if that was before the commit."""
        return self.moment < self.committed and any(self._saw_file(repo, file) for file in files_once_at(repo, path))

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
