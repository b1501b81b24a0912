"""A branch's history, with the moves in it, from one `git log`."""

import sys
from collections.abc import Collection, Iterator, Sequence

from app.git import partial
from app.git.objects import SMALL_CACHE
from app.git.repository import SUBMODULE, Repository
from app.model.history import Change, Commit, History, Log

# Without `-l0`, git gives up on finding moves in a large commit.
RAW_WITH_MOVES = ("--raw", "-z", "--no-abbrev", "-M", "-l0")
_COMMAND = (
    *SMALL_CACHE,
    "log",
    "--format=%H %P%x00%ct%x00%an%x00%B",
    *RAW_WITH_MOVES,
    # The rest undo settings that a user may have.
    "--root",
    "--no-relative",
    "--no-color",
    "--no-notes",
    "--no-show-signature",
    "--encoding=UTF-8",
)
_YEAR_3000 = 32_503_680_000


def read_history(repository: Repository, tip: str, known: History | None = None) -> History:
    """Reads only what `known` lacks. A shallow history is never reused, as a fetch may have deepened it."""
    is_complete = not repository.shallow_commits()
    base = known if known and known.is_complete and is_complete else None
    if base and base.tip == tip:
        return base
    log = dict(base.log) if base else {}
    if tip not in log:
        log |= _read(repository, (tip, f"^{base.tip}") if base else (tip,))
    return History(tip, log, is_complete=is_complete, earlier=base)


def read_beyond(repository: Repository, tips: Collection[str], base: str) -> Log:
    """The commits of these tips that the base lacks."""
    return _read(repository, (*tips, f"^{base}")) if tips else {}


def read_commits(repository: Repository, ids: Collection[str]) -> Log:
    """These commits alone, without their ancestors."""
    asked = "\n".join(ids).encode()
    return dict(_parse(repository.git.run(*_COMMAND, "--no-walk", "--stdin", stdin=asked))) if ids else {}


def _read(repository: Repository, revisions: Sequence[str]) -> Log:
    def log(*options: str) -> Log:
        # An old tip may have been pruned after a rewind.
        command = (*_COMMAND, *options, "--ignore-missing", "--stdin")
        return dict(_parse(repository.git.run(*command, stdin="\n".join(revisions).encode())))

    if repository.promisor:
        partial.fetch_trees(repository, revisions)
        partial.fetch_blobs(repository, log("--no-renames", "--diff-merges=first-parent"))
    return log()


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
        commit = Commit(commit_id, tuple(parents), seconds_since_epoch(next(fields)), next(fields), next(fields))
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
