"""Writing many rows."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Update, select
from sqlalchemy.orm import Session

from app.db.base import Base

Item = TypeVar("Item")
BATCH_SIZE = 500


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """The items in lists that are short enough for one statement's parameters, and for memory."""
    left = iter(items)
    while batch := list(islice(left, BATCH_SIZE)):
        yield batch


@contextmanager
def spooled(items: Iterable[Item]) -> Iterator[Iterator[Item]]:
    """Works all the items out now, and keeps them on disk until they are wanted."""
    with tempfile.TemporaryFile() as file:
        sizes = [file.write(pickle.dumps(batch)) for batch in batches(items)]
        file.seek(0)
        yield (item for size in sizes for item in pickle.loads(file.read(size)))


def insert_all(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        session.execute(Base.metadata.tables[model.__tablename__].insert(), rows)


def insert_for_ids(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> dict[str, int]:
    """Insert rows of one project, and give their ids by path. SQLite has no `RETURNING` before 3.35."""
    if not rows:
        return {}
    insert_all(session, model, rows)
    table = Base.metadata.tables[model.__tablename__]
    are_new = (table.c.project_id == rows[0]["project_id"], table.c.path.in_([row["path"] for row in rows]))
    return dict(session.execute(select(table.c.path, table.c.id).where(*are_new)).all())


def updated_any(session: Session, statement: Update) -> bool:
    return session.connection().execute(statement).rowcount > 0


def delete_paths(session: Session, model: type[Base], project_id: int, paths: Iterable[str]) -> None:
    table = Base.metadata.tables[model.__tablename__]
    for some in batches(paths):
        session.execute(table.delete().where(table.c.project_id == project_id, table.c.path.in_(some)))
