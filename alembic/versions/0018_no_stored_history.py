"""The copy of git's history goes, as the cache on disk holds it."""

from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.drop_table("commits")
