"""Paging by key, so that a walk gives each row once even while rows come and go."""

import base64
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from sqlalchemy import Select, func, literal, tuple_
from sqlalchemy.orm import Session

from app.errors import BadInputError

Item = TypeVar("Item")
Other = TypeVar("Other")

DEFAULT_LIMIT = 50


@dataclass(frozen=True)
class Window:
    limit: int = DEFAULT_LIMIT
    cursor: str | None = None


@dataclass
class Page(Generic[Item]):
    items: list[Item]
    total: int
    next: str | None

    def map(self, convert: Callable[[Item], Other]) -> "Page[Other]":
        return Page([convert(item) for item in self.items], self.total, self.next)


def paginate(
    session: Session,
    query: Select[*tuple[Any, ...]],
    order: Sequence[Any],
    window: Window,
    convert: Callable[[Any], Item],
    *,
    is_costly: bool = False,
) -> Page[Item]:
    """One page of a query. `order` is ascending expressions that are never null and end in a unique one.

    Each result row is converted as it arrives, since rows take far more memory than what is made of them.
    A costly query is run once for its first page, and counts its rows on the way.
    """
    total = None
    if is_costly and not window.cursor:
        query = query.add_columns(func.count().over().label("total"))
    else:
        total = session.scalar(query.with_only_columns(func.count(), maintain_column_froms=True))
    if window.cursor:
        values = decode_cursor(window.cursor, [key.type.python_type for key in order])
        query = query.where(tuple_(*order) > tuple_(*map(literal, values)))
    keys = (key.label(f"order_{position}") for position, key in enumerate(order))
    rows = session.execute(query.add_columns(*keys).order_by(*order).limit(window.limit + 1))
    items, last = [], None
    for last in islice(rows.yield_per(200), window.limit):
        items.append(convert(last))
    if total is None:
        total = last.total if last else 0
    return Page(items, total, encode_cursor(last[-len(order) :]) if rows.first() and last else None)


def paginate_list(items: Sequence[Item], window: Window) -> Page[Item]:
    """One page of a list that is worked out when it is read."""
    start = max(0, decode_cursor(window.cursor, [int])[0]) if window.cursor else 0
    end = start + window.limit
    return Page(list(items[start:end]), len(items), encode_cursor([end]) if end < len(items) else None)


def encode_cursor(values: Sequence[object]) -> str:
    return base64.urlsafe_b64encode(json.dumps(list(values)).encode()).decode().rstrip("=")


def decode_cursor(cursor: str, types: Sequence[type]) -> list[Any]:
    try:
        values = json.loads(base64.urlsafe_b64decode(cursor + "=="))
        if all(_fits(value, kind) for value, kind in zip(values, types, strict=True)):
            return list(values)
    except (ValueError, TypeError, RecursionError):
        pass
    raise BadInputError("The cursor is not one that this list gave.")


def _fits(value: object, kind: type) -> bool:
    if isinstance(value, str):
        return kind is str and b"\0" not in value.encode()
    # To `isinstance`, true is an integer, and PostgreSQL would not compare it with one.
    return type(value) is kind and isinstance(value, int | float) and abs(value) < 2**31
