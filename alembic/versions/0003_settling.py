"""What settles a write whose answer was lost, and what became of a proposal that went out of date."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("proposals", sa.Column("effect", sa.JSON(), nullable=True))
    op.add_column("proposals", sa.Column("warning", sa.Text(), nullable=True))
    op.add_column("proposals", sa.Column("replaced_by", sa.Text(), nullable=True))
