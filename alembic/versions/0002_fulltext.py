"""Full-text search over `texts`, in each engine's own way."""

from alembic import op

revision = "0002"
down_revision = "0001"

_SQLITE = (
    """CREATE VIRTUAL TABLE texts_fulltext USING fts5(
        name, title, body, content='texts', content_rowid='id', tokenize='unicode61 remove_diacritics 2')""",
    # There is no trigger for inserts: `fulltext.take_in` does that slow part apart from the rest.
    """CREATE TRIGGER texts_fulltext_delete AFTER DELETE ON texts BEGIN
        INSERT INTO texts_fulltext(texts_fulltext, rowid, name, title, body)
        VALUES ('delete', old.id, old.name, old.title, old.body);
    END""",
)


def _weighted(column: str, weight: str) -> str:
    # PostgreSQL's parser keeps `src/cart.py` as one word, and a vector may not exceed 1 MB.
    words = f"regexp_replace(left({column}, 200000), '[[:punct:]—–→·…“”‘’]+', ' ', 'g')"
    return f"setweight(to_tsvector('simple', {words}), '{weight}')"


_VECTOR = " || ".join((_weighted("name", "A"), _weighted("title", "B"), _weighted("body", "D")))
_POSTGRESQL = (
    f"ALTER TABLE texts ADD COLUMN fulltext tsvector GENERATED ALWAYS AS ({_VECTOR}) STORED",
    "CREATE INDEX ix_texts_fulltext ON texts USING gin (fulltext)",
)


def upgrade() -> None:
    connection = op.get_bind()
    for statement in _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL:
        connection.exec_driver_sql(statement)
