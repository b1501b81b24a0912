"""Leases: refs by which a run claims a task."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from app.documents import schema
from app.documents.document import id_in
from app.documents.task import TaskCard
from app.git.repository import Repository

NAMESPACE = "refs/sdlc/tasks/"


class Lease(NamedTuple):
    ref: str
    commit: str
    task: str
    """The task's id. A ref is named by the basename or by the bare id, and slugs change."""
    phase: str
    expires_at: datetime | None
    """None never expires. Nor does a lease that cannot be read, since its run may be alive."""

    def is_live(self, now: datetime) -> bool:
        return self.expires_at is None or self.expires_at > now


def hold_on(task: TaskCard, leases: Iterable[Lease]) -> str | None:
    """Why a task must not be changed now, if someone is working on it."""
    names = (task.id, task.basename, id_in(task.basename))
    if lease := next((each for each in leases if each.task in names and each.is_live(datetime.now(UTC))), None):
        return f"{task.id} is held by a live lease, in phase {lease.phase}."
    return f"{task.id} is in progress." if schema.is_in_progress(task.status) else None


def read_leases(repository: Repository) -> list[Lease]:
    listing = repository.git.run("for-each-ref", "--format=%(objectname) %(refname)", NAMESPACE)
    return [_read(repository, *line.split(" ", 1)) for line in listing.splitlines()]


def _read(repository: Repository, commit: str, ref: str) -> Lease:
    name = ref.removeprefix(NAMESPACE)
    try:
        facts = json.loads(repository.find(f"{commit}:lease.json") or b"")
        phase, expiry = str(facts.get("phase", "unknown")), facts.get("expires_at")
        expires_at = datetime.fromisoformat(expiry) if expiry else None
    except (ValueError, TypeError, AttributeError, RecursionError):
        phase, expires_at = "unreadable", None
    if expires_at and not expires_at.tzinfo:
        expires_at = expires_at.replace(tzinfo=UTC)
    return Lease(ref, commit, id_in(name) or name, phase, expires_at)
