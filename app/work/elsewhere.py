"""Work on a task that has been started or finished on another branch, or in another worktree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.git.branches import branch_name, tasks_of_ref
from app.git.repository import Repository
from app.model.findings import digest
from app.model.history import Commit
from app.model.stage import Stage
from app.model.task import Task, TaskCard
from app.snapshot.repo_state import OtherCheckout
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import Tree
from app.work.commit_messages import is_work_on
from app.work.mentions import is_by_others, tasks_named_by
from app.work.task_past import TaskPasts, task_name_at
from app.work.unmerged import Unmerged
from app.work.work_files import WorkFiles, paths_of


class Elsewhere(NamedTuple):
    refs: dict[str, str]
    """Tips by ref. Empty for a worktree that is on no branch."""
    worktree: Path | None
    """Set if the work is known only from there."""
    deed: str
    """What shows the work, as a clause."""
    signs: dict[str, int]
    """The time of each commit that shows it, by id; or of an uncommitted change, by a digest of it."""

    @property
    def branches(self) -> list[str]:
        return [branch_name(ref, with_remote=True) for ref in self.refs]

    @property
    def last_sign(self) -> datetime:
        return datetime.fromtimestamp(max(self.signs.values()), UTC)

    @property
    def place(self) -> str:
        return f"in the worktree `{self.worktree}`" if self.worktree else f"on the branch `{self.branches[0]}`"


class ElsewhereFinder:
    def __init__(
        self,
        repository: Repository,
        snapshot: Snapshot,
        unmerged: Unmerged,
        pasts: TaskPasts,
        files: WorkFiles,
        cards: Iterable[TaskCard],
    ) -> None:
        """`cards` are those of the unfinished tasks to look for."""
        self._repository = repository
        self._snapshot = snapshot
        self._workflow = snapshot.format.workflow
        self._unmerged = unmerged
        self._pasts = pasts
        self._files = files
        self._open: dict[str, list[TaskCard]] = {}
        for card in cards:
            for name in self._workflow.names_of(card):
                self._open.setdefault(name, []).append(card)

    def find(self, refs: Mapping[str, str], checkouts: Sequence[OtherCheckout]) -> dict[str, list[Elsewhere]]:
        """The work elsewhere on each task, by path. A branch that is named for the task comes first."""
        tips: dict[str, dict[str, str]] = defaultdict(dict)
        for ref, tip in refs.items():
            tips[tip][ref] = tip
        detached = {each.detached_at: each.path for each in checkouts if each.detached_at not in tips}
        own = {tip: self._work_on(tip, tips[tip]) for tip in self._unmerged.by_tip}
        log = self._unmerged.with_changes({c.id for work in own.values() for each in work.values() for c in each})
        found = defaultdict(list)
        for tip in sorted(own, key=lambda tip: sorted(tips[tip])):
            edits = self._edits_on(tip)
            for card in {*own[tip], *edits}:
                is_its_branch = card in self._named_by(tips[tip])
                commits = [
                    commit
                    for commit in own[tip].get(card, ())
                    if self._files.among(paths_of(log[commit.id][1]), on_its_branch=is_its_branch)
                ]
                if shown := self._on_branch(card, tip, commits, edits.get(card, {})):
                    places = dict(sorted(tips[tip].items(), key=lambda each: card not in self._named_by([each[0]])))
                    found[card].append(Elsewhere(places, detached.get(tip), *shown))
        for checkout in checkouts:
            on = {ref: refs[ref] for ref in [checkout.branch] if ref and ref in refs}
            for card, deed, signs in self._in_checkout(checkout):
                found[card].append(Elsewhere(on, checkout.path, deed, signs))
        return {card.path: self._distinct(card, places) for card, places in found.items()}

    def _distinct(self, card: TaskCard, places: list[Elsewhere]) -> list[Elsewhere]:
        """Leave out the branches that show nothing more than another, such as an older copy of it."""
        kept: list[Elsewhere] = []
        for place in sorted(places, key=lambda each: (card not in self._named_by(each.refs), -len(each.signs))):
            if not any(place.signs.keys() <= each.signs.keys() for each in kept):
                kept.append(place)
        return kept

    def _work_on(self, tip: str, refs: Mapping[str, str]) -> dict[TaskCard, list[Commit]]:
        """The tip's commits that are given as a task's work: by their message, their merge's, or the branch's name."""
        found: dict[TaskCard, list[Commit]] = defaultdict(list)
        named = self._named_by(refs)
        for commit, _ in self._unmerged.by_tip[tip]:
            for card in {*(named if len(commit.parents) < 2 else ()), *self._worked_on[commit.id]}:
                found[card] += self._unmerged.brought_by(commit)
        return found

    @cached_property
    def _worked_on(self) -> dict[str, list[TaskCard]]:
        return {
            commit.id: [
                card
                for name in tasks_named_by(commit, self._workflow)
                for card in self._open.get(name, ())
                if is_work_on(commit, {name}, self._workflow)
            ]
            for commit, _ in self._unmerged.commits.values()
        }

    def _edits_on(self, tip: str) -> dict[TaskCard, dict[str, list[Commit]]]:
        """By the path that a task has there, the tip's commits that changed its file."""
        found: dict[TaskCard, dict[str, list[Commit]]] = defaultdict(lambda: defaultdict(list))
        for commit, paths in self._unmerged.by_tip[tip]:
            for path in paths if paths and is_by_others(commit) else ():
                for card in self._with_id_of(path):
                    found[card][path].append(commit)
        return found

    def _on_branch(
        self, card: TaskCard, tip: str, commits: Sequence[Commit], edits: Mapping[str, list[Commit]]
    ) -> tuple[str, dict[str, int]] | None:
        texts = ((path, self._snapshot.tree.read_at(tip, path)) for path in edits)
        versions = [self._snapshot.format.read_task(path, raw) for path, raw in texts if raw is not None]
        past = self._pasts.of(card.path)
        if versions and past.paths.isdisjoint(edits) and not self._has_same_title(card, versions):
            return None  # That branch gave the id to another task.
        if not edits and past.filed:
            commits = [each for each in commits if each.timestamp >= past.filed.authored]
        if started := self._started(card, versions):
            deed, commits = _progress_of(started), [*commits, *edits[started.path]]
        elif commits:
            newest = max(commits, key=lambda each: each.timestamp)
            deed = f"commit {newest.id[:10]} is its work: {newest.subject}"
        else:
            return None
        return deed, {commit.id: commit.timestamp for commit in commits}

    def _in_checkout(self, checkout: OtherCheckout) -> Iterator[tuple[TaskCard, str, dict[str, int]]]:
        edited = defaultdict(list)
        for path in checkout.task_files:
            for card in self._with_id_of(path):
                edited[card].append(path)
        for card, paths in edited.items():
            versions = list(self._saved(checkout.path, paths))
            is_same = not self._pasts.of(card.path).paths.isdisjoint(paths) or self._has_same_title(card, versions)
            if is_same and (started := self._started(card, versions)):
                signs = {digest(str(checkout.path), started.status): _last_saved(checkout.path, started.path)}
                yield card, f"{_progress_of(started)}, which is not committed", signs
        if files := self._files.among(checkout.other_files, on_its_branch=True):
            for card in self._named_by([checkout.branch or ""]):
                signs = {digest(str(checkout.path), path): _last_saved(checkout.path, path) for path in files}
                yield card, f"it is on the task's branch, and `{files[0]}` has uncommitted changes", signs

    def _saved(self, root: Path, paths: Sequence[str]) -> Iterator[Task]:
        tree = Tree(self._repository, {}).with_changes(root, paths)
        return (tree.task(self._snapshot.format, path, tree.read(entry.blob)) for path, entry in tree.files.items())

    def _has_same_title(self, card: TaskCard, versions: Sequence[Task]) -> bool:
        return self._snapshot.task(card.path).title in {each.title for each in versions}

    def _started(self, card: TaskCard, versions: Sequence[Task]) -> Task | None:
        further = (Stage.CLOSED,) if card.is_in_progress else (Stage.IN_PROGRESS, Stage.CLOSED)
        return next((each for each in versions if each.stage in further), None)

    def _named_by(self, refs: Sequence[str] | Mapping[str, str]) -> set[TaskCard]:
        names = (name for ref in refs for name in tasks_of_ref(self._workflow, ref))
        return {card for name in names for card in self._open.get(name, ())}

    def _with_id_of(self, path: str) -> list[TaskCard]:
        return self._open.get(task_name_at(path, self._snapshot.format), [])


def _progress_of(task: Task) -> str:
    """How far one version of a task has come. Its folder may finish it, whatever its status says."""
    return "it is finished there" if task.is_closed else f"its status there is `{task.status}`"


def _last_saved(root: Path, path: str) -> int:
    """When the file was last saved. One that was deleted is dated by the nearest folder that is left."""
    for each in (root / path, *(root / path).parents):
        with suppress(OSError):
            return int(each.lstat().st_mtime)
    return 0
