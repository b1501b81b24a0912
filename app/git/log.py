"""A branch's history, with the moves in it, from `git log`."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice

from app.cache import Shelf
from app.git.command import LOG, GitError, name_on_disk
from app.git.objects import SMALL_CACHE
from app.git.remote import Remote, RemoteError
from app.git.repository import SUBMODULE, Repository
from app.model.history import Change, Commit, History, Log, PackedHistory

# Without `-l0`, git gives up on finding moves in a large commit.
RAW_WITH_MOVES = ("--raw", "-z", "--no-abbrev", "-M", "-l0")
_COMMAND = (*SMALL_CACHE, *LOG, "--format=%H %P%x00%ct%x00%an%x00%B%x00%at", *RAW_WITH_MOVES)
WORTH_SAVING = 100
"""Git reads fewer commits and changes than this in less time than it takes to save a history."""
WORTH_SHRINKING = 40_000
"""So many commits and changes take 50 MB, and less than half of that when packed."""
COMMITS_A_PROCESS = 2500
_MOST_PROCESSES = 4
_YEAR_3000 = 32_503_680_000
# With `--missing`, git reports what it lacks and does not fetch it.
_LIST = ("rev-list", "--objects", "--no-object-names", "--missing=print", "--ignore-missing", "--stdin")
_DOCUMENTS = (".md", ".gitignore")


def read_history(repository: Repository, tip: str, known: History | None = None) -> History:
    """The history that ends at `tip`. Git is asked only for what `known`, or else the cache, lacks."""
    repository.objects.try_again()
    cuts = repository.gaps().cuts
    is_usable = known and known.is_complete and not any(cut in known.log for cut in cuts)
    base = known if is_usable else cached_history(repository, tip)
    if base and base.tip == tip:
        return base
    if base:
        log = {} if tip in base.log else _read(repository, (tip, f"^{base.tip}"))
    else:
        log = _read_in_parts(repository, tip)
    history = History(tip, log, repository.gaps(), earlier=base)
    size = sum(1 + len(changes) for _, changes in log.values())
    is_news = not base or size >= WORTH_SAVING
    # A partial clone must ask its remote again for what it lacks.
    is_lasting = not history.cuts and not (repository.promisor and history.gaps.missing)
    if is_news and not is_usable and is_lasting and not repository.replaces_commits():
        _histories(repository).put(repository.common_dir, packed := history.packed())
        repository.cache.save()
        if size >= WORTH_SHRINKING:
            return History.unpacked(packed)
    return history


def cached_history(repository: Repository, tip: str | None = None) -> History | None:
    """The cached history of some earlier commit. Ids name their content, so any other history can start from it.

    One that lacks blobs serves only a `tip` that descends from it, and only while they are all still lacking.
    """
    packed = None if repository.shallow_commits() else _histories(repository).get(repository.common_dir)
    if packed and (missing := set(packed.missing)):
        if not (tip and repository.is_ancestor(packed.mainline[-1], tip) and _lacking(repository, missing) == missing):
            return None
        repository.objects.missing |= missing
    return History.unpacked(packed) if packed else None


def _histories(repository: Repository) -> Shelf[PackedHistory]:
    return Shelf(repository.cache, "history")


def read_commits(repository: Repository, ids: Collection[str]) -> Log:
    """These commits alone, without their ancestors."""
    return _read(repository, tuple(ids), "--no-walk") if ids else {}


def _read_in_parts(repository: Repository, tip: str) -> Log:
    """A commit and its ancestors. Git compares trees on one core, so a long history is shared among processes."""
    # A partial clone fetches what it lacks, and does so best in one batch.
    ids = [] if repository.promisor else repository.git.run("rev-list", tip, "--").split()
    if len(ids) <= COMMITS_A_PROCESS:
        return _read(repository, (tip,))
    parts = (ids[start : start + COMMITS_A_PROCESS] for start in range(0, len(ids), COMMITS_A_PROCESS))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES)) as threads:
        logs = threads.map(partial(read_commits, repository), parts)
        return {commit_id: entry for log in logs for commit_id, entry in log.items()}


def _read(repository: Repository, revisions: Sequence[str], *options: str) -> Log:
    log = partial(_log, repository, revisions, *options)

    def missing_blobs() -> set[str]:
        return _fetch_blobs(repository, log("--no-renames", "--diff-merges=first-parent"))

    if repository.promisor:
        _fetch_trees(repository, revisions)
    missing = missing_blobs() if repository.promisor else set()
    if not missing:
        try:
            return log()
        except GitError:
            if not (missing := missing_blobs()):
                raise
    repository.objects.missing |= missing
    # Git finds a move without an edit from the ids alone.
    entries = log("-M100%").values()
    return {commit.id: (commit, _with_edited_moves(repository, changes, missing)) for commit, changes in entries}


def _log(repository: Repository, asked: Sequence[str], *options: str) -> Log:
    # An old tip may have been pruned after a rewind.
    command = (*_COMMAND, *options, "--ignore-missing", "--stdin")
    return dict(_parse(repository.git.run(*command, stdin=os.fsencode("\n".join(asked)))))


def _with_edited_moves(repository: Repository, changes: tuple[Change, ...], missing: set[str]) -> tuple[Change, ...]:
    """A commit's changes with the moves that also edit. Git gives up at a missing file, so those are left out."""
    deleted, added = [each for each in changes if each.new is None], [each for each in changes if each.old is None]
    if not deleted or not added:
        return changes
    commit = changes[0].commit
    unreadable = [each for each in (*deleted, *added) if each.old_blob in missing or each.new_blob in missing]
    left_out = {each.old or each.new or "" for each in unreadable}
    if all(any((each.old or each.new) not in left_out for each in side) for side in (deleted, added)):
        pathspecs = [f":(top,literal,exclude){name_on_disk(path)}" for path in left_out]
        _, rest = _log(repository, (commit.id, "--", *pathspecs), "--no-walk")[commit.id]
        changes = (*(each._replace(commit=commit) for each in rest), *unreadable)
    # Any file that left may have become one that came and cannot be read.
    unsure = {each.old for each in (deleted if any(each.new for each in unreadable) else unreadable)}
    return tuple(each._replace(is_unsure=True) if each.old in unsure else each for each in changes)


