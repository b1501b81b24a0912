"""Every task's card, to be found by name or by the paths that it will create."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TypeVar

from app.cache import Shelf
from app.errors import BadInputError, NotFoundError
from app.formats.protocol import Format
from app.git.repository import SYMLINK, TreeEntry
from app.model.graph import Reach
from app.model.locations import parents
from app.model.task import Task, TaskCard
from app.snapshot.tree import ON_DISK, Tree

_Key = tuple[str, str]
"""A path and a blob id."""
_SPARE_CARDS = 100

Item = TypeVar("Item")
Result = TypeVar("Result")
Job = Callable[[Iterable[Item], "ParsedTasks"], Iterable[Result]]
"""Gives one result for each item, in order. It can be pickled, and so can they."""


class Catalog:
    def __init__(self, cards: Iterable[TaskCard], task_format: Format) -> None:
        self._format = task_format
        self._all = sorted(cards)
        self.cards = {card.path: card for card in self._all}

    def differences(self, other: "Catalog") -> "Catalog":
        """The cards that only one of the two has. A task that changed is there twice."""
        return Catalog(() if other is self else set(self._all).symmetric_difference(other._all), self._format)

    def with_progress(self, cards: Iterable[TaskCard]) -> "Catalog":
        """The catalogue as it would be if these tasks were in their cards' stages. Nothing is indexed again."""
        return _WithProgress(self, cards)

    @cached_property
    def _by_key(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            for key in {*self._format.keys_of(card), card.basename.casefold()}:
                found[key].append(card)
        return found

    def named(self, name: str) -> tuple[TaskCard, ...]:
        """The tasks that a link or a dependency may mean."""
        return tuple(next(filter(None, map(self._by_key.get, self._format.keys_for(name))), ()))

    def find(self, name: str) -> TaskCard:
        """The one task that a user means by an id, a basename or a path."""
        bare = name.rpartition("/")[2].removesuffix(".md")
        exact, *_ = self._format.keys_for(bare)
        cards = self._by_key.get(exact) or self._by_key.get(bare.casefold())
        if not cards:
            raise NotFoundError(f"There is no task {name}.")
        if len(cards) > 1 and "/" not in name:
            # A leftover copy has the very name of its finished original, and is the one that needs attention.
            unfinished = [card for card in cards if not card.is_closed]
            if len(unfinished) == 1 and all(card.basename == bare for card in cards):
                return unfinished[0]
            raise BadInputError(f"{name} is ambiguous: {', '.join(card.basename for card in cards)}.")
        return next((card for card in cards if name.endswith(card.path)), cards[0])

    def creators(self, path: str) -> tuple[TaskCard, ...]:
        declared, below = self._creators
        above = (card for directory in parents(path) for card in declared.get(directory, ()))
        return tuple(dict.fromkeys((*declared.get(path, ()), *below.get(path, ()), *above)))

    @cached_property
    def _creators(self) -> tuple[dict[str, list[TaskCard]], dict[str, list[TaskCard]]]:
        declared, below = defaultdict(list), defaultdict(list)
        for card in self._all:
            for path in card.creates:
                declared[path].append(card)
                for directory in parents(path):
                    below[directory].append(card)
        return declared, below

    def deleters(self, path: str) -> tuple[TaskCard, ...]:
        return tuple(self._deleters.get(path, ()))

    @cached_property
    def _deleters(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            for path in card.deletes:
                found[path].append(card)
        return found

    def subtasks(self, path: str) -> list[TaskCard]:
        return self._subtasks.get(path, [])

    def wanted_subtasks(self, path: str) -> list[TaskCard]:
        """A task's subtasks that were not dropped. A task that has any is a parent, and its work is theirs."""
        reading_of = self._format.reading_of
        return [card for card in self.subtasks(path) if not (card.is_closed and reading_of(card.status).is_dropped)]

    def subtasks_below(self, path: str) -> list[TaskCard]:
        """A task's subtasks at any depth, nearest first. A cycle of parents does no harm."""
        below = reached(self.subtasks(path), lambda card: self.subtasks(card.path))
        return [card for card in below if card.path != path]

    @cached_property
    def _subtasks(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            for parent in self.named(card.parent) if card.parent else ():
                if parent is not card:
                    found[parent.path].append(card)
        return found

    @cached_property
    def parent_paths(self) -> set[str]:
        return set(filter(self.wanted_subtasks, self._subtasks))

    @cached_property
    def uses_ready_label(self) -> bool:
        return any(card.is_labelled_ready for card in self._all)

    def open_dependencies(self, card: TaskCard) -> list[TaskCard]:
        return [other for name in card.depends_on for other in self.named(name) if not other.meets_dependencies]

    def waits_on(self, path: str, other: str) -> bool:
        """Whether one task waits on another, directly or not. A closed task waits on nothing."""
        return self._reach.leads(path, other)

    @cached_property
    def _reach(self) -> Reach:
        waiting = (card for card in self._all if card.depends_on and not card.is_closed)
        return Reach({card.path: [other.path for other in self.open_dependencies(card)] for card in waiting})

    def dependents(self, card: TaskCard) -> list[TaskCard]:
        """The unfinished tasks that have this one as an unmet dependency."""
        return self._dependents.get(card.path, [])

    def relatives_of(self, paths: Iterable[str]) -> list[TaskCard]:
        """The tasks at these paths, and all that a chain of parents and unmet dependencies ties to them, either way."""

        def next_to(card: TaskCard) -> list[TaskCard]:
            above = self.named(card.parent) if card.parent else ()
            awaited = () if card.is_closed else self.open_dependencies(card)
            return [*above, *self.subtasks(card.path), *awaited, *self.dependents(card)]

        return reached([self.cards[path] for path in paths if path in self.cards], next_to)

    @cached_property
    def _dependents(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            for dependency in () if card.is_closed else self.open_dependencies(card):
                found[dependency.path].append(card)
        return found


def reached(starts: Sequence[TaskCard], step: Callable[[TaskCard], Iterable[TaskCard]]) -> list[TaskCard]:
    """The starts, and all that repeated steps lead to, nearest first. A cycle does no harm."""
    found = {card.path: card for card in starts}
    cards = list(found.values())
    for card in cards:  # The list grows as we go.
        for other in step(card):
            if other.path not in found:
                found[other.path] = other
                cards.append(other)
    return cards


class _WithProgress(Catalog):
    """Finds tasks through another catalogue, and gives the changed cards in place of that one's."""

    def __init__(self, base: Catalog, changed: Iterable[TaskCard]) -> None:
        self._base, self._format = base, base._format
        self.cards = {**base.cards, **{card.path: card for card in changed}}
        self._all = list(self.cards.values())
        self.parent_paths = base.parent_paths

    def named(self, name: str) -> tuple[TaskCard, ...]:
        return tuple(self.cards[card.path] for card in self._base.named(name))

    def creators(self, path: str) -> tuple[TaskCard, ...]:
        return tuple(card for each in self._base.creators(path) if (card := self.cards[each.path]).creates)

    def subtasks(self, path: str) -> list[TaskCard]:
        return [self.cards[card.path] for card in self._base.subtasks(path)]

    def waits_on(self, path: str, other: str) -> bool:
        """Whether one task waits on another. Progress only ends waits, so most answers need no new graph."""
        return self._base.waits_on(path, other) and super().waits_on(path, other)


class ParsedTasks:
    """The tasks that were parsed for their cards, kept for the checks that follow."""

    def __init__(self) -> None:
        self._tasks: dict[_Key, Task] = {}

    def keep(self, blob: str, task: Task) -> None:
        self._tasks[task.path, blob] = task

    def has(self, path: str, blob: str) -> bool:
        return (path, blob) in self._tasks

    def take(self, path: str, blob: str) -> Task | None:
        return self._tasks.pop((path, blob), None)

    def drop(self) -> None:
        self._tasks = {}

    def map(self, job: Job[Item, Result], paths: Sequence[str], items: Iterable[Item]) -> Iterator[Result]:
        """Runs the job where the tasks at these paths are kept. There is one item for each path."""
        return iter(job(items, self))


class CardCache:
    """Cards by path and blob id, and the last catalogue, which most commits leave as it was."""

    def __init__(self, parsed: ParsedTasks | None = None) -> None:
        self._cards: dict[_Key, TaskCard] = {}
        self._last: Catalog | None = None
        self.parsed = parsed or ParsedTasks()

    def catalog_of(self, tree: Tree, task_format: Format) -> Catalog:
        keys = [(path, tree.files[path].blob) for path in tree.entities(task_format, task_format.task_folders)]
        known, last = self._cards, self._last
        if unread := [key for key in keys if key not in known]:
            known |= self._read_cards(tree, task_format, unread)
        if len(known) > 2 * len(keys) + _SPARE_CARDS:
            self._cards = {key: known[key] for key in keys}
        cards = [known[key] for key in keys]
        if last is None or list(last.cards.values()) != cards:
            self._last = last = Catalog(cards, task_format)
        return last

    def _read_cards(self, tree: Tree, task_format: Format, keys: list[_Key]) -> dict[_Key, TaskCard]:
        cached = Shelf[TaskCard](tree.cache, "card", task_format)
        cards = {key: card for key in keys if (card := cached.get((*key, tree.files[key[0]].mode)))}
        paths = [key[0] for key in keys if key not in cards]
        entries = [tree.files[path] for path in paths]
        files = zip(paths, entries, tree.read_each([entry.blob for entry in entries]), strict=True)
        new_cards = self.parsed.map(partial(_parse, task_format), paths, files)
        for (mode, blob), card in zip(entries, new_cards, strict=True):
            cards[card.path, blob] = card
            if not blob.startswith(ON_DISK):
                cached.put((card.path, blob, mode), card)
        return cards


def _parse(
    task_format: Format, files: Iterable[tuple[str, TreeEntry, bytes]], parsed: ParsedTasks
) -> Iterator[TaskCard]:
    for path, (mode, blob), raw in files:
        task = task_format.read_task(path, raw, is_symlink=mode == SYMLINK)
        parsed.keep(blob, task)
        yield task.card
