"""What `taskmend run` knows of each attempt, and the nights that have ended."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("claims", sa.Column("night", sa.Text()))
    op.add_column("claims", sa.Column("branch", sa.Text()))
    op.add_column("claims", sa.Column("is_for_draft", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("agent", sa.Text()))
    op.add_column("runs", sa.Column("branch", sa.Text()))
    op.add_column("runs", sa.Column("files", sa.JSON()))
    op.add_column("runs", sa.Column("check_output", sa.Text()))
    op.add_column("runs", sa.Column("seconds", sa.Double()))
    op.add_column("runs", sa.Column("cost", sa.Double()))
    op.add_column("runs", sa.Column("tokens", sa.BigInteger()))
    op.add_column("runs", sa.Column("interrupted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("proposal", sa.Text()))
    op.execute("UPDATE runs SET agent = (SELECT agent FROM claims WHERE claims.id = runs.claim_id)")
    op.create_table(
        "nights",
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name=op.f("fk_nights_project_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("project_id", "id", name=op.f("pk_nights")),
    )
