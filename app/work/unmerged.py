"""The commits that other branches have and the target branch lacks. Each is read once while the target only grows."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from app.cache import Shelf
from app.git.branches import BranchCommit, commits_beyond, patch_ids
from app.git.log import read_commits
from app.git.repository import Repository
from app.model.history import Change, Commit, Log
from app.snapshot.snapshot import Snapshot


class _Known(NamedTuple):
    """Commits, with all their ancestors that the commit `target` lacks. That holds for any later target too."""

    target: str
    commits: dict[str, BranchCommit]


class Unmerged:
    def __init__(
        self, repository: Repository, snapshot: Snapshot, tips: Iterable[str], earlier: "Unmerged | None" = None
    ) -> None:
        self._repository = repository
        self._snapshot = snapshot
        self._tips = {tip for tip in tips if snapshot.history.landing(tip) is None}
        self._read: dict[str, BranchCommit] = earlier._read if earlier else {}
        self._log: dict[str, tuple[Commit, tuple[Change, ...]]] = earlier._log if earlier else {}
        self._patches: dict[tuple[str, str], str | None] = earlier._patches if earlier else {}

    @cached_property
    def by_tip(self) -> dict[str, list[BranchCommit]]:
        """The commits of each tip that has any of its own, the tip first."""
        history, folders = self._snapshot.history, self._snapshot.format.task_folders
        shelf = Shelf[_Known](self._repository.cache, "unmerged commits", folders)
        uses_cache = bool(self._tips) and not self._read and history.is_complete
        if uses_cache and (known := shelf.get(self._repository.common_dir)) and history.landing(known.target):
            self._read.update(known.commits)
        if unread := {tip for tip in self._tips if tip not in self._read}:
            found = commits_beyond(self._repository, unread, (history.tip, *(self._tips - unread)), *folders)
            self._read.update({each.commit.id: each for each in found})
        by_tip = {tip: self._reach(tip) for tip in self._tips if tip in self._read}
        if uses_cache and unread:
            shelf.put(self._repository.common_dir, _Known(history.tip, _by_id(by_tip)))
        return by_tip

    @cached_property
    def commits(self) -> dict[str, BranchCommit]:
        return _by_id(self.by_tip)

    def with_changes(self, ids: Collection[str]) -> Log:
        """These commits with all their files. Ask for many at once, as those not yet read cost one git process."""
        self._log.update(read_commits(self._repository, [each for each in ids if each not in self._log]))
        return {each: self._log[each] for each in ids}

    def patch_ids(self, ranges: Collection[tuple[str, str]]) -> dict[tuple[str, str], str | None]:
        unread = [each for each in ranges if each not in self._patches]
        self._patches.update(dict.fromkeys(unread) | patch_ids(self._repository, unread))
        return {each: self._patches[each] for each in ranges}

    def tips_met_by(self, ids: Collection[str], paths: Collection[str]) -> set[str]:
        """The tips that have one of these commits, or are known to have changed one of these files."""
        met = {
            commit.id
            for commit, changes in self._log.copy().values()
            if any(change.old in paths or change.new in paths for change in changes)
        }.union(ids)
        return {tip for tip, own in self.by_tip.items() if any(each.commit.id in met for each in own)}

    def brought_by(self, commit: Commit) -> list[Commit]:
        """The commit itself, or for a merge those that it brought to its branch. Merges are left out."""
        if len(commit.parents) < 2:
            return [commit]
        first, *others = (self._reach(each) if each in self.commits else [] for each in commit.parents)
        had = {each.commit.id for each in first}
        brought = (each.commit for side in others for each in side if each.commit.id not in had)
        return [each for each in brought if len(each.parents) < 2]

    def _reach(self, tip: str) -> list[BranchCommit]:
        found, seen, landing = [self._read[tip]], {tip}, self._snapshot.history.landing
        for each in found:  # The list grows as we go.
            for parent in each.commit.parents:
                if parent not in seen and parent in self._read and landing(parent) is None:
                    seen.add(parent)
                    found.append(self._read[parent])
        return found


def _by_id(by_tip: dict[str, list[BranchCommit]]) -> dict[str, BranchCommit]:
    return {each.commit.id: each for own in by_tip.values() for each in own}
