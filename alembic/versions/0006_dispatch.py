"""Claims, holds and attempts; events in the activity log; and what people have been told."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _of_a_project(table: str) -> sa.Column[Any]:
    key = sa.ForeignKey("projects.id", name=op.f(f"fk_{table}_project_id"), ondelete="CASCADE")
    return sa.Column("project_id", sa.Integer(), key, nullable=False)


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f("_".join(("ix", table, *columns))), table, list(columns))


def upgrade() -> None:
    op.add_column("activity", sa.Column("is_decision", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("runs", sa.Column("run_id", sa.Text(), nullable=True))
    op.add_column("runs", sa.Column("claim_id", sa.Text(), nullable=True))
    op.create_table(
        "claims",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        _of_a_project("claims"),
        sa.Column("task_id", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("claimed_by", sa.Text(), nullable=True),
        sa.Column("claimed_at", sa.DateTime(), nullable=False),
        sa.Column("seconds", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("is_attempt", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_claims")),
        sa.UniqueConstraint("id", name=op.f("uq_claims_id")),
    )
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "uq_claims_open",
        "claims",
        ["project_id", "task_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    _index("claims", "project_id", "task_id", "number")
    _index("claims", "project_id", "ended_at", "expires_at")
    op.create_table(
        "holds",
        sa.Column("id", sa.Integer(), nullable=False),
        _of_a_project("holds"),
        sa.Column("task_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("placed_by", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("pull_request", sa.Integer(), nullable=True),
        sa.Column("blob", sa.Text(), nullable=False),
        sa.Column("saved_blob", sa.Text(), nullable=False),
        sa.Column("statuses", sa.Integer(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_holds")),
    )
    _index("holds", "project_id", "ended_at", "task_id")
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer(), nullable=False),
        _of_a_project("attempts"),
        sa.Column("task_id", sa.Text(), nullable=False),
        sa.Column("claim_id", sa.Text(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("is_in_streak", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_attempts")),
    )
    _index("attempts", "project_id", "task_id")
    op.create_table(
        "notices",
        sa.Column("event_id", sa.Integer(), autoincrement=False, nullable=False),
        _of_a_project("notices"),
        sa.Column("page", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["event_id"], ["activity.id"], name=op.f("fk_notices_event_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("event_id", name=op.f("pk_notices")),
    )
    op.create_table(
        "alerts",
        _of_a_project("alerts"),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("task_id", sa.Text(), nullable=False),
        sa.Column("event_id", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("project_id", "kind", "task_id", name=op.f("pk_alerts")),
    )
