"""Writing many rows."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from app.db.base import Base

Item = TypeVar("Item")
_BATCH = 200


def batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Few enough for one statement's parameters, and for memory."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def insert_all(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        session.execute(Base.metadata.tables[model.__tablename__].insert(), rows)


def insert_for_ids(session: Session, model: type[Base], rows: Sequence[dict[str, Any]]) -> dict[str, int]:
    """Gives each new row's id by its path."""
    table = Base.metadata.tables[model.__tablename__]
    return dict(session.execute(table.insert().returning(table.c.path, table.c.id), rows).all())
