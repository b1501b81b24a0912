"""Committing a change to a branch, beside people and agents who are working in the same repository."""

import secrets
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app.errors import RefusedError, TaskmendError
from app.git.command import Git
from app.git.repository import Repository
from app.git.write.build import Builder, CommitOrder
from app.git.write.checkout import git_dir_of, ready_checkout
from app.git.write.index import IndexBusyError, NextIndex, disk_hash, index_locked, release_index
from app.git.write.journal import Journal
from app.git.write.recovery import clean_up, failures_as_refusals, finish_landing, recover

Confirm = Callable[[str], None]
"""Given a commit, raises unless the change is still right on top of it."""

_LOCK_ATTEMPTS = 5
_REBUILDS = 25


def commit_to_branch(
    repository: Repository, git: Git, ref: str, parent: str, order: CommitOrder, confirm: Confirm
) -> str:
    """`git` must hold the write lock, and the order must be right on `parent`. Gives the new commit."""
    checkout = ready_checkout(repository, ref, order.changes)
    with writing(repository, git, ref, order) as write:
        commit = write.builder.build(parent, checkout or repository.root)
        return write.land(parent, commit, checkout, confirm)


def commit_aside(repository: Repository, git: Git, ref: str, parent: str, order: CommitOrder, home: Path) -> str:
    """A commit that moves no ref, for the caller to push to `ref`. `home` is the checkout whose hooks apply."""
    with writing(repository, git, ref, order) as write:
        return write.builder.build(parent, home)


@contextmanager
def writing(repository: Repository, git: Git, ref: str, order: CommitOrder) -> Iterator["Write"]:
    """A block that ends without an error has landed the builder's last commit."""
    write_id = secrets.token_hex(8)
    with failures_as_refusals():
        journal = Journal(write_id, ref, str(Path(tempfile.gettempdir(), f"taskmend-{write_id}")))
        try:
            journal.save(repository)
            write = Write(repository, git, journal, order)
            yield write
        except BaseException:
            recover(repository, git)
            raise
    try:
        write.builder.run_post_commit()
    except (TaskmendError, OSError) as error:
        order.warn(f"The commit is made. {error}")
    finally:
        clean_up(repository, journal)


class Write:
    def __init__(self, repository: Repository, git: Git, journal: Journal, order: CommitOrder) -> None:
        self._repository = repository
        self._git = git
        self._journal = journal
        self._order = order
        self.builder = Builder(repository, git, journal, order)

    def settle(self) -> None:
        """After a landing that was refused. The worktree stays, for `post-commit`."""
        finish_landing(self._repository, self._git, self._journal)
        release_index(self._journal)

    @failures_as_refusals()
    def land(self, parent: str, commit: str, checkout: Path | None, confirm: Confirm) -> str:
        repository, journal = self._repository, self._journal
        refusal = RefusedError("The branch keeps being checked out and left. Approve again.")
        for _ in range(_LOCK_ATTEMPTS):
            # With no checkout of the branch, locking this one stops a switch to it from racing us.
            home = checkout or (repository.root if repository.has_checkout else None)
            journal.index = str(git_dir_of(repository, home) / "index") if home else None
            journal.checkout = str(checkout) if checkout else None
            journal.save(repository)
            try:
                with index_locked(journal):
                    found = ready_checkout(repository, journal.ref, self._order.changes)
                    if found == checkout:
                        landed = self._move_branch(parent, commit, checkout, confirm)
                        self._order.on_landed()
                        return landed
                    checkout = found
            except IndexBusyError as busy:
                release_index(journal)
                refusal = busy
        raise refusal

    def _move_branch(self, parent: str, commit: str, checkout: Path | None, confirm: Confirm) -> str:
        """If the branch moved, build again without letting go: starting over would starve beside a busy agent."""
        repository, journal = self._repository, self._journal
        for _ in range(_REBUILDS):
            tip = repository.commit_at(journal.ref)
            # Even on the same tip: a run may have claimed the task while the hooks ran.
            confirm(tip)
            if tip != parent:
                ready_checkout(repository, journal.ref, self._order.changes)
                parent, commit = tip, self.builder.rebuild(tip)
            journal.new = commit
            journal.files = [
                landing._replace(disk_hash=disk_hash(checkout / landing.path) if checkout else None)
                for landing in self.builder.landings
            ]
            journal.save(repository)
            next_index = NextIndex(self._git, journal, journal.files) if checkout else None
            # The commit point. Run from our worktree, it leaves the checkout's HEAD unlocked.
            in_worktree = self._git.at(Path(journal.worktree))
            moved = in_worktree.attempt("update-ref", "-m", "taskmend", journal.ref, commit, parent)
            if not moved.code:
                for problem in next_index.install() if next_index else ():
                    self._order.warn(problem)
                return commit
            time.sleep(0.02)
        raise RefusedError(f"Git would not move the branch: {moved.errors}")
