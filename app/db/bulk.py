"""Writing many rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from app.db.base import Base

Item = TypeVar("Item")
_BATCH = 200


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Few enough for one statement's parameters, and for memory."""
    left = iter(items)
    while batch := list(islice(left, _BATCH)):
        yield batch


def insert_all(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        session.execute(Base.metadata.tables[model.__tablename__].insert(), rows)


def insert_for_ids(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> dict[str, int]:
    """Gives each new row's id by its path."""
    table = Base.metadata.tables[model.__tablename__]
    return dict(session.execute(table.insert().returning(table.c.path, table.c.id), rows).all()) if rows else {}
