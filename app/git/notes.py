"""What taskmend notes about a repository in git's common directory, where every worktree finds it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager

from app.git.repository import Repository


def read_note(repository: Repository, name: str) -> str | None:
    try:
        return os.fsdecode((repository.state_folder / name).read_bytes()).strip() or None
    except OSError:
        return None


def write_note(repository: Repository, name: str, text: str) -> bool:
    """Replace a note all at once. False if the repository is read-only."""
    draft = repository.state_folder / f"{name}.{os.getpid()}"
    try:
        draft.parent.mkdir(exist_ok=True)
        draft.write_bytes(os.fsencode(f"{text}\n"))
        draft.replace(draft.with_name(name))
    except OSError:
        return False
    return True


@contextmanager
def notes_locked(repository: Repository) -> Iterator[None]:
    """Keeps other processes from writing a note between our reading and writing it."""
    descriptor = os.open(repository.common_dir, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
