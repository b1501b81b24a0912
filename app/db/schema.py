"""Every table, for migrations to be compared with."""

from sqlalchemy import Index, text

from app.db import access_rows, decision_rows, delivery_rows, dispatch_rows, index_rows
from app.db.base import Base

MODULES = (access_rows, decision_rows, delivery_rows, dispatch_rows, index_rows)
METADATA = Base.metadata

# Beside its table, this index would have every command import PostgreSQL's dialect.
_CLAIMS, _IS_OPEN = METADATA.tables["claims"].c, text("ended_at IS NULL")
Index(
    "uq_claims_open",
    _CLAIMS.project_id,
    _CLAIMS.identity,
    unique=True,
    sqlite_where=_IS_OPEN,
    postgresql_where=_IS_OPEN,
)


def is_modelled(name: str | None, kind: str, _parents: object) -> bool:
    """Full-text search is written by hand for each engine, so the models do not describe it."""
    return "fulltext" not in (name or "")
