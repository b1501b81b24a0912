"""Which tasks go before all others in Next up."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tasks", sa.Column("is_priority", sa.Boolean(), nullable=False, server_default=sa.false()))
