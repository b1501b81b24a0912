"""A checkout's index: holding git's lock on it, and bringing it and our files up to a commit."""

import hashlib
import os
import shlex
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from app.errors import RefusedError
from app.git.command import Git, GitError
from app.git.write.journal import Journal, Landing

# `git commit` reads the index before it locks it. Let go sooner, and one that is under way can write the
# old index back, so that its retry reverts our change.
LINGER_SECONDS = 0.1
LOCK_PATIENCE_SECONDS = 2

# A file monitor started by one of our commands would inherit the write lock. A split index that is
# written with `index.skipHash`, which `feature.manyFiles` sets, reads back as empty.
PLAIN_INDEX = ("-c", "core.fsmonitor=", "-c", "core.splitIndex=false", "-c", "index.skipHash=false")


class IndexBusyError(RefusedError):
    pass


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


class NextIndex:
    """A copy of the locked index with our entries in it. Made before the commit point, it needs no room after."""

    def __init__(self, git: Git, journal: Journal, landings: Sequence[Landing]) -> None:
        """It takes only the files that have not been staged since, so it may be made twice."""
        assert journal.checkout
        assert journal.index
        self._git = git.at(Path(journal.checkout))
        self._index, self._copy = Path(journal.index), Path(journal.index + ".taskmend")
        Path(f"{self._copy}.lock").unlink(missing_ok=True)
        shutil.copy2(self._index, self._copy)
        paths = [landing.path for landing in journal.files]
        lines = filter(None, self._run("ls-files", "--stage", "-z", "--", *paths).split("\0"))
        staged = {line.partition("\t")[2]: line.split()[1] for line in lines}
        self._landings = [landing for landing in landings if staged.get(landing.path) == landing.old_blob]
        for landing in self._landings:
            self._run(*index_update(landing))

    def install(self) -> list[str]:
        """Write our files and put the index in place. Gives a message for each file that could not be written."""
        left = []
        for landing in self._landings:
            try:
                self._write(landing)
            except (GitError, OSError) as error:
                remedy = f"run `git restore -- {shlex.quote(landing.path)}`" if landing.new_blob else "delete the file"
                left.append(
                    f"The commit is made, but {landing.path} could not be updated in {self._git.directory} "
                    f"({error}). Mend that, then {remedy} there."
                )
        self._copy.replace(self._index)
        return left

    def _write(self, landing: Landing) -> None:
        file = self._git.directory / landing.path
        if not _is_untouched(file, landing):
            return
        if landing.new_blob:
            self._run("checkout-index", "--force", "--index", "--", landing.path)
        else:
            file.unlink(missing_ok=True)

    def _run(self, *arguments: str) -> str:
        return self._git.run(*PLAIN_INDEX, "--literal-pathspecs", *arguments, env={"GIT_INDEX_FILE": str(self._copy)})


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
