"""The target branch's commits, by the tasks that they name and by the commits that they revert."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app import trailers
from app.cache import Shelf
from app.formats.workflow import Workflow
from app.git.repository import Repository
from app.model.history import Commit
from app.snapshot.snapshot import Snapshot
from app.work.commit_messages import reverted_by, reverts, tasks_merged_by

WORTH_SAVING = 100
_SHORTEST_ID = 7
_Ids = Mapping[str, Sequence[str]]


class _Found(NamedTuple):
    """What was found in the history that ends at `tip`. Commits are given by id, oldest first."""

    tip: str
    by_name: _Ids
    reverts: _Ids
    """By the first digits of the commit that they revert."""


class Mentions:
    def __init__(self, repository: Repository, snapshot: Snapshot, earlier: "Mentions | None") -> None:
        """Only the messages that `earlier`, or else the cache, has not seen are read."""
        self._history = history = snapshot.history
        shelf = Shelf[_Found](repository.cache, "mentions", snapshot.format)
        known = earlier._found if earlier else shelf.get(repository.common_dir)
        added = history.commits_after(known.tip) if known else None
        if known is None or added is None:
            known, added = _Found("", {}, {}), history.commits
        self._found: _Found = _with_commits(known, added, snapshot.format.workflow)
        if history.is_complete and not earlier and len(added) >= WORTH_SAVING:
            shelf.put(repository.common_dir, self._found)

    def naming(self, name: str) -> list[Commit]:
        """The commits that name the task, oldest first. Our own are left out."""
        return list(map(self._history.log.commit, self._found.by_name.get(name, ())))

    def is_reverted(self, commit: Commit) -> bool:
        """Whether the commit is reverted, and that revert has not been reverted itself."""
        candidates = map(self._history.log.commit, self._found.reverts.get(commit.id[:_SHORTEST_ID], ()))
        later = (each for each in candidates if self._history.position(each) > self._history.position(commit))
        return any(reverts(each, commit) and not self.is_reverted(each) for each in later)


def _with_commits(known: _Found, added: Sequence[Commit], workflow: Workflow) -> _Found:
    if not added:
        return known
    named, reverting = defaultdict(list), defaultdict(list)
    for commit in added:
        names = tasks_named_by(commit, workflow)
        for name in names if names and is_by_others(commit) else ():
            named[name].append(commit.id)
        for reverted in reverted_by(commit):
            reverting[reverted[:_SHORTEST_ID]].append(commit.id)
    return _Found(added[-1].id, _extended(known.by_name, named), _extended(known.reverts, reverting))


def _extended(known: _Ids, new: _Ids) -> _Ids:
    return {**known, **{key: [*known.get(key, ()), *ids] for key, ids in new.items()}}


def tasks_named_by(commit: Commit, workflow: Workflow) -> set[str]:
    return workflow.tasks_in_message(commit.message) | tasks_merged_by(commit, workflow)


def is_by_others(commit: Commit) -> bool:
    """Whether taskmend did not make the commit. Our own commits only edit tasks, and so are no sign of work."""
    return commit.trailer(trailers.PROPOSAL) is None
