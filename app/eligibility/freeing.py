"""What an action would free: the tasks whose last blocker it clears."""

from collections.abc import Sequence

from app.eligibility.blockers import blockers_of, can_start
from app.eligibility.situation import Situation
from app.model.stage import Stage
from app.model.task import TaskCard


def as_closed(card: TaskCard) -> TaskCard:
    return card._replace(stage=Stage.CLOSED, meets_dependencies=True, creates=(), deletes=())


def freed_by(changed: Sequence[TaskCard], situation: Situation) -> list[TaskCard]:
    """The tasks that cannot start now, and could if these were closed or returned, as their cards say."""
    cards, after = situation.committed.catalog.cards, situation.after(changed)
    near = {each.path: each for card in changed for each in situation.waits_for(card).waiting_on(cards[card.path])}
    near |= {card.path: card for card in changed}
    return [card for path, card in near.items() if can_start(card, after) and not can_start(cards[path], situation)]


def is_freed_by_mending(card: TaskCard, situation: Situation) -> bool:
    """Whether the task could start once it passes the gate, if no lease is live then."""
    left = blockers_of(situation.assessment(card).mended or card, situation)
    return all(blocker.cause == "gate" or blocker.until for blocker in left)
