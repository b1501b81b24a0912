"""The order of numbered ids. The next index fills it in."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tasks", sa.Column("id_order", sa.Text(), nullable=False, server_default=""))
    op.create_index(op.f("ix_tasks_project_id_id_order_path"), "tasks", ["project_id", "id_order", "path"])
