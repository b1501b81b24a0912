"""SQLite's search index gathers a whole batch of texts in memory, and so writes and merges fewer pieces."""

from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.execute("INSERT INTO texts_fulltext (texts_fulltext, rank) VALUES ('hashsize', 8000000)")
