"""All that decides whether tasks can start, gathered so that the decision itself reads no database and no clock."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from app.checks.gate import examine
from app.eligibility.assessment import Assessment, assess
from app.eligibility.waits import Waits
from app.model.task import TaskCard
from app.snapshot.repo_state import RepoState
from app.snapshot.results import CachedResults
from app.snapshot.snapshot import Snapshot
from app.work.work import Dismissed, Work

Reservations = Mapping[tuple[str, str], str]
"""What only a database knows. By cause and task path: the agent of a claim, or the reason for a hold."""


@dataclass
class Situation:
    committed: Snapshot
    saved: Snapshot
    """With uncommitted task files as they are on disk."""
    uncommitted: Collection[str]
    work: Work
    now: datetime
    reservations: Reservations = field(default_factory=dict)
    dismissed: Dismissed = field(default_factory=dict)
    assessments: dict[str, Assessment] = field(default_factory=dict)
    """By path. A task that is missing here is checked when it is first needed."""
    released: Collection[str] = ()
    """The paths of the tasks whose leases and earlier work are taken to be gone."""

    @classmethod
    def of(
        cls, state: RepoState, work: Work, reservations: Reservations | None = None, dismissed: Dismissed | None = None
    ) -> "Situation":
        return cls(
            state.committed,
            state.saved,
            state.uncommitted,
            work,
            datetime.now(UTC),
            reservations or {},
            dismissed or {},
        )

    @property
    def cards(self) -> list[TaskCard]:
        return list(self.saved.catalog.cards.values())

    def snapshot_for(self, card: TaskCard) -> Snapshot:
        return self.saved if card.path in self.uncommitted else self.committed

    def waits_for(self, card: TaskCard) -> Waits:
        return self._waits[self.snapshot_for(card)]

    def assessment(self, card: TaskCard) -> Assessment:
        if card.path not in self.assessments:
            snapshot = self.snapshot_for(card)
            self.assessments[card.path] = self._cached_assessments[snapshot].of(card.path).value
        return self.assessments[card.path]

    def after(self, changed: Sequence[TaskCard]) -> "Situation":
        """The situation as it would be if these tasks had these cards, and no leases or earlier work."""
        released = {card.path for card in changed}
        return replace(self, committed=with_cards(self.committed, changed), assessments={}, released=released)

    @cached_property
    def _waits(self) -> dict[Snapshot, Waits]:
        return {snapshot: Waits(snapshot) for snapshot in (self.committed, self.saved)}

    @cached_property
    def _cached_assessments(self) -> dict[Snapshot, CachedResults[Assessment]]:
        return {snapshot: assessments_in(snapshot) for snapshot in (self.committed, self.saved)}


def assessments_in(snapshot: Snapshot) -> CachedResults[Assessment]:
    rules = snapshot.settings.agents
    return CachedResults(snapshot, "assessment", lambda task, view: assess(examine(task, view), rules), rules)


def with_cards(snapshot: Snapshot, cards: Sequence[TaskCard]) -> Snapshot:
    """The repository as other tasks' checks would see it after a change: they know a task by its card alone."""
    after = copy(snapshot)
    after.catalog = snapshot.catalog.with_progress(cards)
    return after
