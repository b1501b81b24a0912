"""The checkout that has the branch: whether it can take a commit, its index lock, and catching it up."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from app.errors import RefusedError
from app.git.command import Git
from app.git.repository import Repository
from app.git.write.journal import FileChange, Journal, Landing

# `git commit` reads the index before it locks it. Let go sooner, and one that is under way can write the
# old index back, so that its retry reverts our change.
LINGER_SECONDS = 0.1
LOCK_PATIENCE_SECONDS = 2

_OPERATIONS = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick or revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}
_BRANCH_HOLDERS = {
    "rebase-merge/head-name": "rebase",
    "rebase-apply/head-name": "rebase",
    "BISECT_START": "bisect",
}
# A file monitor started by one of our commands would inherit the write lock and keep it.
NO_MONITOR = ("-c", "core.fsmonitor=")


class IndexBusyError(RefusedError):
    pass


def ready_checkout(repository: Repository, ref: str, changes: Sequence[FileChange]) -> Path | None:
    """The branch's checkout, if it has one. Refuses if a commit now would disturb someone's work."""
    _refuse_if_branch_is_held(repository, ref)
    checkout = repository.checkout_of(ref)
    if checkout is None:
        return None
    git = repository.git.at(checkout)
    git_dir = git_dir_of(git)
    for name, operation in _OPERATIONS.items():
        if (git_dir / name).exists():
            raise RefusedError(f"A {operation} is in progress in {checkout}. Finish or abort it, then approve again.")
    paths = [change.path for change in changes]
    if dirty := repository.uncommitted_paths(checkout, *paths):
        raise RefusedError(f"{dirty[0]} has uncommitted changes. Commit or discard them, then approve again.")
    for line in git.run("--literal-pathspecs", "ls-files", "-v", "-z", "--", *paths).split("\0"):
        if line and line[0] != "H":
            raise RefusedError(f"{line[2:]} is marked assume-unchanged or skip-worktree, which could hide an edit.")
    for change in changes:
        file = checkout / change.path
        if file.parent.resolve() != file.parent:
            raise RefusedError(f"{change.path} lies behind a symbolic link, and links are not followed.")
        if change.old_blob is None and os.path.lexists(file):  # Status does not list an ignored file.
            raise RefusedError(f"{change.path} already exists in {checkout}, though git does not track it.")
    return checkout


def _refuse_if_branch_is_held(repository: Repository, ref: str) -> None:
    """A branch under a rebase or bisect shows as checked out nowhere."""
    for git_dir in (repository.common_dir, *repository.common_dir.glob("worktrees/*")):
        for name, operation in _BRANCH_HOLDERS.items():
            with suppress(OSError):
                if (git_dir / name).read_text().strip() in (ref, ref.removeprefix("refs/heads/")):
                    raise RefusedError(f"A {operation} of the branch is in progress. Finish it, then approve again.")


def git_dir_of(git: Git) -> Path:
    return Path(git.run("rev-parse", "--absolute-git-dir"))


def disk_hash(file: Path) -> str | None:
    return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() and not file.is_symlink() else None


@contextmanager
def index_locked(journal: Journal) -> Iterator[None]:
    """Hold git's own lock, marked as ours. After an error it stays, for recovery to deal with."""
    if journal.index is None:
        yield
        return
    lock, mark = Path(journal.index + ".lock"), Path(journal.index + ".taskmend-mark")
    if not _is_ours(lock, journal):
        mark.write_text(f"taskmend {journal.id}\n")
        deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
        while not _try_link(mark, lock):
            if time.monotonic() > deadline:
                raise IndexBusyError(f"Another git command holds {lock}. Approve again when it has ended.")
            time.sleep(0.002)
    yield
    time.sleep(LINGER_SECONDS if journal.checkout else 0)
    release_index(journal)


def _try_link(mark: Path, lock: Path) -> bool:
    """A link appears with its text already in it, so our lock can always be told from git's."""
    try:
        os.link(mark, lock)
    except FileExistsError:
        return False
    return True


def _is_ours(lock: Path, journal: Journal) -> bool:
    try:
        return lock.read_bytes() == f"taskmend {journal.id}\n".encode()
    except FileNotFoundError:
        return False


def release_index(journal: Journal) -> None:
    if journal.index:
        for suffix in (".taskmend", ".taskmend.lock", ".taskmend-mark"):
            Path(journal.index + suffix).unlink(missing_ok=True)
        if _is_ours(lock := Path(journal.index + ".lock"), journal):
            lock.unlink()


def catch_up(repository: Repository, git: Git, journal: Journal) -> None:
    """Bring our files, and no others, up to date in the checkout. It may be run twice."""
    if journal.checkout is None or journal.index is None:
        return
    checkout, copy = Path(journal.checkout), Path(journal.index + ".taskmend")
    paths = [landing.path for landing in journal.files]
    Path(f"{copy}.lock").unlink(missing_ok=True)
    shutil.copy2(journal.index, copy)

    def on_copy(*arguments: str) -> str:
        return git.at(checkout).run(*NO_MONITOR, "--literal-pathspecs", *arguments, env={"GIT_INDEX_FILE": str(copy)})

    lines = filter(None, on_copy("ls-files", "--stage", "-z", "--", *paths).split("\0"))
    staged = {line.partition("\t")[2]: line.split()[1] for line in lines}
    committed = {path: entry.blob for path, entry in repository.files(journal.ref, *paths).items()}
    for landing in journal.files:
        if staged.get(landing.path) != landing.old_blob or committed.get(landing.path) != landing.new_blob:
            continue
        on_copy(*index_update(landing))
        if not _is_untouched(checkout / landing.path, landing):
            continue
        if landing.new_blob:
            on_copy("checkout-index", "--force", "--index", "--", landing.path)
        else:
            (checkout / landing.path).unlink(missing_ok=True)
    copy.replace(journal.index)


def index_update(landing: Landing) -> tuple[str, ...]:
    if landing.new_blob is None:
        return ("update-index", "--force-remove", "--", landing.path)
    return ("update-index", "--add", "--cacheinfo", f"{landing.mode},{landing.new_blob},{landing.path}")


def _is_untouched(file: Path, landing: Landing) -> bool:
    """A missing or empty file is what a write of ours leaves if it is killed."""
    if not os.path.lexists(file):
        return True
    found = disk_hash(file)
    return found is not None and (found == landing.disk_hash or file.stat().st_size == 0)
