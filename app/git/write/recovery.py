"""The write lock, and settling whatever write was under way: all of it lands, or none."""

import fcntl
import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from app.errors import RefusedError
from app.git.command import Git, GitError
from app.git.repository import Repository
from app.git.write.index import NextIndex, index_locked, release_index
from app.git.write.journal import Journal, Landing, journal_file


@contextmanager
def write_lock(repository: Repository) -> Iterator[Git]:
    """Gives a git whose processes inherit the lock, so that recovery waits for one that outlives us."""
    with ExitStack() as stack:
        with failures_as_refusals():
            repository.state_folder.mkdir(exist_ok=True)
            file = stack.enter_context((repository.state_folder / "lock").open("w"))
            fcntl.flock(file, fcntl.LOCK_EX)
            # Closing would not free it from what a hook or a filter has left in the background.
            stack.callback(fcntl.flock, file, fcntl.LOCK_UN)
            git = repository.git._replace(inherit=(file.fileno(),))
            recover(repository, git)
        yield git


@contextmanager
def failures_as_refusals() -> Iterator[None]:
    """Such as a full disk, met by us or by git, or a repository that is someone else's."""
    try:
        yield
    except OSError as error:
        raise RefusedError(f"Could not write {error.filename or 'to the repository'}: {error.strerror}.") from error
    except GitError as error:
        raise RefusedError(str(error)) from error


def needs_recovery(repository: Repository) -> bool:
    return any(repository.state_folder.glob("journal.*"))


def recover(repository: Repository, git: Git) -> None:
    if journal := Journal.load(repository):
        finish_landing(repository, git, journal)
        clean_up(repository, journal)


def finish_landing(repository: Repository, git: Git, journal: Journal) -> None:
    """If the journal's commit is on the branch, bring the checkout up to it."""
    if journal.new:
        _clear_ref_lock(repository, journal)
        has_branch = str(repository.checkout_of(journal.ref)) == journal.checkout
        if has_branch and repository.is_ancestor(journal.new, journal.ref):
            with index_locked(journal):
                for problem in NextIndex(git, journal, _still_ours(repository, journal)).install():
                    logging.getLogger(__name__).warning(problem)


def _still_ours(repository: Repository, journal: Journal) -> list[Landing]:
    """The journal's files that no later commit has changed."""
    entries = repository.files(journal.ref, *(landing.path for landing in journal.files))
    committed = {path: entry.blob for path, entry in entries.items()}
    return [landing for landing in journal.files if committed.get(landing.path) == landing.new_blob]


def clean_up(repository: Repository, journal: Journal) -> None:
    release_index(journal)
    # Not `git worktree prune`, which would take other people's too.
    for folder in (journal.worktree, repository.common_dir / "worktrees" / f"taskmend-{journal.id}"):
        shutil.rmtree(folder, ignore_errors=True)
    journal_file(repository).unlink(missing_ok=True)


def _clear_ref_lock(repository: Repository, journal: Journal) -> None:
    """A kill inside `update-ref` leaves a lock that holds our commit, or one that is still empty."""
    lock = repository.common_dir / f"{journal.ref}.lock"
    with suppress(FileNotFoundError, NotADirectoryError):
        found = lock.stat()
        if lock.read_text().strip() == journal.new:
            lock.unlink()
        elif not found.st_size and 0 <= found.st_mtime - journal_file(repository).stat().st_mtime <= 1:
            time.sleep(2)
            if (lock.stat().st_mtime_ns, lock.stat().st_size) == (found.st_mtime_ns, 0):
                lock.unlink()
