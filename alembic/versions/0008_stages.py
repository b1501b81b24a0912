"""How far an index that is built in stages has come. One that exists already is whole, and serves until refreshed."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_WHOLE = """UPDATE projects SET usable_part = 3, current_part = 3,
            task_count = (SELECT count(*) FROM tasks WHERE tasks.project_id = projects.id)
            WHERE "commit" IS NOT NULL"""
_DEPENDS_ON_IN_A_CARD = -4


def upgrade() -> None:
    for name in ("usable_part", "current_part", "task_count", "unchecked_count"):
        op.add_column("projects", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tasks", sa.Column("depends_on", sa.JSON(), nullable=False, server_default="[]"))
    op.execute(_WHOLE)
    tasks = sa.table("tasks", sa.column("id"), sa.column("card", sa.JSON()), sa.column("depends_on", sa.JSON()))
    connection = op.get_bind()
    cards = connection.execute(sa.select(tasks.c.id, tasks.c.card))
    if rows := [{"task": task, "depends_on": names} for task, card in cards if (names := card[_DEPENDS_ON_IN_A_CARD])]:
        connection.execute(tasks.update().where(tasks.c.id == sa.bindparam("task")), rows)
