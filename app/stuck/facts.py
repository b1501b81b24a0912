"""Joining each task that is under way with its lease, branches, worktree and pull request. No clock, no database."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.forges.protocol import PullRequest
from app.formats.workflow import Workflow
from app.git.branches import tasks_of_ref
from app.git.leases import handoff_of, leases_in, phase_began
from app.git.repository import Repository
from app.index.snapshot import Snapshot
from app.model.history import Commit
from app.model.leases import Lease
from app.model.task import Task, TaskCard
from app.stuck.merges import Merge, merge_commits, merged_by_ancestry, merged_by_name, squash_of
from app.stuck.work import Work, read_work

_PULL_URL = re.compile(r"https?://[^\s<>()]+/(?:pull|pulls|merge_requests)/(\d{1,9})")


@dataclass(frozen=True)
class UnderWay:
    card: TaskCard
    title: str
    began: Commit | None
    """The commit that gave it its present stage."""
    leases: list[Lease]
    """The one that counts comes first."""
    phase_began: datetime | None
    work: Work | None
    worktree: Path | None
    pull_request: PullRequest | None
    merged: str | None
    stated_block: str
    repository: Repository = field(repr=False)

    @property
    def lease(self) -> Lease | None:
        return self.leases[0] if self.leases else None

    @property
    def started_at(self) -> datetime | None:
        """When the present attempt began. What came before belongs to an earlier one."""
        moments = (self.began.moment if self.began else None, self.lease.claimed_at if self.lease else None)
        return max(filter(None, moments), default=None)

    def worktree_is_dirty(self) -> bool:
        """Asked afresh, and only where it matters, since no ref moves when a file is saved."""
        return bool(self.worktree and self.worktree.is_dir() and self.repository.uncommitted_paths(self.worktree))


@dataclass(frozen=True)
class Facts:
    under_way: list[UnderWay]
    left_over: list[tuple[Lease, TaskCard | None]]
    """Leases on tasks that are closed, or that do not exist."""
    snapshot: Snapshot = field(repr=False)
    given: Mapping[str, "_Given"] = field(repr=False)


class _Given(NamedTuple):
    """What is known of a task before git is asked anything."""

    card: TaskCard
    leases: list[Lease]
    refs: dict[str, str]
    worktree: Path | None


def gather(
    repository: Repository,
    snapshot: Snapshot,
    refs: Mapping[str, str],
    only: str | None = None,
    earlier: Facts | None = None,
) -> Facts:
    """`only` narrows it to the task at that path. What still holds of `earlier` facts is not asked again."""
    leases: dict[str, list[Lease]] = defaultdict(list)
    workflow = snapshot.format.workflow
    branches: dict[str, dict[str, str]] = defaultdict(dict)
    for lease in leases_in(repository, snapshot.format.leases, refs):
        leases[lease.task].append(lease)
    for ref, tip in refs.items():
        for name in tasks_of_ref(workflow, ref):
            branches[name][ref] = tip
    worktrees = _worktrees_by_task(repository, workflow)
    owners = {name: next(iter(snapshot.catalog.named(name)), None) for name in leases}
    leased = {card.path for card in owners.values() if card}
    given = {
        path: _Given(
            card,
            [each for name in workflow.names_of(card) for each in leases.get(name, ())],
            {ref: tip for name in workflow.names_of(card) for ref, tip in branches[name].items()},
            next(filter(None, map(worktrees.get, workflow.names_of(card))), None),
        )
        for path, card in snapshot.catalog.cards.items()
        if (card.is_in_progress or path in leased) and not card.is_closed and only in (None, path)
    }
    kept = _still_true(earlier, given, snapshot) if earlier else {}
    works = read_work(repository, snapshot.history, {path: given[path].refs for path in given if path not in kept})
    joiner = _Joiner(repository, snapshot)
    under_way = [kept.get(path) or joiner.join(each, works.get(path)) for path, each in given.items()]
    left_over = [
        (each, card) for name, card in owners.items() if card is None or card.is_closed for each in leases[name]
    ]
    return Facts(under_way, left_over, snapshot, given)


def _worktrees_by_task(repository: Repository, workflow: Workflow) -> dict[str, Path]:
    """A worktree with no task's branch checked out is known by its folder's name."""
    found: dict[str, Path] = {}
    for path, branch in repository.worktrees():
        by_folder = {workflow.id_in(path.name) or path.name} if path.parent.name == "worktrees" else set()
        found |= dict.fromkeys(tasks_of_ref(workflow, branch or "") or by_folder, path)
    return found


def _still_true(earlier: Facts, given: Mapping[str, _Given], snapshot: Snapshot) -> dict[str, UnderWay]:
    """By path, the tasks that nothing has happened to, but for their branches falling further behind."""
    history, workflow = snapshot.history, snapshot.format.workflow
    added = history.since(earlier.snapshot.history)
    if added is None:
        return {}
    touched = snapshot.paths_changed_since(earlier.snapshot, added)
    # A branch may still know a file by an earlier name.
    touched |= {change.old for path in touched for change in history.versions(path) if change.old}
    merges, landed = merge_commits(added, workflow), {commit.id for commit in added}
    kept = {}
    for task in earlier.under_way:
        path, work, number = task.card.path, task.work, task.pull_request and task.pull_request.number
        if given.get(path) != earlier.given[path] or path in touched:
            continue
        if task.began and merged_by_name(merges, history, workflow.names_of(task.card), number, task.began):
            continue
        if not work and any(workflow.names_task(commit.subject, task.card) for commit in added):
            continue
        if work and not (touched.isdisjoint(work.paths) and landed.isdisjoint(work.beyond)):
            continue
        kept[path] = replace(task, work=replace(work, behind=work.behind + len(added))) if work and work.fork else task
    return kept


class _Joiner:
    def __init__(self, repository: Repository, snapshot: Snapshot) -> None:
        self._repository = repository
        self._snapshot = snapshot
        self._workflow = snapshot.format.workflow
        self._scheme = snapshot.format.leases

    @cached_property
    def _merges(self) -> list[Merge]:
        return merge_commits(self._snapshot.history.commits, self._workflow)

    def join(self, given: _Given, work: Work | None) -> UnderWay:
        card, history = given.card, self._snapshot.history
        task = self._snapshot.task(card.path)
        leases = sorted(
            given.leases, key=lambda each: each.expires_at or datetime.max.replace(tzinfo=UTC), reverse=True
        )
        began = self._stage_began(task)
        pull_request = self._pull_request(task, leases, began)
        merged = work.merged if work else None
        if began and work and not merged:
            merged = merged_by_ancestry(self._repository, self._snapshot, work, card, began)
        number = pull_request and pull_request.number
        named = began and merged_by_name(self._merges, history, self._workflow.names_of(card), number, began)
        # A branch with commits newer than that merge has work that is not in yet.
        if named and all(commit.timestamp <= named.commit.timestamp for commit in (work.commits if work else ())):
            merged = merged or f"commit {named.commit.id[:10]} says so: {named.commit.subject}"
            pull_request = pull_request or (PullRequest(named.pull_request) if named.pull_request else None)
        if began and not work and not merged and (squash := self._squash(card, began, leases)):
            merged = f"its branch is gone, and commit {squash.id[:10]} names it: {squash.subject}"
        return UnderWay(
            card,
            task.title,
            began,
            leases,
            phase_began(self._repository, self._scheme, leases[0]) if leases and self._scheme else None,
            work,
            given.worktree,
            pull_request,
            merged,
            self._stated_block(task, work),
            self._repository,
        )

    def _stage_began(self, task: Task) -> Commit | None:
        began = None
        for change in reversed(self._snapshot.versions(task.path)):
            status = self._snapshot.format.status_in(task.path, self._snapshot.read(change.new_blob))
            if self._snapshot.format.stage_of(status) is not task.stage:
                break
            began = change.commit
        return began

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
                return self._snapshot.format.read_task(task.path, self._snapshot.read(change.new_blob)).pull_requests
        return []

    def _squash(self, card: TaskCard, began: Commit, leases: list[Lease]) -> Commit | None:
        claimed_at = leases[0].claimed_at if leases else None
        squash = squash_of(card, self._snapshot, began) if self._workflow.works_on_branches else None
        return None if squash and claimed_at and squash.moment < claimed_at else squash

    def _stated_block(self, task: Task, work: Work | None) -> str:
        """A run that gives up writes why into the task, on its own branch."""
        on_branch = self._repository.find(f"{work.tip}:{task.path}") if work and task.path in work.paths else None
        return self._workflow.stated_block(on_branch or b"") or self._workflow.stated_block(task.raw)
