"""Approvals that go by pull request. Each is stored whole, so it outlives the branch and the clone."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, ForeignKey, Select, select, tuple_
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.db.base import Base, Key, ProjectKey
from app.db.decision_rows import ProposalRow
from app.db.index_rows import TaskRow


class DeliveryBranchRow(Base):
    """A project's one `taskmend/…` branch and its pull request. The row goes when the pull request ends."""

    __tablename__ = "delivery_branches"

    project_id: Mapped[ProjectKey] = mapped_column(primary_key=True)
    name: Mapped[str]
    base: Mapped[str]
    """The branch that it is to be merged into."""
    own_commits: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Each commit that we have made for it, with its proposal's id. A revert has none."""
    fork_points: Mapped[list[str]] = mapped_column(default=list)
    """The commits of the base that we have built it on."""
    was_pushed: Mapped[bool] = mapped_column(default=False)
    other_authors: Mapped[list[str]] = mapped_column(default=list)
    number: Mapped[int | None]
    url: Mapped[str | None]
    form_url: Mapped[str | None]
    """The forge's form for opening the pull request by hand."""
    text_digest: Mapped[str | None]
    """Of the body that the forge was last given."""
    problem: Mapped[str | None]
    ask_after: Mapped[datetime | None]
    """When the forge's rate limit ends."""


class SubmittedFileRow(Base):
    __tablename__ = "submitted_files"

    submission_id: Mapped[int] = mapped_column(ForeignKey("submissions.id", ondelete="CASCADE"), primary_key=True)
    path: Mapped[str] = mapped_column(primary_key=True)
    old_blob: Mapped[str | None]
    new_blob: Mapped[str | None]
    before: Mapped[bytes | None]
    after: Mapped[bytes | None]


class SubmissionRow(Base):
    """All that it takes to make a proposal's commit again. Ids give the order on the branch."""

    __tablename__ = "submissions"

    id: Mapped[Key]
    proposal_id: Mapped[str] = mapped_column(ForeignKey("proposals.id", ondelete="CASCADE"), unique=True)
    approved_on: Mapped[str]
    """The target branch's commit at the time."""
    derived_on: Mapped[str]
    """A digest of the state in which its recipe last gave these bytes."""
    author: Mapped[str]
    message: Mapped[str]
    has_passed_hooks: Mapped[bool] = mapped_column(default=False)
    seen_on: Mapped[str | None]
    """The branch that is known to hold it."""

    proposal: Mapped[ProposalRow] = relationship(lazy="joined")
    files: Mapped[list[SubmittedFileRow]] = relationship(
        lazy="selectin", cascade="all, delete-orphan", order_by=SubmittedFileRow.path
    )

    @classmethod
    def is_waiting(cls) -> ColumnElement[bool]:
        """Whether it still waits for its merge, for a query that has joined the proposal."""
        return ProposalRow.state == "submitted"

    @classmethod
    def waiting_files(cls) -> Select[int, str]:
        """The project and the path of each file that has a change waiting for its merge."""
        files = select(ProposalRow.project_id, SubmittedFileRow.path).select_from(cls)
        return files.join(cls.proposal).join(cls.files).where(cls.is_waiting()).correlate(None)

    @classmethod
    def covers_task(cls) -> ColumnElement[bool]:
        """Whether a change to a task waits for its merge, for a query over tasks."""
        return tuple_(TaskRow.project_id, TaskRow.path).in_(cls.waiting_files())
