"""Leases: git refs by which a run takes a task, in a format that has them."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import Enum, auto
from typing import NamedTuple

from app.model.task import TaskCard

NEVER = datetime(9999, 1, 1, tzinfo=UTC)
"""Stands for the expiry of a lease that has none, where a moment is needed."""


class LeaseStage(Enum):
    """What a lease's phase means, however the format spells it."""

    UNBEGUN = auto()
    WORKING = auto()
    BLOCKED = auto()
    IN_REVIEW = auto()


class Lease(NamedTuple):
    ref: str
    commit: str
    name: str
    """The ref, without the namespace that all leases share."""
    task_id: str | None
    """The id in that name, if it has one. Slugs change, so the id is what counts."""
    phase: str
    """In the format's own words."""
    stage: LeaseStage = LeaseStage.WORKING
    claimed_at: datetime | None = None
    expires_at: datetime | None = None
    """None never expires. Nor does a lease that cannot be read, since its run may be alive."""
    pull_request: int | None = None
    notes: str = ""
    id: str = ""
    host: str = ""

    @property
    def task(self) -> str:
        return self.task_id or self.name

    @property
    def is_paused(self) -> bool:
        """It waits for a person, with no run behind it, so time alone never ends it."""
        return self.expires_at is None

    @property
    def is_unbegun(self) -> bool:
        return self.stage is LeaseStage.UNBEGUN

    @property
    def is_blocked(self) -> bool:
        return self.stage is LeaseStage.BLOCKED

    @property
    def is_in_review(self) -> bool:
        return self.stage is LeaseStage.IN_REVIEW

    def is_live(self, now: datetime) -> bool:
        return self.expires_at is None or self.expires_at > now

    def has_heartbeat(self, now: datetime) -> bool:
        return not self.is_paused and self.is_live(now)

    def said_of(self, task: TaskCard) -> str:
        return f"{task.id} is under a live lease, in phase {self.phase}."

    def is_on(self, task: TaskCard) -> bool:
        return self.task in (task.id, task.basename) or bool(self.task_id and task.basename.startswith(f"{self.task}-"))


def leases_on(task: TaskCard, leases: Iterable[Lease]) -> list[Lease]:
    return [lease for lease in leases if lease.is_on(task)]


def why_leased(task: TaskCard, leases: Iterable[Lease]) -> str | None:
    lease = next((each for each in leases_on(task, leases) if each.is_live(datetime.now(UTC))), None)
    return lease.said_of(task) if lease else None


def why_under_way(task: TaskCard, leases: Iterable[Lease]) -> str | None:
    """Why a task must not be changed now, if someone is working on it."""
    return why_leased(task, leases) or (f"{task.id} is in progress." if task.is_in_progress else None)
