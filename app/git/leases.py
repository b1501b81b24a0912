"""Reading and releasing leases, which are in the user's own refs, at their authority, and in our copy of that.

A format without leases gives no scheme, and so has none.
"""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from app.formats.table import FORMATS
from app.formats.workflow import LeaseScheme
from app.git.remote import Remote
from app.git.repository import Repository
from app.git.write.refs import archive_ref
from app.model.leases import Lease

_MOST_HEARTBEATS = 5000
_HEADER = re.compile(
    rb"\Atree \w+\n(?:parent (?P<parent>\w+)\n)?.*?^committer [^\n]*> (?P<time>\d{1,11}) ", re.M | re.S
)
_COPIES = "refs/taskmend/"
_COMMIT_SUFFIX = re.compile(r"-[0-9a-f]{10}$")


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
    """When the lease entered its phase. Each heartbeat is a commit too, so it walks back through those."""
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


def copy_refspec(scheme: LeaseScheme) -> str:
    """The refspec for our copy of the leases. A fetch overwrites and prunes, so it must spare the user's own refs."""
    return f"+{scheme.namespace}*:{_copy_of(scheme.namespace)}*"


def every_copy_refspec() -> list[str]:
    """The refspecs for a new clone, whose format is not known yet."""
    return [copy_refspec(leases) for each in FORMATS.values() if (leases := each.load().leases)]


def named_authority(scheme: LeaseScheme, in_settings: str) -> str:
    """The remote that runs take leases from. The format's variable overrides its settings file."""
    return os.environ.get(scheme.authority_variable, "").strip() or in_settings


class LeaseRefs(NamedTuple):
    repository: Repository
    scheme: LeaseScheme

    @property
    def patterns(self) -> tuple[str, ...]:
        return self.scheme.active, self.scheme.archive, _copy_of(self.scheme.namespace)

    def active(self, refs: Mapping[str, str]) -> dict[str, str]:
        """Each lease's newest commit, by its ref's usual name. `refs` holds those that `patterns` finds.

        Either side may be out of date, so a lease that only one has counts until the other's archive holds it.
        """
        here = {ref: commit for ref, commit in refs.items() if ref.startswith(self.scheme.namespace)}
        there = {_original_of(ref): commit for ref, commit in refs.items() if ref.startswith(_COPIES)}
        ended_here, ended_there = self._last_commits(here), self._last_commits(there)
        active = {}
        for ref in sorted(ref for ref in here.keys() | there.keys() if ref.startswith(self.scheme.active)):
            if ref in here and ref in there:
                active[ref] = here[ref] if _leads_to(self.repository, there[ref], here[ref]) else there[ref]
                continue
            commit, ended = (here[ref], ended_there) if ref in here else (there[ref], ended_here)
            if not any(_leads_to(self.repository, commit, end) for end in ended[ref]):
                active[ref] = commit
        return active

    def archived_commits(self, *, at_authority: bool) -> set[str]:
        archive = self.scheme.archive
        return set(self.repository.refs(_copy_of(archive) if at_authority else archive).values())

    def archive_name(self, ref: str, commit: str, *, heed_authority: bool = False) -> str:
        """The lease's place in the archive. If another lease has that, it goes beside it."""
        usual = self.scheme.archive + ref.removeprefix(self.scheme.active)
        taken_by = self.repository.refs(usual, *([_copy_of(usual)] if heed_authority else [])).values()
        is_free = all(_leads_to(self.repository, earlier, commit) for earlier in taken_by)
        return usual if is_free else f"{usual}-{commit[:10]}"

    def release(self, authority: Remote | None, ref: str, commit: str) -> None:
        archive_ref(self.repository, authority, ref, commit, self.archive_name(ref, commit, heed_authority=True))

    def _last_commits(self, refs: Mapping[str, str]) -> dict[str, list[str]]:
        """By the ref that they had while active, the last commits of leases that have ended."""
        ends = defaultdict(list)
        for ref, commit in refs.items():
            if ref.startswith(self.scheme.archive):
                ends[self.scheme.active + _COMMIT_SUFFIX.sub("", ref.removeprefix(self.scheme.archive))].append(commit)
        return ends


def _copy_of(ref: str) -> str:
    return _COPIES + ref.removeprefix("refs/")


def _original_of(copy: str) -> str:
    return "refs/" + copy.removeprefix(_COPIES)


@lru_cache(maxsize=4096)
def _leads_to(repository: Repository, earlier: str, later: str) -> bool:
    return earlier == later or repository.is_ancestor(earlier, later)
