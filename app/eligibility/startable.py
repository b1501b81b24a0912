"""Whether a task's files let it start, and if not why. It needs no database; `pool.py` asks the same of the index."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from app.checks.gate import examine, verdict_of
from app.checks.report import summary
from app.model.findings import listing
from app.model.leases import Lease, hold_on
from app.model.stage import Stage
from app.model.task import Task, TaskCard
from app.snapshot.snapshot import Snapshot


class Explanation(BaseModel):
    id: str
    startable: bool
    reasons: list[str]


@dataclass(frozen=True)
class Readiness:
    snapshot: Snapshot
    leases: Sequence[Lease]
    reservations: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By task id, the reasons that only a database knows."""
    uncommitted: Collection[str] = ()

    def obstacles(self, card: TaskCard) -> Iterator[str]:
        """Every reason why the task cannot start. Those that need no reading of the file come first."""
        snapshot = self.snapshot
        if card.is_closed:
            yield f"It is finished: its status is `{card.status}`."
            return
        if under_way := hold_on(card, self.leases):
            yield under_way
        if card.stage is Stage.NEEDS_DEFINITION:
            yield "It is flagged as needing definition."
        if card.stage is Stage.PLANNING:
            yield f"Its status is `{card.status or '(none)'}`, not `{snapshot.format.vocabulary.ready}`."
        yield from self.reservations.get(card.id, ())
        if card.path in self.uncommitted:
            yield "It has uncommitted changes."
        if awaited := snapshot.catalog.open_dependencies(card):
            yield f"It waits on {listing(dict.fromkeys(other.id for other in awaited))}."
        if snapshot.is_parent(card.path):
            yield "It only groups its subtasks."
        yield from self._obstacles_in(snapshot.task(card.path))

    def _obstacles_in(self, task: Task) -> Iterator[str]:
        result = examine(task, self.snapshot)
        if not task.is_for_agents:
            yield f"It is not for agents: its autonomy is `{task.autonomy}`."
        if self.snapshot.format.is_held_back(result.context):
            yield "It depends on a decision, a milestone or the like that is still open."
        if (verdict := verdict_of(result)) != "ready":
            remedy = "A safe fix mends it." if verdict == "mechanical" else "A person must decide."
            yield f"It fails the gate. {summary(result)} {remedy}"

    def explain(self, card: TaskCard) -> Explanation:
        reasons = list(self.obstacles(card))
        return Explanation(id=card.id, startable=not reasons, reasons=reasons)

    def startable(self) -> list[Task]:
        """Priority tasks first; then by impact, then how many tasks wait on each, then age."""
        catalog = self.snapshot.catalog
        free = (card for card in catalog.cards.values() if not any(self.obstacles(card)))

        def rank(task: Task) -> tuple[bool, int, int, str, str]:
            held_up = len(catalog.held_up_by(task.card))
            return not task.is_priority, task.impact_rank, -held_up, task.created, task.path

        return sorted((self.snapshot.task(card.path) for card in free), key=rank)
