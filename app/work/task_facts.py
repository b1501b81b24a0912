"""Joining one task that is under way with its lease, branch, worktree and pull request."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.forges.protocol import PullRequest
from app.git.leases import handoff_of, phase_began
from app.git.repository import Repository
from app.model.history import Commit
from app.model.leases import Lease
from app.model.task import Task, TaskCard
from app.work.branch_work import BranchWork
from app.work.commit_messages import merges_by_number, pull_request_of
from app.work.elsewhere import Elsewhere
from app.work.landed import Landing
from app.work.work import Work
from app.work.work_files import merged_no_work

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
    landing: Landing | None
    """The commit that shows that, unless only a pull request's number or a trial merge does."""
    is_overruled: bool
    elsewhere: Elsewhere | None
    original: TaskCard | None
    """The finished task of which it is a leftover copy."""
    finished_subtasks: list[TaskCard]
    """Empty while one is open, and once a person has said that they do not finish it."""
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
        """Whether the worktree has uncommitted changes. Git is asked each time, as saving a file moves no ref."""
        return bool(self.worktree and self.worktree.is_dir() and self.repository.uncommitted_paths(self.worktree))


class KnownOfTask(NamedTuple):
    """What is known of a task before git is asked anything."""

    card: TaskCard
    leases: list[Lease]
    refs: dict[str, str]
    worktree: Path | None
    review_wait: ReviewWait | None
    landing: Landing | None
    is_overruled: bool
    """Whether a person has said that what landed does not finish it."""
    elsewhere: Elsewhere | None
    original: TaskCard | None
    finished_subtasks: list[TaskCard]

    def pull_request_number(self, listed: int | None) -> int | None:
        """The pull request that the task or its lease gives, or else the one that a run reported."""
        return listed or (self.review_wait.pull_request if self.review_wait else None)


class FactFinder:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._repository = work.repository
        self._snapshot = work.snapshot
        self._workflow = work.snapshot.format.workflow
        self._scheme = work.snapshot.format.leases

    @cached_property
    def _merges(self) -> dict[int, Commit]:
        return merges_by_number(self._snapshot.history.commits)

    def facts_of(self, known: KnownOfTask, work: BranchWork | None) -> TaskFacts:
        card = known.card
        task = self._snapshot.task(card.path)
        leases = sorted(
            known.leases, key=lambda each: each.expires_at or datetime.max.replace(tzinfo=UTC), reverse=True
        )
        began = self._stage_began(task)
        work = None if work and self._is_left_over(work, task) else work
        pull_request = self._pull_request(task, leases, began)
        claimed_at = known.review_wait.claimed_at if known.review_wait else None
        number = known.pull_request_number(pull_request.number if pull_request else None)
        by_number = None if known.is_overruled else self._merge_of(number, began, claimed_at, work)
        merge = known.landing.commit if known.landing else by_number
        merged: str | None
        if known.landing:
            merged = known.landing.told
        elif merge:
            merged = f"commit {merge.id[:10]} says so: {merge.subject}"
        else:
            is_absorbed = work and work.adds_nothing and not known.is_overruled and not self._was_sent_back(work, task)
            has_work = is_absorbed and work and self._work.files.among(work.paths, on_its_branch=True)
            merged = "merging it now would change nothing" if has_work else None
        if merge and not pull_request and (number := pull_request_of(merge)):
            pull_request = PullRequest(number)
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
            known.landing,
            known.is_overruled,
            known.elsewhere,
            known.original,
            known.finished_subtasks,
            self._stated_block(task, work),
            len(task.criteria),
            sum(criterion.is_ticked for criterion in task.criteria),
            self._repository,
        )

    def _stage_began(self, task: Task) -> Commit | None:
        began = None
        for change in reversed(self._snapshot.versions(task.path)):
            if self._work.pasts.stage_in(task.path, change.new_blob) is not task.stage:
                break
            began = change.commit
        return began

    def _merge_of(
        self, number: int | None, began: Commit | None, claimed_at: datetime | None, work: BranchWork | None
    ) -> Commit | None:
        """The pull request's merge, unless it belongs to an earlier attempt or the branch has moved on since."""
        merge = self._merges.get(number) if number else None
        history, files = self._snapshot.history, self._work.files
        if not merge or not began or not history.precedes(began, merge) or merged_no_work(history, files, merge):
            return None
        has_moved_on = work and work.has_work_after(merge, files)
        return None if has_moved_on or (claimed_at and merge.moment < claimed_at) else merge

    def _is_left_over(self, work: BranchWork, task: Task) -> bool:
        """Whether the branch is from before the task was sent back, or from an earlier task with the same id."""
        if self._workflow.works_on_branches or not work.commits:
            return False
        filed = self._work.pasts.of(task.path).filed
        is_older_than_the_task = filed and work.commits[0].timestamp < filed.authored and task.path not in work.paths
        return is_older_than_the_task or self._was_sent_back(work, task)

    def _was_sent_back(self, work: BranchWork, task: Task) -> bool:
        sent_back = self._work.pasts.of(task.path).sent_back
        return bool(sent_back and all(each.timestamp < sent_back.timestamp for each in work.commits))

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
        """The pull requests that the file listed before this attempt. A run adds one only to a task in progress."""
        if not task.is_in_progress:
            return task.pull_requests
        claimed_at, history = lease and lease.claimed_at, self._snapshot.history
        for change in reversed(self._snapshot.versions(task.path)):
            if (claimed_at and change.commit.moment < claimed_at) or (began and history.precedes(change.commit, began)):
                return self._snapshot.format.read_task(
                    task.path, self._snapshot.read_if_present(change.new_blob)
                ).pull_requests
        return []

    def _stated_block(self, task: Task, work: BranchWork | None) -> str:
        """Why a run gave up, as it wrote into the task on its own branch."""
        on_branch = self._repository.find(f"{work.tip}:{task.path}") if work and task.path in work.paths else None
        return self._workflow.stated_block(on_branch or b"") or self._workflow.stated_block(task.raw)
