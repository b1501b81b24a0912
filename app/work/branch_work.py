"""What a task's branch holds, and whether that has reached the target branch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from app.git.branches import branch_name, trial_merges
from app.git.repository import Repository
from app.model.history import Commit, History, Log
from app.work.unmerged import Unmerged
from app.work.work_files import WorkFiles


@dataclass
class BranchWork:
    """A task's branch. Of its local and remote refs, `tip` is the one with the newest work."""

    refs: dict[str, str]
    ref: str = ""
    tip: str = ""
    commits: list[Commit] = field(default_factory=list)
    """Its own, which the target lacks, newest first and without merges."""
    beyond: set[str] = field(default_factory=set)
    """The id of every commit that one of its refs has and the target lacks."""
    paths: set[str] = field(default_factory=set)
    fork: Commit | None = None
    behind: int = 0
    is_pushed: bool = False
    copied_as: Commit | None = None
    """The target's commit that squashed it, or the last of those that rebased it."""
    adds_nothing: bool = False
    """Whether merging it now would change nothing. This and `conflicts` are known after `try_merges`."""
    conflicts: list[str] | None = field(default_factory=list)
    """None if this git cannot tell."""

    @property
    def name(self) -> str:
        return branch_name(self.ref)

    def has_work_after(self, commit: Commit, files: WorkFiles) -> bool:
        is_newer = not self.copied_as and any(each.timestamp > commit.timestamp for each in self.commits)
        return is_newer and bool(files.among(self.paths, on_its_branch=True))


def read_work(
    unmerged: Unmerged, history: History, refs_by_task: Mapping[str, dict[str, str]]
) -> dict[str, BranchWork]:
    tips = {tip for refs in refs_by_task.values() for tip in refs.values()}
    own = {tip: [each.commit.id for each in unmerged.by_tip.get(tip, ())] for tip in tips}
    beyond = unmerged.with_changes({commit for commits in own.values() for commit in commits})
    works = {task: _work(refs, own, beyond, history) for task, refs in refs_by_task.items() if refs}
    _find_copies(unmerged, history, list(works.values()))
    return works


def try_merges(repository: Repository, history: History, works: Iterable[BranchWork]) -> None:
    """Find each branch's conflicts. It is slow, so only branches whose files the target has changed are tried."""
    contested = [w for w in works if not w.copied_as and any(_since_fork(w, path, history) for path in w.paths)]
    trials = trial_merges(repository, history.tip, [work.tip for work in contested])
    for work in contested:
        trial = trials.get(work.tip)
        work.conflicts = trial.conflicts if trial else None
        work.adds_nothing = bool(trial and trial.changes_nothing and not trial.conflicts)


def _work(refs: dict[str, str], own_by_tip: Mapping[str, list[str]], beyond: Log, history: History) -> BranchWork:
    own = {ref: own_by_tip[tip] for ref, tip in refs.items()}

    def newness(ref: str) -> tuple[int, int, bool]:
        return max((beyond[c][0].timestamp for c in own[ref]), default=0), len(own[ref]), ref.startswith("refs/heads/")

    ref = max(refs, key=newness)
    logs = [beyond[commit] for commit in own[ref]]
    forks = [history.log[p][0] for commit, _ in logs for p in commit.parents if history.landing(p)]
    fork = max(forks, key=history.position, default=None)
    return BranchWork(
        refs,
        ref,
        refs[ref],
        commits=sorted((commit for commit, _ in logs if len(commit.parents) < 2), key=lambda c: -c.timestamp),
        beyond=set().union(*own.values()),
        paths={path for _, changes in logs for change in changes for path in (change.old, change.new) if path},
        fork=fork,
        behind=len(history.log) - 1 - history.position(fork) if fork else 0,
        is_pushed=any(
            r.startswith("refs/remotes/") and (tip == refs[ref] or refs[ref] in own[r]) for r, tip in refs.items()
        ),
    )


def _since_fork(work: BranchWork, path: str, history: History) -> list[Commit]:
    fork = work.fork
    commits = (change.commit for change in history.touching(path))
    return [commit for commit in commits if fork and history.position(commit) > history.position(fork)]


def _find_copies(unmerged: Unmerged, history: History, works: Sequence[BranchWork]) -> None:
    """Find a branch's work on the target: as a squash with its whole patch, or rebased commit by commit."""
    candidates = {}
    for work in works:
        later = {commit for path in work.paths for commit in _since_fork(work, path, history) if commit.parents}
        candidates[work.tip] = [
            c for c in later if all((ch.new or ch.old) in work.paths for ch in history.changes_in(c))
        ]
    works = [work for work in works if candidates[work.tip] and work.fork]
    singles = [c for work in works for c in (*candidates[work.tip], *work.commits) if c.parents]
    wholes = [(work.tip, work.fork.id) for work in works if work.fork]
    patches = unmerged.patch_ids([*wholes, *((commit.id, commit.parents[0]) for commit in singles)])
    for work, whole in zip(works, wholes, strict=True):
        on_target = {patches.get((commit.id, commit.parents[0])): commit for commit in candidates[work.tip]}
        on_target.pop(None, None)
        own = [
            patch
            for commit in work.commits
            if commit.parents and (patch := patches.get((commit.id, commit.parents[0])))
        ]
        if squash := on_target.get(patches.get(whole)):
            work.copied_as = squash
        elif own and all(patch in on_target for patch in own):
            work.copied_as = max((on_target[patch] for patch in own), key=history.position)
