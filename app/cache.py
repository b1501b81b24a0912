"""One cache on disk, for every command, worktree and server of one user.

An entry's key names all that its value depends on, and our own code too, so no entry is ever out of date. Whatever
goes wrong with the file costs only time.
"""

import hashlib
import os
import pickle
import sqlite3
import sys
import threading
import weakref
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")

FILE = "cache-1.sqlite3"
MOST_BYTES = 256_000_000
_MOST_UNSAVED_BYTES = 1_000_000
_SECONDS_TO_WAIT = 0.25
_PARSING_LIBRARIES = ("anyascii", "pyromark", "wcmatch", "yaml")
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
PRAGMA journal_size_limit = 4000000;
CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE NOT NULL, checksum INTEGER NOT NULL, value BLOB NOT NULL);
"""


@cache
def code_version() -> str:
    """A digest of our source, so that no one has to remember to raise a number."""
    found = hashlib.sha256()
    for folder, subfolders, names in os.walk(Path(__file__).parent):
        subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (A Path each doubles the time.)
                found.update(file.read())
    return found.hexdigest()[:16]


@cache
def installation() -> tuple[object, ...]:
    """Our code, Python, and when each parser was installed. Asking for their versions would take 20 ms."""
    files = (spec.origin for name in _PARSING_LIBRARIES if (spec := find_spec(name)))
    return code_version(), sys.version, [Path(file).stat().st_mtime_ns for file in files if file]


def cache_folder() -> Path:
    named = os.environ.get("TASKMEND_CACHE_DIR")
    return (Path(named) if named else user_cache_path("taskmend", appauthor=False)).resolve()


class Cache:
    """The user's cache. Entries are saved in batches, and at the latest when it is dropped or the process ends."""

    def __init__(self, folder: Path | None) -> None:
        """Without a folder it keeps nothing."""
        self._file = _File(folder / FILE if folder else None)
        weakref.finalize(self, self._file.close)

    @classmethod
    def outside(cls, folders: Sequence[Path]) -> "Cache":
        """The user's cache, unless it lies in one of these. Its values are pickles, which no commit may supply."""
        folder = cache_folder()
        return cls(None if any(map(folder.is_relative_to, folders)) else folder)

    def save(self) -> None:
        self._file.save()

    def clear(self) -> None:
        self._file.clear()


class Shelf(Generic[T]):
    """Values of one kind. Keys are told apart by their `repr`, and `shared` is the part that all of them have."""

    def __init__(self, cache: Cache, kind: str, *shared: object) -> None:
        self._cache = cache
        self._start = hashlib.sha256(repr((installation(), kind, shared)).encode())

    def get(self, key: object) -> T | None:
        pickled = self._cache._file.read(self._digest(key))
        return None if pickled is None else pickle.loads(pickled)

    def put(self, key: object, value: T) -> None:
        self._cache._file.write(self._digest(key), pickle.dumps(value, pickle.HIGHEST_PROTOCOL))

    def get_or_make(self, key: object, make: Callable[[], T]) -> T:
        if (value := self.get(key)) is None:
            self.put(key, value := make())
        return value

    def _digest(self, key: object) -> bytes:
        found = self._start.copy()
        found.update(repr(key).encode())
        return found.digest()


class _File:
    """Bytes by key, in SQLite. After any trouble but a busy file, it is left alone."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._process = os.getpid()
        self._unsaved: dict[bytes, bytes] = {}
        self._unsaved_bytes = 0

    def read(self, key: bytes) -> bytes | None:
        if (unsaved := self._unsaved.get(key)) is not None:
            return unsaved
        with self._attempt():
            query = "SELECT checksum, value FROM entries WHERE key = ?"
            for checksum, value in self._open().execute(query, (key,)).fetchall() if self._is_usable else ():
                # SQLite does not notice damage inside a value, nor an index that leads to another row.
                if isinstance(value, bytes) and checksum == _checksum(key, value):
                    return value
        return None

    def write(self, key: bytes, value: bytes) -> None:
        if self._is_usable and len(value) < MOST_BYTES // 2:
            with self._lock:
                self._unsaved[key] = value
                self._unsaved_bytes += len(value)
                if self._unsaved_bytes > _MOST_UNSAVED_BYTES:
                    self.save()

    def save(self) -> None:
        with self._attempt():
            unsaved, self._unsaved, self._unsaved_bytes = self._unsaved, {}, 0
            if unsaved and self._is_usable:
                with self._open() as connection:
                    rows = ((key, _checksum(key, value), value) for key, value in unsaved.items())
                    connection.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
                    _trim(connection)

    def clear(self) -> None:
        with self._attempt():
            self._unsaved = {}
            if self._is_usable:
                with self._open() as connection:
                    connection.execute("DELETE FROM entries")

    def close(self) -> None:
        self.save()
        with self._attempt():
            if self._connection and self._is_usable:
                self._connection.close()
            self._path = None

    @property
    def _is_usable(self) -> bool:
        """Whether there is a file, and this process opened it. A connection must not cross a fork."""
        return self._path is not None and self._process == os.getpid()

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            assert self._path
            _make_private(self._path)
            connection = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT, check_same_thread=False)
            connection.executescript(_SET_UP)
            self._connection = connection
        return self._connection

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (OSError, UnicodeError, sqlite3.Error) as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                    for ending in ("", "-wal", "-shm"):  # The next process starts afresh.
                        with suppress(OSError):
                            Path(f"{self._path}{ending}").unlink()
                if code != sqlite3.SQLITE_BUSY or self._connection is None:
                    self._path = None


def _make_private(file: Path) -> None:
    """Create the file if need be. Raises `PermissionError` if anyone else could have written it."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _require_own(file.parent, forbidden=0o022)
    # Closing a file gives up this process's locks on it, so one that exists is not opened here.
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    _require_own(file, forbidden=0o077)


def _require_own(path: Path, forbidden: int) -> None:
    found = path.lstat()
    if found.st_uid != os.geteuid() or found.st_mode & forbidden:
        raise PermissionError(path)


def _checksum(key: bytes, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(key))


def _trim(connection: sqlite3.Connection) -> None:
    """Drops the older half of the entries until the rest fit."""
    pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
    used = f"SELECT (page_count - freelist_count) * page_size FROM {pragmas}"
    older = "DELETE FROM entries WHERE rowid <= (SELECT (min(rowid) + max(rowid)) / 2 FROM entries)"
    while connection.execute(used).fetchone()[0] > MOST_BYTES and connection.execute(older).rowcount:
        pass
