"""What an agent could start now, worked out with no database."""

from collections.abc import Sequence

from app.checks.gate import examine, is_dispatchable, verdict_of
from app.git.leases import Lease, hold_on
from app.index.snapshot import Snapshot
from app.model.stage import Stage
from app.model.task import Task


def startable(snapshot: Snapshot, leases: Sequence[Lease]) -> list[Task]:
    """Priority tasks first; then by impact, then how many tasks wait on each, then age."""
    catalog = snapshot.catalog
    ready = (card for card in catalog.cards.values() if card.stage is Stage.READY)
    free = (card for card in ready if not catalog.open_dependencies(card) and not hold_on(card, leases))
    results = (examine(snapshot.task(card.path), snapshot) for card in free)
    tasks = [each.task for each in results if verdict_of(each) == "ready" and is_dispatchable(each.context)]

    def rank(task: Task) -> tuple[bool, int, int, str, str]:
        held_up = len(catalog.held_up_by(task.card))
        return not task.is_priority, task.impact_rank, -held_up, task.created, task.path

    return sorted(tasks, key=rank)
