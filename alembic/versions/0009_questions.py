"""Each task's open questions, and proposals that were approved together."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("tasks", sa.Column("open_questions", sa.JSON(), nullable=False, server_default="[]"))
    proposal = sa.ForeignKey("proposals.id", name=op.f("fk_batch_members_proposal_id"), ondelete="CASCADE")
    op.create_table(
        "batch_members",
        sa.Column("proposal_id", sa.Text(), proposal, nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("proposal_id", name=op.f("pk_batch_members")),
    )
    op.create_index(op.f("ix_batch_members_batch"), "batch_members", ["batch"])
