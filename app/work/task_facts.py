"""Joining one task that is under way with its lease, branch, worktree and pull request."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.forges.protocol import PullRequest
from app.git.leases import handoff_of, phase_began
from app.git.repository import Repository
from app.model.history import Change, Commit
from app.model.leases import Lease
from app.model.stage import Stage
from app.model.task import Task, TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.branch_work import BranchWork
from app.work.merges import Merge, may_be_work, merge_commits, merged_by_ancestry, merged_by_name, squash_of

_PULL_URL = re.compile(r"https?://[^\s<>()]+/(?:pull|pulls|merge_requests)/(\d{1,9})")


class ReviewWait(NamedTuple):
    """A run has finished the work, so the task is not handed out again."""

    since: datetime
    pull_request: int | None
    claimed_at: datetime | None
    """When that run's claim was made, to the second, as git dates commits. What merged earlier is not its work."""


@dataclass(frozen=True)
class TaskFacts:
    card: TaskCard
    title: str
    began: Commit | None
    """The commit that gave it its present stage."""
    leases: list[Lease]
    """The one that counts comes first."""
    claimed_at: datetime | None
    """That of its `ReviewWait`."""
    phase_began: datetime | None
    work: BranchWork | None
    worktree: Path | None
    pull_request: PullRequest | None
    merged: str | None
    """How its work reached the target branch, if it has."""
    stated_block: str
    criteria: int
    ticked: int
    repository: Repository = field(repr=False)

    @property
    def lease(self) -> Lease | None:
        return self.leases[0] if self.leases else None

    @property
    def started_at(self) -> datetime | None:
        """When the present attempt began. What came before belongs to an earlier one."""
        moments = (self.began.moment if self.began else None, self.lease.claimed_at if self.lease else None)
        return max(filter(None, (*moments, self.claimed_at)), default=None)

    def worktree_is_dirty(self) -> bool:
        """Asked afresh, and only where it matters, since no ref moves when a file is saved."""
        return bool(self.worktree and self.worktree.is_dir() and self.repository.uncommitted_paths(self.worktree))


class KnownOfTask(NamedTuple):
    """What is known of a task before git is asked anything."""

    card: TaskCard
    leases: list[Lease]
    refs: dict[str, str]
    worktree: Path | None
    review_wait: ReviewWait | None

    def merge_among(
        self, merges: Iterable[Merge], snapshot: Snapshot, number: int | None, began: Commit
    ) -> Merge | None:
        """The merge of its branch, of the pull request with that number, or else of the one that a run reported."""
        wait, names = self.review_wait, snapshot.format.workflow.names_of(self.card)
        since = (each for each in merges if not (wait and wait.claimed_at and each.commit.moment < wait.claimed_at))
        return merged_by_name(since, snapshot, names, number or (wait.pull_request if wait else None), began)


