"""What git says of the work on any task, in one state of a repository."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from app import trailers
from app.git.branches import BranchCommit, branches_by_task, commits_beyond, is_work_branch
from app.git.leases import leases_in
from app.git.repository import Repository
from app.model.history import Commit, History
from app.model.leases import Lease, leases_on
from app.model.task import TaskCard
from app.snapshot.repo_state import RepoState
from app.snapshot.snapshot import Snapshot


class _Mentions(NamedTuple):
    history: History
    by_name: Mapping[str, Sequence[Commit]]


class Work:
    """Each kind of evidence is read for all tasks at once, on first use, so asking about one task is a lookup.

    It checks no task and reads no clock. Whatever it reads must be part of `RepoState.digest`, or the stored blockers
    would not follow it.
    """

    def __init__(
        self, repository: Repository, snapshot: Snapshot, refs: Mapping[str, str], earlier: "Work | None" = None
    ) -> None:
        """With `earlier`, only the commits that the target branch has gained since are read."""
        self.repository = repository
        self.snapshot = snapshot
        self.refs = refs
        self.leases = leases_in(repository, snapshot.format.leases, refs)
        self._workflow = snapshot.format.workflow
        is_same_format = earlier is not None and earlier.snapshot.format == snapshot.format
        self._mentions: _Mentions | None = earlier._mentions if earlier and is_same_format else None

    @classmethod
    def of(cls, state: RepoState, earlier: "Work | None" = None) -> "Work":
        return cls(state.branch.repository, state.committed, state.refs, earlier)

    def leases_on(self, card: TaskCard) -> list[Lease]:
        """Expired ones too."""
        names = sorted({card.basename, *self._workflow.names_of(card)}) if self.leases else ()
        return leases_on(card, (lease for name in names for lease in self._leases.get(name, ())))

    def branches_of(self, card: TaskCard) -> dict[str, str]:
        """The tips, by ref, of the local and remote branches that are named for the task."""
        return {ref: tip for name in self._workflow.names_of(card) for ref, tip in self._branches.get(name, {}).items()}

    def commits_naming(self, card: TaskCard) -> list[Commit]:
        """The target branch's commits whose message names the task, oldest first. Our own are left out."""
        if self._mentions is None or self._mentions.history is not self.snapshot.history:
            self._mentions = self._read_mentions(self._mentions)
        return [commit for name in self._workflow.names_of(card) for commit in self._mentions.by_name.get(name, ())]

    def unmerged_commits_about(self, card: TaskCard) -> list[BranchCommit]:
        """The commits of other branches that name the task or change its file."""
        keys = (card.path, *self._workflow.names_of(card))
        return list({commit.id: commit for key in keys for commit in self._unmerged_by_task.get(key, ())}.values())

    @cached_property
    def unmerged_commits(self) -> dict[str, BranchCommit]:
        """By id, every commit that a work branch has and the target branch lacks."""
        history = self.snapshot.history
        tips = {tip for ref, tip in self.refs.items() if is_work_branch(ref) and history.landing(tip) is None}
        commits = commits_beyond(self.repository, tips, history.tip, *self.snapshot.format.task_folders)
        return {commit.id: commit for commit in commits}

    @cached_property
    def _unmerged_by_task(self) -> dict[str, list[BranchCommit]]:
        found = defaultdict(list)
        for commit in self.unmerged_commits.values():
            for key in (*self._workflow.tasks_in_message(commit.message), *commit.paths):
                found[key].append(commit)
        return found

    @cached_property
    def _leases(self) -> dict[str, list[Lease]]:
        found = defaultdict(list)
        for lease in self.leases:
            found[lease.task].append(lease)
        return found

    @cached_property
    def _branches(self) -> dict[str, dict[str, str]]:
        return branches_by_task(self._workflow, self.refs)

    def _read_mentions(self, earlier: _Mentions | None) -> _Mentions:
        history = self.snapshot.history
        added = history.since(earlier.history) if earlier else None
        known = earlier.by_name if earlier and added is not None else {}
        new = defaultdict(list)
        for commit in filter(is_by_others, history.commits if added is None else added):
            for name in self._workflow.tasks_in_message(commit.message):
                new[name].append(commit)
        return _Mentions(history, {**known, **{name: [*known.get(name, ()), *new[name]] for name in new}})


def is_by_others(commit: Commit) -> bool:
    """Whether taskmend did not make the commit. Ours are no work: recovering a subtask is no sign of life."""
    return commit.trailer(trailers.PROPOSAL) is None
