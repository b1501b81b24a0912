"""Why each task cannot start, by cause, and its place in the order. Leases are among the blockers now."""

from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

# The old rows answer until the next index has replaced them, so what they knew is carried over.
_KNOWN = {
    "finished": "stage = 'closed'",
    "under-way": "stage = 'in-progress'",
    "flagged": "stage = 'needs-definition'",
    "planning": "stage = 'planning'",
    "uncommitted": "stage != 'closed' AND is_uncommitted",
    "waits": "waits_on > 0",
    "parked": "stage = 'ready' AND NOT is_dispatchable",
    "gate": "stage != 'closed' AND verdict != 'ready'",
}
_LEASES = """
    INSERT INTO blockers (task, cause, until)
    SELECT tasks.id, 'under-way', coalesce(leases.expires_at, :never) FROM leases
    JOIN tasks ON tasks.project_id = leases.project_id AND leases.task_id IN (tasks.task_id, tasks.basename)
    WHERE tasks.stage != 'closed'
"""


def upgrade() -> None:
    op.create_table(
        "blockers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("task", sa.Integer(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["task"], ["tasks.id"], name=op.f("fk_blockers_task"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_blockers")),
    )
    op.create_index(op.f("ix_blockers_task_cause_until"), "blockers", ["task", "cause", "until"])
    for cause, condition in _KNOWN.items():
        op.execute(f"INSERT INTO blockers (task, cause) SELECT id, '{cause}' FROM tasks WHERE {condition}")
    op.execute(sa.text(_LEASES).bindparams(sa.bindparam("never", datetime.fromisoformat("9999-01-01"), sa.DateTime())))
    op.drop_table("leases")
    op.execute("UPDATE tasks SET is_dispatchable = (is_dispatchable AND waits_on = 0 AND NOT is_uncommitted)")
    op.execute("ALTER TABLE tasks RENAME COLUMN is_dispatchable TO is_freed_by_mending")
    op.add_column("tasks", sa.Column("order_key", sa.Text(), nullable=False, server_default=""))
    op.add_column("tasks", sa.Column("assessment", sa.JSON(), nullable=False, server_default="[]"))
