"""A repository with a change and without it, and which tasks the change can give a new finding."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from app.checks.gate import examine
from app.checks.view import RepoView
from app.errors import BadInputError
from app.git.log import cached_history
from app.git.pending import read_staged
from app.git.repository import Repository
from app.model.history import PENDING, History
from app.model.locations import parents
from app.model.task import Task
from app.settings import Settings, read_settings
from app.snapshot.catalog import CardCache
from app.snapshot.partial_history import Histories, no_past, whole_histories, with_enough_history
from app.snapshot.project_folders import require_unignored, settings_in
from app.snapshot.recording import Answers
from app.snapshot.results import CachedResults
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import Tree

T = TypeVar("T")


@dataclass(frozen=True)
class Comparison:
    now: Snapshot
    before: Sequence[Snapshot]
    """None before a first commit. A merge has several, and does not answer for a fault that any of them had."""
    unaffected: Collection[str] = ()
    """Tasks to which the change is known to bring no finding."""

    @cached_property
    def changed_paths(self) -> set[str]:
        earlier = self.before[0].tree.files if self.before else {}
        return {path for path, _ in self.now.tree.files.items() ^ earlier.items()}

    @cached_property
    def changes_only_tasks(self) -> bool:
        folders = (*self.now.format.task_folders, *self.now.format.backlog_folders)
        return all(path.rpartition("/")[0] in folders for path in self.changed_paths)


def compare_with_base(repository: Repository, now: Snapshot, ref: str) -> Comparison:
    """Compare with the commit at which this history and `ref` parted."""
    history = now.history
    base = _merge_base(repository, ref, history.log[PENDING][0].parents if history.tip == PENDING else [history.tip])
    tree = Tree(repository, repository.files(base))
    earlier = History(base, {}, history.gaps, earlier=history)
    return Comparison(now, [Snapshot(tree, earlier, *_set_up(tree, now.settings, now.cards))])


def compare_staged(repository: Repository, work: Callable[[Comparison], T], *, asks_the_policy: bool = False) -> T:
    """Compare git's index with `HEAD`.

    This runs at every commit, so it does not wait for a whole history. Unless the cache has one, it reads only what
    `work` asks about. The unattended policy counts approvals in all of it.
    """
    pending, files = read_staged(repository)
    tree, cards = Tree(repository, files), CardCache()
    settings = settings_in(tree, repository)
    if not tree.entities(settings.format, settings.format.task_folders):
        require_unignored(repository, settings.project_folder)
    parents = {parent: Tree(repository, repository.files(parent)) for parent in pending.commit.parents}
    set_ups = {parent: _set_up(each, settings, cards) for parent, each in parents.items()}

    def snapshots(histories: Histories) -> tuple[Snapshot, list[Snapshot]]:
        before = [Snapshot(each, histories(parent), *set_ups[parent]) for parent, each in parents.items()]
        return Snapshot(tree, histories(PENDING), settings, cards), before

    now, before = snapshots(no_past(pending))
    unaffected = unaffected_tasks(before[0], now) if len(before) == 1 else set()

    def compare(histories: Histories) -> T:
        return work(Comparison(*snapshots(histories), unaffected))

    known = cached_history(repository)
    if known or (asks_the_policy and settings.auto_define.enable):
        return compare(whole_histories(repository, pending, known))
    return with_enough_history(repository, pending, compare)


def _set_up(earlier: Tree, settings: Settings, cards: CardCache) -> tuple[Settings, CardCache]:
    """The earlier tree's settings, unless they find no task: pointing taskmend at old faults brings none in."""
    try:
        own = read_settings(earlier, settings.project_folder)
    except BadInputError:
        return settings, cards
    if own.format == settings.format or not earlier.entities(own.format, own.format.task_folders):
        return replace(settings, tool=own.tool), cards
    return own, CardCache()


def _merge_base(repository: Repository, ref: str, tips: Sequence[str]) -> str:
    other = repository.resolve(ref)
    if other is None:
        raise BadInputError(f"There is no commit named {ref} here. Check the name, or get it with `git fetch`.")
    if base := repository.git.ask("merge-base", other, *tips):
        return base
    if repository.shallow_commits():
        raise BadInputError(
            f"This shallow clone lacks the merge base with {ref}. Run `git fetch --unshallow`, or check out the "
            "whole history (`fetch-depth: 0`)."
        )
    raise BadInputError(f"{ref} shares no history with this commit. Name the branch that the change will join.")


def unaffected_tasks(before: Snapshot, now: Snapshot) -> set[str]:
    """The tasks whose checks read nothing that differs between the two snapshots. It needs no earlier history."""
    if before.format != now.format:
        return set()
    changes = now.changes_in(now.history.commits[-1])
    changed = {change.new for change in changes}
    # Only history knows the old names of a file that is deleted, or of a directory that is emptied.
    ends_a_trail = any(change.new is None or _empties_a_directory(now, change.old or "") for change in changes)
    other_cards = before.catalog.differences(now.catalog)
    examined, new_answers = CachedResults(before, "lookups", _examine), Answers(now)

    def is_affected(path: str) -> bool:
        card = now.catalog.cards[path]
        if path in changed or other_cards.named(card.id):
            return True
        if card.is_closed or not changes:
            return False
        _, asked, old_answers = examined.of(path)
        if ends_a_trail and _asks_about_a_missing_path(before, asked):
            return True
        return old_answers != new_answers.digest(asked)

    return {path for path in now.task_paths if not is_affected(path)}


def _examine(task: Task, view: RepoView) -> None:
    """Run a task's checks, only to record what they read."""
    examine(task, view)


def _empties_a_directory(now: Snapshot, path: str) -> bool:
    return any(now.entry(directory) is None for directory in parents(path)[:1])


def _asks_about_a_missing_path(snapshot: Snapshot, asked: tuple[str, ...]) -> bool:
    lookups = (lookup.partition(" ") for lookup in asked)
    return any(method == "arrivals_and_departures" and not snapshot.entry(path) for method, _, path in lookups)
