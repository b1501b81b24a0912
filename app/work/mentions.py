"""The target branch's commits, by the tasks that they name and by the commits that they revert."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app import trailers
from app.formats.workflow import Workflow
from app.model.history import Commit
from app.work.commit_messages import reverted_by, tasks_merged_by


class Mentions(NamedTuple):
    by_name: Mapping[str, Sequence[Commit]]
    """Oldest first. Our own commits are left out."""
    reverts: Mapping[str, Sequence[Commit]]

    def with_commits(self, added: Iterable[Commit], workflow: Workflow) -> "Mentions":
        named, reverts = defaultdict(list), defaultdict(list)
        for commit in added:
            names = workflow.tasks_in_message(commit.message) | tasks_merged_by(commit, workflow)
            for name in names if names and is_by_others(commit) else ():
                named[name].append(commit)
            for reverted in reverted_by(commit):
                reverts[reverted].append(commit)
        return Mentions(_extended(self.by_name, named), _extended(self.reverts, reverts))

    def is_reverted(self, commit: Commit) -> bool:
        """Whether the commit is reverted, and that revert has not been reverted itself."""
        return any(not self.is_reverted(revert) for revert in self.reverts.get(commit.id, ()))


def _extended(known: Mapping[str, Sequence[Commit]], new: Mapping[str, list[Commit]]) -> dict[str, Sequence[Commit]]:
    return {**known, **{key: [*known.get(key, ()), *commits] for key, commits in new.items()}}


def is_by_others(commit: Commit) -> bool:
    """Whether taskmend did not make the commit. Ours are no work: recovering a subtask is no sign of life."""
    return commit.trailer(trailers.PROPOSAL) is None
