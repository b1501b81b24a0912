"""A project's repository by its id, and its folder there. A row gets the id when it is next opened."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("projects", sa.Column("repository", sa.Text(), nullable=True))
    op.add_column("projects", sa.Column("folder", sa.Text(), nullable=False, server_default=""))
