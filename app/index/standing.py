"""What the index stores of a task's blockers. Other tasks and refs can change it while the task's checks still hold."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from app.eligibility.blockers import DISMISSIBLE, blockers_of, is_freed_by_mending
from app.eligibility.order import order_key
from app.eligibility.situation import Situation
from app.model.task import TaskCard


class StandingColumns(NamedTuple):
    """Columns of a `TaskRow`."""

    waits_on: int
    holds_up: int
    order_key: str
    is_freed_by_mending: bool


class Standing(NamedTuple):
    columns: StandingColumns
    blockers: frozenset[tuple[str, datetime | None]]
    """The cause and the `until` of each `BlockerRow`."""


def standing_of(card: TaskCard, situation: Situation) -> Standing:
    catalog, assessment = situation.snapshot_for(card).catalog, situation.assessment(card)
    waiter_count = 0 if card.is_closed else catalog.count_waiters_of(card)
    blockers = frozenset((blocker.cause, blocker.until) for blocker in blockers_of(card, situation))
    columns = StandingColumns(
        0 if card.is_closed else len(catalog.open_dependencies(card)),
        waiter_count,
        order_key(assessment.rank, waiter_count, card.id),
        not blockers or is_freed_by_mending(card, situation),
    )
    return Standing(columns, blockers)


def unsettled_since(earlier: Situation, situation: Situation) -> set[str] | None:
    """The paths of the tasks whose standing may have changed though their checks have not. None if any may have."""
    paths = situation.work.affected_since(earlier.work)
    if paths is None:
        return None
    if situation.dismissed != earlier.dismissed:
        strict = replace(situation, dismissed={})
        paths |= {card.path for card in situation.cards if any(blockers_of(card, strict, DISMISSIBLE))}
    return {*paths, *situation.uncommitted}
