"""Which tasks a task waits on: its own dependencies, and what it inherits as a subtask."""

from functools import cached_property
from typing import NamedTuple

from app.model.graph import Reach
from app.model.stage import Stage
from app.model.task import TaskCard
from app.snapshot.catalog import reached
from app.snapshot.snapshot import Snapshot


class InheritedWait(NamedTuple):
    parent: TaskCard
    is_put_off: bool
    dependencies: list[TaskCard]
    """The parent's unmet dependencies that do not lead back into its family."""


class Waits:
    """The waits in one snapshot. Each parent is looked at once, however many subtasks it has."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._catalog = snapshot.catalog
        self._format = snapshot.format
        self._by_parent: dict[str, InheritedWait] = {}

    def has_planning_status(self, card: TaskCard) -> bool:
        """Whether the task's status is a planning one. A task that is flagged by a label has a status too."""
        is_flagged = card.stage is Stage.NEEDS_DEFINITION
        return (self._format.stage_of(card.status) if is_flagged else card.stage) is Stage.PLANNING

    def inherited_by(self, card: TaskCard) -> list[InheritedWait]:
        """The waits that a task inherits from its parent, that task's parent and so on, while they are unfinished."""
        waits = map(self._passed_on_by, reached([card], self._open_parents)[1:]) if card.parent else ()
        return [wait for wait in waits if wait.is_put_off or wait.dependencies]

    def awaited_by(self, card: TaskCard) -> list[TaskCard]:
        """Every task that this one waits on directly, including a parent that is put off."""
        found = self._catalog.open_dependencies(card)
        for wait in self.inherited_by(card):
            found += [wait.parent] * wait.is_put_off + wait.dependencies
        return list(dict.fromkeys(found))

    def waiting_on(self, card: TaskCard) -> list[TaskCard]:
        """The unfinished tasks that wait on this one directly."""
        near = reached([card, *self._catalog.dependents(card)], self._subtasks)
        return [each for each in near[1:] if not each.is_closed and card in self.awaited_by(each)]

    def waiters_of(self, *cards: TaskCard) -> list[TaskCard]:
        """The other unfinished tasks that wait on any of these, directly or not, nearest first."""
        return reached(cards, self.waiting_on)[len(set(cards)) :]

    def count_waiters_of(self, card: TaskCard) -> int:
        """The length of `waiters_of`, without a walk for each task."""
        return self._reach.count_leading_to(card.path)

    @cached_property
    def _reach(self) -> Reach:
        cards = (card for card in self._catalog.cards.values() if not card.is_closed)
        return Reach(
            {card.path: [other.path for other in awaited] for card in cards if (awaited := self.awaited_by(card))}
        )

    def _passed_on_by(self, parent: TaskCard) -> InheritedWait:
        if parent.path not in self._by_parent:
            awaited = self._catalog.open_dependencies(parent)
            family = set(reached([parent], self._subtasks)) if awaited else set()
            # The family cannot wait for a task that itself waits for the family.
            outside = [each for each in awaited if family.isdisjoint(reached([each], self._needed_by))]
            is_put_off = self._is_put_off_by_a_label(parent) or self.has_planning_status(parent)
            self._by_parent[parent.path] = InheritedWait(parent, is_put_off, outside)
        return self._by_parent[parent.path]

    def _is_put_off_by_a_label(self, card: TaskCard) -> bool:
        """Whether a label puts the task off. A card knows the usual labels, but the settings may have dropped them."""
        rules = self._snapshot.settings.agents
        if not card.is_put_off or rules.labels_key not in dict(rules.skip):
            return card.is_put_off
        parking = rules.parking(self._snapshot.task(card.path).frontmatter)
        return parking is not None and parking.puts_off

    def _needed_by(self, card: TaskCard) -> list[TaskCard]:
        """What may have to be finished before this task can be."""
        if card.is_closed:
            return []
        line = reached([card], self._open_parents)
        dependencies = [other for each in line for other in self._catalog.open_dependencies(each)]
        return [*dependencies, *(each for each in self._subtasks(card) if not each.is_closed)]

    def _open_parents(self, card: TaskCard) -> list[TaskCard]:
        return [parent for parent in self._catalog.named(card.parent) if not parent.is_closed] if card.parent else []

    def _subtasks(self, card: TaskCard) -> list[TaskCard]:
        return self._catalog.subtasks(card.path)
