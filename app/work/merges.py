"""Signs that a task's pull request was merged, where no commit names the task."""

import re
from collections.abc import Iterable
from itertools import takewhile

from app.model.history import Commit, History
from app.work.work_files import WorkFiles, paths_brought_by

_PULL_REQUEST = re.compile(r"^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$")


def pull_request_of(commit: Commit) -> int | None:
    """The number of the pull request that its subject says it merged."""
    number = _PULL_REQUEST.search(commit.subject) if "#" in commit.message else None
    return int(number[1] or number[2]) if number else None


def merges_by_number(commits: Iterable[Commit]) -> dict[int, Commit]:
    return {number: commit for commit in commits if (number := pull_request_of(commit))}


def merged_no_work(history: History, files: WorkFiles, commit: Commit) -> bool:
    """Whether the pull request that was merged as this commit changed only tasks and plans.

    After a rebase it is the last of several, which the forge committed within the same second.
    """
    earlier = history.before(commit)
    rebased = takewhile(lambda each: each.timestamp == commit.timestamp, earlier if len(commit.parents) < 2 else ())
    paths = [path for each in (commit, *rebased) for path in paths_brought_by(history, each)]
    return bool(paths) and not files.among(paths, on_its_branch=True)