def seconds_since_epoch(date: str | bytes) -> int:
    """Some tools date a commit in milliseconds or finer, which git takes for seconds."""
    seconds = max(int(date or 0), 0)
    while seconds > _YEAR_3000:
        seconds //= 1000
    return seconds


def _parse(output: str) -> Iterator[tuple[str, tuple[Commit, tuple[Change, ...]]]]:
    fields = iter(output.split("\0"))
    field = next(fields)
    while field:
        commit_id, *parents = field.split()
        committed, author, message, authored = islice(fields, 4)
        timestamp = seconds_since_epoch(committed)
        commit = Commit(commit_id, tuple(parents), timestamp, author, message, seconds_since_epoch(authored))
        changes, field = parse_changes(commit, fields)
        yield commit_id, (commit, changes)


def parse_changes(commit: Commit, fields: Iterator[str]) -> tuple[tuple[Change, ...], str]:
    """Reads the fields of `RAW_WITH_MOVES`. Gives the changes, and the first field after them."""
    changes = []
    while (field := next(fields, "").lstrip("\n")).startswith(":"):
        _, mode, old_blob, new_blob, status = field.split()
        if mode == SUBMODULE:  # Its ids name commits of another repository.
            old_blob = new_blob = ""
        path, old_blob, new_blob = map(sys.intern, (next(fields), old_blob, new_blob))  # Each recurs.
        old = None if status == "A" else path
        new = next(fields) if status[0] == "R" else None if status == "D" else path
        changes.append(Change(commit, old, new, old_blob, new_blob, int(status[1:] or 0)))
    return tuple(changes), field


def _fetch_trees(repository: Repository, revisions: Sequence[str]) -> None:
    """Fetch the trees that a partial clone lacks, in one batch. Left to itself, git fetches a commit at a time."""
    listing = repository.git.run(*_LIST, "--filter=blob:none", stdin="\n".join(revisions).encode())
    _fetch(repository, [line[1:] for line in listing.split() if line.startswith("?")])


def _fetch_blobs(repository: Repository, log: Log) -> set[str]:
    """Fetch every version of a document, and the files among which git looks for moves, but no other code.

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
