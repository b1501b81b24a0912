"""Every table, for migrations to be compared with."""

from app.db import access_rows, decision_rows, delivery_rows, dispatch_rows, index_rows
from app.db.base import Base

MODULES = (access_rows, decision_rows, delivery_rows, dispatch_rows, index_rows)
METADATA = Base.metadata


def is_modelled(name: str | None, kind: str, _parents: object) -> bool:
    """Full-text search is written by hand for each engine, so the models do not describe it."""
    return "fulltext" not in (name or "")
