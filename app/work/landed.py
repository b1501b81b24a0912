"""The commits of the target branch that look like a task's work."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from app.git.branches import commits_made_on_branches
from app.git.repository import Repository
from app.model.history import Commit
from app.model.task import TaskCard
from app.snapshot.snapshot import Snapshot
from app.work.branch_work import BranchWork
from app.work.commit_messages import (
    is_merge,
    is_revert,
    is_work_on,
    reverts,
    speaks_of_a_plan,
    tasks_merged_by,
    words_for_unfinished,
)
from app.work.mentions import Mentions
from app.work.task_past import TaskPast, TaskPasts, task_name_at
from app.work.work_files import WorkFiles, brought_by, paths_of

# `git pull` on the target makes a merge whose second parent is just where a fresh branch may start.
_MERGES_THE_TARGET = re.compile(r"Merge (?:remote-tracking )?branch '(?:(?:[^'/]+/)?(?:main|master|trunk)'|[^']+' of )")


class Landing(NamedTuple):
    commit: Commit
    files: Sequence[str]
    """Those that it changed, without task files and plans."""
    deed: str
    """What ties it to the task, as the words that follow the commit's id."""

    @property
    def told(self) -> str:
        return f"commit {self.commit.id[:10]} {self.deed}"


class LandingFinder:
    def __init__(
        self, repository: Repository, snapshot: Snapshot, mentions: Mentions, pasts: TaskPasts, files: WorkFiles
    ) -> None:
        self._repository = repository
        self._snapshot = snapshot
        self._history = snapshot.history
        self._workflow = snapshot.format.workflow
        self._mentions = mentions
        self._pasts = pasts
        self._files = files

    def landings_of(self, card: TaskCard, naming: Sequence[Commit], branch: BranchWork | None) -> list[Landing]:
        """The commits that look like the task's work, newest first, by message or branch. Empty if more is to come."""
        names, position = self._workflow.names_of(card), self._history.position
        deeds = dict(self._by_branch(names, branch)) if branch else {}
        deeds |= {each: f"says so: {each.subject}" for each in naming if is_work_on(each, names, self._workflow)}
        # A revert with a subject of its own may name the task just as the work did.
        deeds = {each: deed for each, deed in deeds.items() if not reverts(each, *deeds)}
        if not deeds:
            return []
        past = self._pasts.of(card.path)
        undoings = (each for each in naming if is_revert(each) and self._undoes_work(each))
        floor = max(map(position, filter(None, (past.sent_back, *undoings))), default=-1)
        if past.filed:  # A task that is filed as started may come with its work.
            floor = max(floor, position(past.filed) - past.was_filed_started)
        found = [
            Landing(commit, files, deeds[commit])
            for commit in sorted(deeds, key=position, reverse=True)
            if (files := self._work_in(commit, floor, past, is_its_branch=is_merge(commit) or commit not in naming))
            and not self._came_with_a_namesake(commit, names, past)
        ]
        has_moved_on = found and branch and branch.has_work_after(found[0].commit, self._files)
        return [] if has_moved_on or (found and self._says_unfinished(found[0].commit, card)) else found

    def _says_unfinished(self, commit: Commit, card: TaskCard) -> bool:
        """A task whose own title has `phase 1` is whole with that phase."""
        return any(each not in self._snapshot.task(card.path).title.casefold() for each in words_for_unfinished(commit))

    def _came_with_a_namesake(self, commit: Commit, names: set[str], past: TaskPast) -> bool:
        """Whether the commit's branch had given the id to another task, as it wrote that task and not this one."""
        history, task_format = self._history, self._snapshot.format
        brought = brought_by(history, history.landing(commit.id) or commit)
        paths = {change.new for each in brought for change in history.changes_in(each) if change.new}
        written = {posixpath.basename(path) for path in paths if task_name_at(path, task_format) in names}
        return bool(written) and written.isdisjoint(map(posixpath.basename, past.paths))

    def _undoes_work(self, revert: Commit) -> bool:
        is_reapplied = self._mentions.is_reverted(revert) or revert.subject.lower().count("revert") % 2 == 0
        return not is_reapplied and bool(self._files.among(paths_of(self._history.changes_in(revert))))

    def _work_in(self, commit: Commit, floor: int, past: TaskPast, *, is_its_branch: bool) -> list[str]:
        history = self._history
        if any(each and self._mentions.is_reverted(each) for each in (commit, history.landing(commit.id))):
            return []
        parts = (each for each in brought_by(history, commit) if history.position(each) > floor)
        changes = (
            change for each in parts if not self._mentions.is_reverted(each) for change in history.changes_in(each)
        )
        files = self._files.among(paths_of(changes), on_its_branch=is_its_branch)
        is_a_plan = (speaks_of_a_plan(commit) or commit == past.filed) and all(each.endswith(".md") for each in files)
        return [] if is_a_plan else files

    def _by_branch(self, names: set[str], branch: BranchWork) -> Iterator[tuple[Commit, str]]:
        """What landed from the task's branch.

        One with nothing beyond the target may be merged or just fresh, and only a sign of its own commits tells which.
        """
        if branch.copied_as:
            yield branch.copied_as, f"makes the same change as `{branch.name}`"
        if branch.commits or (landing := self._history.landing(branch.tip)) is None:
            return
        if branch.tip in landing.parents[1:] and not _MERGES_THE_TARGET.match(landing.subject):
            named = tasks_merged_by(landing, self._workflow)
            if not named or named & names:
                yield landing, f"merged `{branch.name}`"
        elif any((ref, branch.tip) in self._made_on_branches for ref in branch.refs):
            yield landing, f"came from `{branch.name}`"

    @cached_property
    def _made_on_branches(self) -> set[tuple[str, str]]:
        return commits_made_on_branches(self._repository)
