"""The connection to SQLite or PostgreSQL, brought up to date on opening."""

import fcntl
import hashlib
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    Select,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DatabaseError, InterfaceError, OperationalError
from sqlalchemy.orm import Session

from app.config import Config
from app.db.migrate import migrate
from app.db.plain_sql import SQLITE_FILE
from app.errors import BadInputError, TaskmendError

_KEPT_CONNECTIONS = 10


class DatabaseAwayError(TaskmendError):
    status = 503
    title = "The database is not answering"


class Database:
    def __init__(self, config: Config) -> None:
        self.engine = _create_engine(config)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # A lock's connection is held for long, and closing it must really end the lock.
        self._lock_engine = create_engine(self.engine.url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._thread_locks: dict[str, threading.Lock] = {}
        try:
            with self.lock("migrations"), self.writing() as session:
                migrate(session.connection())
        except DatabaseError as error:
            raise _away(self.engine.url, error) from None

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view, however many statements it takes."""
        options = {} if self.is_sqlite else {"isolation_level": "REPEATABLE READ"}
        with self._session(options) as session:
            yield session

    def scalar(self, query: Select[Any]) -> Any:
        """One value, without the cost of a session or, on SQLite, a transaction."""
        try:
            with self.engine.connect() as connection:
                return connection.execution_options(alone=True).scalar(query)
        except (OperationalError, InterfaceError) as error:
            raise _away(self.engine.url, error) from None

    @contextmanager
    def writing(self) -> Iterator[Session]:
        with self._session({"writes": True}) as session:
            yield session
            session.commit()

    @contextmanager
    def _session(self, options: dict[str, Any]) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session:
                session.connection(execution_options=options)
                yield session
        except (OperationalError, InterfaceError) as error:
            raise _away(self.engine.url, error) from None

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Excludes every thread and process on this database, and ends with its holder."""
        if self.is_sqlite:
            with Path(f"{self.engine.url.database}.{name}.lock").open("w") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                yield
            return
        key = int.from_bytes(hashlib.sha256(f"taskmend {name}".encode()).digest()[:7])
        try:
            # Threads queue here first, so that of all that wait only one has a connection.
            with self._thread_locks.setdefault(name, threading.Lock()), self._lock_engine.connect() as connection:
                connection.execute(select(func.pg_advisory_lock(key)))
                yield
        except (OperationalError, InterfaceError) as error:
            raise _away(self.engine.url, error) from None

    def refresh_statistics(self) -> None:
        """Until autovacuum comes by, PostgreSQL plans for the old tables, and shuns a search index that lags."""
        if not self.is_sqlite:
            with self.writing() as session:
                session.execute(text("ANALYZE tasks, blockers, safe_fixes, stays, texts, links"))
                session.execute(text("SELECT gin_clean_pending_list('ix_texts_fulltext')"))

    def close(self) -> None:
        self.engine.dispose()


def database_exists(config: Config) -> bool:
    """Whether there is one with our tables. Asking creates nothing."""
    url = _url_of(config)
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "").is_file()
    engine = _create_engine(config)
    try:
        return inspect(engine).has_table("projects")
    except DatabaseError as error:
        raise _away(url, error) from None
    finally:
        engine.dispose()


def location_of(config: Config) -> str:
    """The path of the SQLite file, or else the database's URL without its password."""
    url = _url_of(config)
    if url.get_backend_name() == "sqlite":
        return str(Path(url.database or "").resolve())
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()


def _url_of(config: Config) -> URL:
    try:
        url = make_url(config.database_url or "sqlite://")
    except (ArgumentError, ValueError):
        raise BadInputError("TASKMEND_DATABASE_URL is not a database URL.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        if url.password and "@" in f"{url.host}{url.database}":  # Part of the password would be shown as the host.
            raise BadInputError("In TASKMEND_DATABASE_URL, write an `@` in the password as `%40`.")
        return url.set(drivername="postgresql+psycopg", query={"connect_timeout": "5", **url.query})
    if url.get_backend_name() != "sqlite" or (config.database_url and url.database in (None, "", ":memory:")):
        raise BadInputError("TASKMEND_DATABASE_URL must name a SQLite file or a PostgreSQL database.")
    return url.set(database=str(Path(url.database or config.data_dir / SQLITE_FILE).absolute()))


def _create_engine(config: Config) -> Engine:
    """No pool has a limit, since requests that each hold a connection and wait for another would never end.

    What bounds connections is how many requests the server lets run at once.
    """
    url = _url_of(config)
    if url.get_backend_name() == "postgresql":
        try:
            return create_engine(url, pool_pre_ping=True, pool_size=_KEPT_CONNECTIONS, max_overflow=-1)
        except ImportError:
            raise BadInputError("PostgreSQL needs taskmend's `postgres` extra: install `.[postgres]`.") from None
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = create_engine(url, connect_args={"timeout": 60}, max_overflow=-1)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _away(url: URL, error: DatabaseError | InterfaceError) -> DatabaseAwayError:
    cause = str(error.orig).strip().partition("\n")[0]
    folder = Path(url.database or "").parent
    if url.get_backend_name() == "sqlite" and folder.is_dir() and not shutil.disk_usage(folder).free:
        cause = "the disk is full"  # SQLite may call that an I/O error.
    return DatabaseAwayError(f"The database at {url.set(query={})} cannot be used: {cause}")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # The driver would not begin a transaction for a read, or for DDL.
    # Only a new file takes the page size. A task's text then mostly fits on one page.
    for pragma in ("page_size=8192", "journal_mode=WAL", "journal_size_limit=16000000", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    """A writer takes its lock at once: one that upgrades from reading fails without waiting."""
    options = connection.get_execution_options()
    if not options.get("alone"):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")
