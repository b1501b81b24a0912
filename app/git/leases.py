"""Reading leases from their refs. A format without leases gives no scheme, and so has none."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache

from app.formats.workflow import LeaseScheme
from app.git.lease_refs import LeaseRefs
from app.git.repository import Repository
from app.model.leases import Lease

_MOST_HEARTBEATS = 5000
_HEADER = re.compile(
    rb"\Atree \w+\n(?:parent (?P<parent>\w+)\n)?.*?^committer [^\n]*> (?P<time>\d{1,11}) ", re.M | re.S
)


def read_leases(repository: Repository, scheme: LeaseScheme | None) -> list[Lease]:
    if scheme is None:
        return []
    lease_refs = LeaseRefs(repository, scheme)
    return leases_in(repository, scheme, lease_refs.active(repository.refs(*lease_refs.patterns)))


def leases_in(repository: Repository, scheme: LeaseScheme | None, refs: Mapping[str, str]) -> list[Lease]:
    if scheme is None:
        return []
    return [_read(repository, scheme, ref, commit) for ref, commit in refs.items() if ref.startswith(scheme.active)]


def handoff_of(repository: Repository, scheme: LeaseScheme, lease: Lease) -> str:
    """The start of the note that a run leaves for the review."""
    return (repository.find(f"{lease.commit}:{scheme.handoff_file}") or b"")[:1000].decode(errors="replace")


@lru_cache(maxsize=4096)
def phase_began(repository: Repository, scheme: LeaseScheme, lease: Lease) -> datetime:
    """Each heartbeat is a commit too, so walk back to the one that changed the phase."""
    commit, began = lease.commit, datetime.now(UTC)
    for _ in range(_MOST_HEARTBEATS):
        earlier = _read(repository, scheme, lease.ref, commit)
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
def _read(repository: Repository, scheme: LeaseScheme, ref: str, commit: str) -> Lease:
    return scheme.read(ref, commit, repository.find(f"{commit}:{scheme.state_file}") or b"")
