"""Task identities for decisions to hang on, how claims and holds ended, and agents that keep failing.

A real identity comes from git's history, so rows get a stand-in here, which the next index replaces.
"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_WITH_AN_ID = ("claims", "holds", "attempts", "rejections", "runs")


def upgrade() -> None:
    for table in ("tasks", "snoozes", *_WITH_AN_ID):
        op.add_column(table, sa.Column("identity", sa.Text(), nullable=False, server_default=""))
    for table in ("tasks", "snoozes"):
        op.execute(f"UPDATE {table} SET identity = '?' || path")
    for table in _WITH_AN_ID:
        same_id = f"tasks.project_id = {table}.project_id AND tasks.task_id = {table}.task_id"
        op.execute(
            f"UPDATE {table} SET identity = '?' || COALESCE((SELECT min(path) FROM tasks WHERE {same_id}), task_id)"
        )

    op.add_column("claims", sa.Column("claimed_as", sa.Text(), nullable=False, server_default=""))
    op.add_column("claims", sa.Column("blob", sa.Text(), nullable=False, server_default=""))
    op.add_column("claims", sa.Column("ending", sa.Text(), nullable=True))
    op.execute("UPDATE claims SET claimed_as = task_id")
    op.execute("UPDATE claims SET ending = 'reported' WHERE ended_at IS NOT NULL")
    for ending in ("expired", "flagged"):
        unreported = f"SELECT claim_id FROM attempts WHERE outcome = '{ending}'"
        op.execute(f"UPDATE claims SET ending = '{ending}' WHERE id IN ({unreported})")
    is_open = sa.text("ended_at IS NULL")
    op.drop_index("uq_claims_open", "claims")
    op.create_index(
        "uq_claims_open",
        "claims",
        ["project_id", "identity"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )

    op.add_column("holds", sa.Column("known_blobs", sa.JSON(), nullable=True))
    op.add_column("holds", sa.Column("ended_by_commit", sa.Text(), nullable=True))
    op.add_column("holds", sa.Column("is_mechanical", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("attempts", sa.Column("hold_id", sa.Integer(), nullable=True))
    with op.batch_alter_table("holds") as holds:
        holds.drop_column("statuses")
    with op.batch_alter_table("snoozes") as snoozes:
        snoozes.drop_constraint(op.f("uq_snoozes_project_id_path"))
        snoozes.drop_column("path")

    for table in ("tasks", "snoozes", *_WITH_AN_ID):
        op.create_index(op.f(f"ix_{table}_project_id_identity"), table, ["project_id", "identity"])

    project = sa.ForeignKey("projects.id", name=op.f("fk_agents_project_id"), ondelete="CASCADE")
    op.create_table(
        "agents",
        sa.Column("project_id", sa.Integer(), project, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("failed_on", sa.JSON(), nullable=False),
        sa.Column("idle_claims", sa.JSON(), nullable=False),
        sa.Column("pauses", sa.Integer(), nullable=False),
        sa.Column("paused_until", sa.DateTime(), nullable=True),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name", name=op.f("pk_agents")),
    )
