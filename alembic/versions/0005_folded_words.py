"""Search reads a text's folded words where it has them. The next index fills them in."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_WEIGHTS = {"name": "A", "title": "B", "body": "D"}

_OLD_WORDS = ", ".join(f"coalesce(old.folded_{column}, old.{column})" for column in _WEIGHTS)
_SQLITE = (
    "DROP TRIGGER texts_fulltext_delete",
    f"""CREATE TRIGGER texts_fulltext_delete AFTER DELETE ON texts BEGIN
        INSERT INTO texts_fulltext(texts_fulltext, rowid, name, title, body) VALUES ('delete', old.id, {_OLD_WORDS});
    END""",
)


def _weighted(column: str, weight: str) -> str:
    # PostgreSQL's parser keeps `src/cart.py` as one word, and a vector may not exceed 1 MB.
    words = f"regexp_replace(left(coalesce(folded_{column}, {column}), 200000), '[[:punct:]—–→·…“”‘’]+', ' ', 'g')"
    return f"setweight(to_tsvector('simple', {words}), '{weight}')"


_VECTOR = " || ".join(_weighted(column, weight) for column, weight in _WEIGHTS.items())
_POSTGRESQL = (
    "ALTER TABLE texts DROP COLUMN fulltext",
    f"ALTER TABLE texts ADD COLUMN fulltext tsvector GENERATED ALWAYS AS ({_VECTOR}) STORED",
    "CREATE INDEX ix_texts_fulltext ON texts USING gin (fulltext)",
)


def upgrade() -> None:
    for column in _WEIGHTS:
        op.add_column("texts", sa.Column(f"folded_{column}", sa.Text()))
    connection = op.get_bind()
    for statement in _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL:
        connection.exec_driver_sql(statement)
