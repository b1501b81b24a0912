"""Queries in plain SQL, which a command can run without importing SQLAlchemy, and a server in its own session."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

SQLITE_FILE = "taskmend.db"
"""Its name in the data folder."""

Reader: TypeAlias = "Session | sqlite3.Connection"


def rows(reader: Reader, query: str, **values: object) -> Sequence[Any]:
    """Run a query whose parameters are written as `:name`."""
    values = {name: _as_stored(each) if isinstance(each, datetime) else each for name, each in values.items()}
    if isinstance(reader, sqlite3.Connection):
        return reader.execute(query, values).fetchall()
    from sqlalchemy import text

    return reader.execute(text(query), values).all()


def read_time(stored: str | datetime) -> datetime:
    """The value of a time column. SQLite gives it as text, as it does JSON."""
    return (datetime.fromisoformat(stored) if isinstance(stored, str) else stored).replace(tzinfo=UTC)


def read_json(stored: Any) -> Any:
    return json.loads(stored) if isinstance(stored, str) else stored


def _as_stored(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"
