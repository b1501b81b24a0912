"""Every task's card, to be found by name or by the paths that it will create."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from app.documents.document import id_in
from app.documents.locations import parents
from app.documents.task import TaskCard
from app.errors import BadInputError, NotFoundError
from app.index.tree import Tree

_ID_OR_DATE = re.compile(r"^(?:[A-Z]+-[0-9A-Z]{4}|\d{4}-\d\d-\d\d)-")


class Catalog:
    def __init__(self, cards: Iterable[TaskCard]) -> None:
        self._all = sorted(cards)
        self.cards = {card.path: card for card in self._all}
        self._by_name: dict[str, list[TaskCard]] = defaultdict(list)
        for card in self._all:
            for name in {card.id.casefold(), card.basename.casefold()}:
                self._by_name[name].append(card)

    def differences(self, other: "Catalog") -> "Catalog":
        """The cards that only one of the two has. A task that changed is there twice."""
        return Catalog(() if other is self else set(self._all).symmetric_difference(other._all))

    @cached_property
    def _by_slug(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            found[_ID_OR_DATE.sub("", card.basename)].append(card)
        return found

    def named(self, name: str) -> tuple[TaskCard, ...]:
        """A link may carry an outdated slug after the id, or the dated name that a task once had."""
        name = name.rpartition("/")[2]
        if cards := self._by_name.get(name.casefold()):
            return tuple(cards)
        if task_id := id_in(name):
            return tuple(self._by_name.get(task_id.casefold(), ()))
        return tuple(self._by_slug.get(_ID_OR_DATE.sub("", name), ()))

    def find(self, name: str) -> TaskCard:
        """The one task that a user means by an id, a basename or a path."""
        cards = self._by_name.get(name.rpartition("/")[2].removesuffix(".md").casefold(), [])
        if not cards:
            raise NotFoundError(f"There is no task {name}.")
        if len(cards) > 1 and "/" not in name:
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

    @cached_property
    def parent_paths(self) -> set[str]:
        children = (card for card in self._all if card.parent)
        return {parent.path for card in children for parent in self.named(card.parent) if parent is not card}

    def open_dependencies(self, card: TaskCard) -> list[TaskCard]:
        return [other for name in card.depends_on for other in self.named(name) if not other.is_closed]

    def held_up_by(self, card: TaskCard) -> list[TaskCard]:
        """The unfinished tasks that wait on this one, directly or not, nearest first."""
        found = [card]
        seen = {card.path}
        for current in found:  # The list grows as we go.
            for dependent in self._dependents.get(current.path, ()):
                if dependent.path not in seen:
                    seen.add(dependent.path)
                    found.append(dependent)
        return found[1:]

    @cached_property
    def _dependents(self) -> dict[str, list[TaskCard]]:
        found = defaultdict(list)
        for card in self._all:
            for dependency in () if card.is_closed else self.open_dependencies(card):
                found[dependency.path].append(card)
        return found


class CardCache(dict[tuple[str, str], TaskCard]):
    """Cards by path and blob id, and the last catalogue, which most commits leave as it was."""

    _last: Catalog | None = None

    def catalog_of(self, tree: Tree, paths: Sequence[str]) -> Catalog:
        keys = [(path, tree.files[path].blob) for path in paths]
        unread = [key for key in keys if key not in self]
        for (path, blob), raw in zip(unread, tree.read_each([blob for _, blob in unread]), strict=True):
            self[path, blob] = tree.task(path, raw).card
        cards, last = [self[key] for key in keys], self._last
        if last is None or list(last.cards.values()) != cards:
            self._last = last = Catalog(cards)
        return last
