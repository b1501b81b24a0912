"""Approvals that wait in a pull request."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _belongs_to(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("proposals", sa.Column("branch", sa.Text(), nullable=True))
    op.add_column("proposals", sa.Column("pull_request", sa.Text(), nullable=True))
    op.create_table(
        "delivery_branches",
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("base", sa.Text(), nullable=False),
        sa.Column("own_commits", sa.JSON(), nullable=False),
        sa.Column("fork_points", sa.JSON(), nullable=False),
        sa.Column("was_pushed", sa.Boolean(), nullable=False),
        sa.Column("other_authors", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("url", sa.Text(), nullable=True),
        sa.Column("form_url", sa.Text(), nullable=True),
        sa.Column("text_digest", sa.Text(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("ask_after", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("project_id", name=op.f("pk_delivery_branches")),
        _belongs_to("delivery_branches", "project_id", "projects.id"),
    )
    op.create_table(
        "submissions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("proposal_id", sa.Text(), nullable=False),
        sa.Column("approved_on", sa.Text(), nullable=False),
        sa.Column("derived_on", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("has_passed_hooks", sa.Boolean(), nullable=False),
        sa.Column("seen_on", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_submissions")),
        sa.UniqueConstraint("proposal_id", name=op.f("uq_submissions_proposal_id")),
        _belongs_to("submissions", "proposal_id", "proposals.id"),
    )
    op.create_table(
        "submitted_files",
        sa.Column("submission_id", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("old_blob", sa.Text(), nullable=True),
        sa.Column("new_blob", sa.Text(), nullable=True),
        sa.Column("before", sa.LargeBinary(), nullable=True),
        sa.Column("after", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("submission_id", "path", name=op.f("pk_submitted_files")),
        _belongs_to("submitted_files", "submission_id", "submissions.id"),
    )
