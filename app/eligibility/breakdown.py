"""All open tasks, each counted once: as one that can start, or under the first cause that stops it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.eligibility.blockers import CAUSES, blockers_of
from app.eligibility.situation import Situation
from app.model.task import TaskCard

CAN_START = ""
"""Stands in the place of a cause for the tasks that have none."""


class Share(NamedTuple):
    cause: str
    label: str
    tasks: int


class Breakdown(NamedTuple):
    startable: int
    withheld: list[Share]
    """The largest first."""

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> "Breakdown":
        shares = (Share(code, cause.label, counts[code]) for code, cause in CAUSES.items() if counts.get(code))
        return cls(counts.get(CAN_START, 0), sorted(shares, key=lambda share: -share.tasks))

    @classmethod
    def of(cls, cards: Iterable[TaskCard], situation: Situation) -> "Breakdown":
        firsts = (next(blockers_of(card, situation), None) for card in cards if not card.is_closed)
        return cls.from_counts(Counter(first.cause if first else CAN_START for first in firsts))

    @property
    def total(self) -> int:
        return self.startable + sum(share.tasks for share in self.withheld)

    @property
    def headline(self) -> str:
        if not self.startable:
            return "No task can start now."
        return f"{self.startable:,} of {self.total:,} open task{'s' * (self.total != 1)} can start."

    @property
    def summary(self) -> str:
        """The counts on one line."""
        shares = ", ".join(f"{share.label.lower()} ({share.tasks:,})" for share in self.withheld)
        return f"{self.headline} Withheld: {shares}." if shares else self.headline
