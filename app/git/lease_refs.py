"""Where leases are kept: the user's own refs, their authority, and our copy of what the authority has."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from app.git.remote import Remote
from app.git.repository import Repository
from app.git.write.refs import archive_ref

_THEIRS, _COPY = "refs/sdlc/", "refs/taskmend/sdlc/"
NAMESPACE = f"{_THEIRS}tasks/"
ARCHIVE = f"{_THEIRS}archive/tasks/"
COPIED_ARCHIVE = f"{_COPY}archive/tasks/"
LEASE_REFS = (NAMESPACE, ARCHIVE, _COPY)
COPY_REFSPEC = f"+{_THEIRS}*:{_COPY}*"
"""A fetch overwrites and prunes what it fetches into, so that is never the user's `refs/sdlc/`."""

_COMMIT_SUFFIX = re.compile(r"-[0-9a-f]{10}$")


def named_authority(in_settings: str) -> str:
    """The remote that the plugin takes leases from. Its variable overrides its settings file."""
    return os.environ.get("SDLC_LEASE_AUTHORITY", "").strip() or in_settings


def active_leases(repository: Repository, refs: Mapping[str, str]) -> dict[str, str]:
    """Each lease's newest commit, by its ref's usual name. `refs` holds those under `LEASE_REFS`.

    Either side may be out of date, so a lease that only one has counts until the other's archive holds it.
    """
    here = {ref: commit for ref, commit in refs.items() if ref.startswith(_THEIRS)}
    there = {_THEIRS + ref.removeprefix(_COPY): commit for ref, commit in refs.items() if ref.startswith(_COPY)}
    archived_here, archived_there = _archived(here), _archived(there)
    active = {}
    for ref in sorted(ref for ref in here.keys() | there.keys() if ref.startswith(NAMESPACE)):
        if ref in here and ref in there:
            active[ref] = here[ref] if _leads_to(repository, there[ref], here[ref]) else there[ref]
            continue
        commit, archived = (here[ref], archived_there) if ref in here else (there[ref], archived_here)
        if not any(_leads_to(repository, commit, end) for end in archived[ref]):
            active[ref] = commit
    return active


def archive_name(repository: Repository, ref: str, commit: str, *, heed_authority: bool = False) -> str:
    """The lease's place in the archive. If another lease has that, it goes beside it."""
    usual = ARCHIVE + ref.removeprefix(NAMESPACE)
    places = [usual, *([_COPY + usual.removeprefix(_THEIRS)] if heed_authority else [])]
    is_free = all(_leads_to(repository, earlier, commit) for earlier in repository.refs(*places).values())
    return usual if is_free else f"{usual}-{commit[:10]}"


def release(repository: Repository, authority: Remote | None, ref: str, commit: str) -> None:
    archive_ref(repository, authority, ref, commit, archive_name(repository, ref, commit, heed_authority=True))


def _archived(refs: Mapping[str, str]) -> dict[str, list[str]]:
    """By the ref that they had while active, the last commits of leases that have ended."""
    ends = defaultdict(list)
    for ref, commit in refs.items():
        if ref.startswith(ARCHIVE):
            ends[NAMESPACE + _COMMIT_SUFFIX.sub("", ref.removeprefix(ARCHIVE))].append(commit)
    return ends


@lru_cache(maxsize=4096)
def _leads_to(repository: Repository, earlier: str, later: str) -> bool:
    return earlier == later or repository.is_ancestor(earlier, later)
