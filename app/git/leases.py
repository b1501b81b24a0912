"""Leases: refs by which a run claims a task."""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from app.formats.sdlc.names import id_in
from app.git.lease_refs import LEASE_REFS, NAMESPACE, active_leases
from app.git.repository import Repository
from app.model.task import TaskCard

_MOST_HEARTBEATS = 5000
_WORD = re.compile(r"[\w.:-]{1,200}")
_HEADER = re.compile(
    rb"\Atree \w+\n(?:parent (?P<parent>\w+)\n)?.*?^committer [^\n]*> (?P<time>\d{1,11}) ", re.M | re.S
)


class Lease(NamedTuple):
    ref: str
    commit: str
    task: str
    """The task's id. A ref is named by the basename or by the bare id, and slugs change."""
    phase: str
    claimed_at: datetime | None
    pull_request: int | None
    notes: str
    expires_at: datetime | None
    """None never expires. Nor does a lease that cannot be read, since its run may be alive."""
    id: str = ""
    host: str = ""

    @property
    def name(self) -> str:
        return self.ref.removeprefix(NAMESPACE)

    @property
    def is_paused(self) -> bool:
        """It waits for a person, with no run behind it, so time alone never ends it."""
        return self.expires_at is None

    @property
    def is_unbegun(self) -> bool:
        return self.phase == "claimed"

    @property
    def is_blocked(self) -> bool:
        return self.phase == "blocked"

    @property
    def is_in_review(self) -> bool:
        return self.phase in ("awaiting-review", "responding")

    def is_live(self, now: datetime) -> bool:
        return self.expires_at is None or self.expires_at > now

    def has_heartbeat(self, now: datetime) -> bool:
        return not self.is_paused and self.is_live(now)

    def footer(self, task: TaskCard) -> str | None:
        """The last line of a pull request's text, by which the plugin finds the lease."""
        return f"<!-- sdlc-lease: task={task.basename} lease={self.id} -->" if _WORD.fullmatch(self.id) else None


def names_of(task: TaskCard) -> set[str]:
    """What a lease or a branch may call a task."""
    return {task.id, id_in(task.basename) or task.basename}


def leases_on(task: TaskCard, leases: Iterable[Lease]) -> list[Lease]:
    names = names_of(task)
    return [lease for lease in leases if lease.task in names]


def handoff_of(repository: Repository, lease: Lease) -> str:
    """The start of the note that a run leaves for the review. It links the pull request."""
    return (repository.find(f"{lease.commit}:handoff.md") or b"")[:1000].decode(errors="replace")


def hold_on(task: TaskCard, leases: Iterable[Lease]) -> str | None:
    """Why a task must not be changed now, if someone is working on it."""
    if lease := next((each for each in leases_on(task, leases) if each.is_live(datetime.now(UTC))), None):
        return f"{task.id} is held by a live lease, in phase {lease.phase}."
    return f"{task.id} is in progress." if task.is_in_progress else None


def read_leases(repository: Repository) -> list[Lease]:
    return leases_in(repository, active_leases(repository, repository.refs(*LEASE_REFS)))


def leases_in(repository: Repository, refs: Mapping[str, str]) -> list[Lease]:
    return [_read(repository, commit, ref) for ref, commit in refs.items() if ref.startswith(NAMESPACE)]


@lru_cache(maxsize=4096)
def phase_began(repository: Repository, lease: Lease) -> datetime:
    """Each heartbeat is a commit too, so walk back to the one that changed the phase."""
    commit, began = lease.commit, datetime.now(UTC)
    for _ in range(_MOST_HEARTBEATS):
        earlier = _read(repository, commit, lease.ref)
        header = _HEADER.search(repository.find(commit) or b"")
        if header is None or (earlier.phase, earlier.claimed_at) != (lease.phase, lease.claimed_at):
            break
        began = datetime.fromtimestamp(int(header["time"]), UTC)
        if header["parent"] is None:
            break
        commit = header["parent"].decode()
    claimed = lease.claimed_at if lease.is_unbegun else None
    return min(filter(None, (began, claimed, lease.expires_at)))


@lru_cache(maxsize=4096)
def _read(repository: Repository, commit: str, ref: str) -> Lease:
    name = ref.removeprefix(NAMESPACE)
    identity = (ref, commit, id_in(name) or name)
    try:
        facts = json.loads(repository.find(f"{commit}:lease.json") or b"")
        number = str(facts.get("pr_number"))
        return Lease(
            *identity,
            str(facts.get("phase", "unknown")),
            _moment(facts.get("claimed_at")),
            int(number) if number.isdigit() else None,
            str(facts.get("notes") or ""),
            _moment(facts.get("expires_at")),
            str(facts.get("lease_id") or ""),
            str(facts.get("prepared_on_hostname") or ""),
        )
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return Lease(*identity, "unreadable", None, None, "", None)


def _moment(text: str | None) -> datetime | None:
    moment = datetime.fromisoformat(text) if text else None
    return moment and (moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))
