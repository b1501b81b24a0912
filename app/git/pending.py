"""The commit that staged or uncommitted changes would make. Nothing is written to the repository."""

import os
import tempfile
import time
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from app.errors import BadInputError
from app.git.command import NO_HOOKS, Git, name_on_disk
from app.git.log import RAW_WITH_MOVES, parse_changes
from app.git.repository import Repository, TreeEntry
from app.model.history import PENDING, Change, Commit

APPROVED_COMMIT = "TASKMEND_APPROVED_COMMIT"
"""The variable that is set for the hooks of a commit which taskmend makes."""

# A scratch index must start no hook or file monitor, and leave no shared index behind.
_SCRATCH = (*NO_HOOKS, "-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.safecrlf=false")
_LARGEST_MOVE = 100_000_000
"""In bytes. Git must copy an untracked file to compare it, and a larger one is likely a download."""


class Pending(NamedTuple):
    commit: Commit
    changes: tuple[Change, ...]
    """Against `HEAD`."""

    @property
    def log_entry(self) -> tuple[Commit, tuple[Change, ...]]:
        """As `git log` will give it: a merge lists no changes of its own."""
        return self.commit, self.changes if len(self.commit.parents) < 2 else ()


def next_parents(repository: Repository) -> tuple[str, ...]:
    """The next commit's parents: none before a branch's first commit, and several while a merge is in progress."""
    head = repository.resolve("HEAD")
    merging = repository.git.path("rev-parse", "--path-format=absolute", "--git-path", "MERGE_HEAD")
    return () if head is None else (head, *(merging.read_text().split() if merging.is_file() else ()))


def read_staged(repository: Repository) -> tuple[Pending, dict[str, TreeEntry]]:
    """The commit that the index would make, and its files."""
    if not repository.has_checkout:
        raise BadInputError(f"{repository.root} has no working tree, so nothing can be staged in it.")
    env, files = _callers_index(repository), {}
    for line in filter(None, repository.git.run("ls-files", "--stage", "-z", env=env).split("\0")):
        about, _, path = line.partition("\t")
        mode, blob, stage = about.split()
        if stage != "0":
            raise BadInputError(f"{path} has a merge conflict. Resolve it and stage the result, then try again.")
        files[path] = TreeEntry(mode, blob)
    parents = next_parents(repository)
    pending = _against_head(repository.git, parents, env)
    # `git add --intent-to-add` lists a file in the index, though a commit leaves it out.
    kept = (repository.files(parents[0]).keys() if parents else set[str]()) - {each.old for each in pending.changes}
    kept |= {change.new for change in pending.changes if change.new}
    return pending, {path: entry for path, entry in files.items() if path in kept}


def is_index_temporary() -> bool:
    """Whether this is a hook of `git commit -a` or `git commit PATH`, whose changes are not left staged."""
    return os.environ.get("GIT_INDEX_FILE", "").endswith(".lock")


def _callers_index(repository: Repository) -> dict[str, str]:
    """The variable that names the temporary index of `git commit -a` or `git commit PATH`, if it is this checkout's."""
    index = os.environ.get("GIT_INDEX_FILE")
    is_here = index and Git(Path.cwd()).ask("rev-parse", "--show-toplevel") == str(repository.root)
    return {"GIT_INDEX_FILE": index} if index and is_here else {}


def read_uncommitted(repository: Repository, present: Collection[str], gone: Collection[str]) -> Pending:
    """The commit that these files on disk and these deletions would make. Its new blobs are not kept."""
    parents = next_parents(repository)
    readable = [path for path in present if _can_be_compared(repository.root / name_on_disk(path))]
    with tempfile.TemporaryDirectory(prefix="taskmend-") as scratch:
        Path(scratch, "info").mkdir()
        Path(scratch, "info/alternates").write_bytes(os.fsencode(repository.common_dir / "objects"))
        env = {"GIT_INDEX_FILE": f"{scratch}/index", "GIT_OBJECT_DIRECTORY": scratch}
        repository.git.run(*_SCRATCH, "read-tree", parents[0], env=env)
        for options, paths in ((("--force-remove",), gone), (("--add", "--remove", "--replace"), readable)):
            repository.git.run(*_SCRATCH, "update-index", *options, "-z", "--stdin", stdin=_listed(paths), env=env)
        return _against_head(repository.git, parents, env)


def _can_be_compared(file: Path) -> bool:
    return file.is_symlink() or (os.access(file, os.R_OK) and file.stat().st_size <= _LARGEST_MOVE)


def _listed(paths: Iterable[str]) -> bytes:
    return b"".join(os.fsencode(name_on_disk(path)) + b"\0" for path in paths)


def _against_head(git: Git, parents: tuple[str, ...], env: Mapping[str, str]) -> Pending:
    now = int(time.time())
    commit = Commit(PENDING, parents, now, "", "Not committed yet", now)
    base = parents[0] if parents else git.run("hash-object", "-t", "tree", "--stdin")
    options = ("--cached", "--ita-invisible-in-index", "--ignore-submodules=none", *RAW_WITH_MOVES)
    listing = git.run("diff-index", *options, base, "--", env=env)
    return Pending(commit, parse_changes(commit, iter(listing.split("\0")))[0])