class FactFinder:
    def __init__(self, repository: Repository, snapshot: Snapshot) -> None:
        self._repository = repository
        self._snapshot = snapshot
        self._workflow = snapshot.format.workflow
        self._scheme = snapshot.format.leases

    @cached_property
    def _merges(self) -> list[Merge]:
        return merge_commits(self._snapshot.history.commits, self._workflow)

    def facts_of(self, known: KnownOfTask, work: BranchWork | None) -> TaskFacts:
        card = known.card
        task = self._snapshot.task(card.path)
        leases = sorted(
            known.leases, key=lambda each: each.expires_at or datetime.max.replace(tzinfo=UTC), reverse=True
        )
        began = self._stage_began(task)
        work = None if work and self._is_left_over(work, task) else work
        pull_request = self._pull_request(task, leases, began)
        merged = work.merged if work and may_be_work(self._snapshot, work.paths) else None
        if began and work and not merged:
            merged = merged_by_ancestry(self._repository, self._snapshot, work, card, began)
        claimed_at = known.review_wait.claimed_at if known.review_wait else None
        number = pull_request.number if pull_request else None
        named = began and known.merge_among(self._merges, self._snapshot, number, began)
        # A branch with commits newer than that merge has work that is not in yet.
        if named and all(commit.timestamp <= named.commit.timestamp for commit in (work.commits if work else ())):
            merged = merged or f"commit {named.commit.id[:10]} says so: {named.commit.subject}"
            pull_request = pull_request or (PullRequest(named.pull_request) if named.pull_request else None)
        if began and not work and not merged and (squash := self._squash(card, began, leases, claimed_at)):
            merged = f"its branch is gone, and commit {squash.id[:10]} names it: {squash.subject}"
        return TaskFacts(
            card,
            task.title,
            began,
            leases,
            claimed_at,
            phase_began(self._repository, self._scheme, leases[0]) if leases and self._scheme else None,
            work,
            known.worktree,
            pull_request,
            merged,
            self._stated_block(task, work),
            len(task.criteria),
            sum(criterion.is_ticked for criterion in task.criteria),
            self._repository,
        )

    def _stage_began(self, task: Task) -> Commit | None:
        began = None
        for change in reversed(self._snapshot.versions(task.path)):
            if self._stage_after(change, task) is not task.stage:
                break
            began = change.commit
        return began

    def _stage_after(self, change: Change, task: Task) -> Stage:
        task_format = self._snapshot.format
        return task_format.stage_of(task_format.status_in(task.path, self._snapshot.read_if_present(change.new_blob)))

    def _is_left_over(self, work: BranchWork, task: Task) -> bool:
        """Whether the branch is from before the task was reopened, or from an earlier task with the same id."""
        if self._workflow.works_on_branches or not work.commits:
            return False
        versions = self._snapshot.versions(task.path)
        later = [change for change in versions if change.commit.timestamp > work.commits[0].timestamp]
        is_older_than_the_task = len(later) == len(versions) and task.path not in work.paths
        return is_older_than_the_task or any(self._stage_after(change, task) is Stage.CLOSED for change in later)

    def _pull_request(self, task: Task, leases: list[Lease], began: Commit | None) -> PullRequest | None:
        lease, listed = leases[0] if leases else None, task.pull_requests
        earlier = self._earlier_pull_requests(task, began, lease) if listed else []
        texts = [url for url in reversed(listed) if url not in earlier]
        texts += [handoff_of(self._repository, self._scheme, lease)] if lease and self._scheme else []
        linked = [PullRequest(int(match[1]), match[0]) for text in texts if (match := _PULL_URL.search(text))]
        if number := next((each.pull_request for each in leases if each.pull_request), None):
            return next((each for each in linked if each.number == number), PullRequest(number))
        is_in_review = lease is not None and lease.is_in_review
        return linked[0] if linked else PullRequest(None) if is_in_review else None

    def _earlier_pull_requests(self, task: Task, began: Commit | None, lease: Lease | None) -> list[str]:
        """Those that the file listed before the present attempt. A run adds one only to a task in progress."""
        if not task.is_in_progress:
            return task.pull_requests
        claimed_at, history = lease and lease.claimed_at, self._snapshot.history
        for change in reversed(self._snapshot.versions(task.path)):
            if (claimed_at and change.commit.moment < claimed_at) or (began and history.precedes(change.commit, began)):
                return self._snapshot.format.read_task(
                    task.path, self._snapshot.read_if_present(change.new_blob)
                ).pull_requests
        return []

    def _squash(self, card: TaskCard, began: Commit, leases: list[Lease], claimed_at: datetime | None) -> Commit | None:
        claimed_at = claimed_at or (leases[0].claimed_at if leases else None)
        squash = squash_of(card, self._snapshot, began) if self._workflow.works_on_branches else None
        return None if squash and claimed_at and squash.moment < claimed_at else squash

    def _stated_block(self, task: Task, work: BranchWork | None) -> str:
        """A run that gives up writes why into the task, on its own branch."""
        on_branch = self._repository.find(f"{work.tip}:{task.path}") if work and task.path in work.paths else None
        return self._workflow.stated_block(on_branch or b"") or self._workflow.stated_block(task.raw)
