"""Fetching what a partial clone lacks in one batch. Left to itself, git fetches one commit's files at a time."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from app.git.remote import Remote, RemoteError
from app.git.repository import Repository
from app.model.history import Log

# With `--missing`, git reports what it lacks and does not fetch it.
_LIST = ("rev-list", "--objects", "--no-object-names", "--missing=print", "--ignore-missing", "--stdin")
_DOCUMENTS = (".md", ".gitignore")


def fetch_trees(repository: Repository, revisions: Sequence[str]) -> None:
    listing = repository.git.run(*_LIST, "--filter=blob:none", stdin="\n".join(revisions).encode())
    _fetch(repository, [line[1:] for line in listing.split() if line.startswith("?")])


def fetch_blobs(repository: Repository, log: Log) -> set[str]:
    """Every version of a document, and the files among which git looks for moves. Other code stays on the remote.

    Gives those that could not be had.
    """
    wanted: set[str] = set()
    for _, changes in log.values():
        has_deletion = any(change.new is None for change in changes)
        for change in changes:
            may_be_a_move = has_deletion and change.old != change.new
            if may_be_a_move or (change.new or change.old or "").lower().endswith(_DOCUMENTS):
                wanted |= {blob for blob in (change.old_blob, change.new_blob) if blob.strip("0")}
    lacking = _lacking(repository, wanted)
    with suppress(RemoteError):
        _fetch(repository, lacking)
    return lacking and _lacking(repository, lacking)


def _lacking(repository: Repository, blobs: set[str]) -> set[str]:
    return blobs.difference(repository.git.run(*_LIST, stdin="\n".join(blobs).encode()).split())


def _fetch(repository: Repository, objects: Iterable[str]) -> None:
    if (wanted := sorted(objects)) and repository.promisor and repository.git.timeout:
        Remote(repository, repository.promisor, repository.git.timeout).fetch_objects(wanted)
