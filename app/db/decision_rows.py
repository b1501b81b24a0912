"""What people decided. These rows exist nowhere else, and no reindexing touches them."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    ColumnElement,
    ForeignKey,
    Index,
    Select,
    and_,
    exists,
    false,
    or_,
    select,
    true,
)
from sqlalchemy.orm import Mapped, mapped_column

from app.db.base import TODAY, Base, Key, ProjectKey, now
from app.db.index_rows import TaskRow

TASKMEND = "taskmend"
"""The actor of an event that no person or agent caused."""


class AboutTask:
    """The columns that tie a row to its task. The index keeps them, and any `task_id`, up to date."""

    project_id: Mapped[ProjectKey]
    identity: Mapped[str] = mapped_column(server_default="")
    """The task's `identity`."""

    @classmethod
    def is_on_task(cls) -> ColumnElement[bool]:
        """Whether the row is about a task, for a query over tasks or a join with them."""
        return and_(cls.project_id == TaskRow.project_id, cls.identity == TaskRow.identity)


def unresolved_identity(path_or_id: str) -> str:
    """A stand-in for an identity that is not known yet. It is replaced when that task is next indexed."""
    return f"?{path_or_id}"


class Setback(StrEnum):
    """A mishap after which taskmend keeps looking for a proposal's commit or action."""

    WRITTEN_OFF = "written-off"
    """Its approval was cut short or got no answer, and no commit was found."""
    DROPPED = "dropped"
    """Its commit was taken off the branch."""
    ACTION_IN_DOUBT = "action-in-doubt"
    """It is committed, and the action that follows the commit got no answer."""


class ProposalRow(Base):
    __tablename__ = "proposals"
    __table_args__ = (Index(None, "project_id", "state", "is_submitted"), Index(None, "project_id", "path"))

    number: Mapped[Key]
    id: Mapped[str] = mapped_column(unique=True)
    project_id: Mapped[ProjectKey]
    kind: Mapped[str]
    state: Mapped[str] = mapped_column(default="pending")
    task_id: Mapped[str]
    path: Mapped[str]
    subject: Mapped[str]
    diff: Mapped[str]
    notes: Mapped[list[str]]
    outcome: Mapped[str]
    recipe: Mapped[dict[str, Any]]
    """How to derive it again."""
    files: Mapped[list[Any]]
    """Each path, with the blob that it had in the preview."""
    classes: Mapped[list[str]]
    fingerprints: Mapped[list[str]]
    remaining: Mapped[list[Any]]
    is_posted: Mapped[bool] = mapped_column("is_submitted", default=False)
    """Someone asked for it to wait in the queue; any other pending proposal is only a preview."""
    author: Mapped[str | None]
    reason: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    decided_by: Mapped[str | None]
    decided_at: Mapped[datetime | None]
    refusal: Mapped[str | None]
    """Why it is stale, why the last approval did not go through, or why its end is not known yet."""
    setback: Mapped[str | None]
    """A `Setback`."""
    push_failed: Mapped[bool] = mapped_column(default=False)
    commit: Mapped[str | None]
    undo_commit: Mapped[str | None]
    effect: Mapped[dict[str, Any] | None]
    """For an action, what to look for if its answer is lost."""
    warning: Mapped[str | None]
    """What failed after the commit had landed."""
    replaced_by: Mapped[str | None]
    """The proposal that carries this one on: the same change on newer text, or a person's edit of it."""
    branch: Mapped[str | None]
    """The `taskmend/…` branch, if it goes by pull request."""
    pull_request: Mapped[str | None]
    """The address of the pull request that holds it."""

    @classmethod
    def is_draft_of_task(cls) -> ColumnElement[bool]:
        """For a query over tasks, or for joining with them: whether it is new text that was posted for the task."""
        return and_(cls.project_id == TaskRow.project_id, cls.path == TaskRow.path, cls.kind == "edit", cls.is_posted)

    @property
    def undoes(self) -> str | None:
        """For an undo, the id of the proposal that it takes back."""
        return self.recipe.get("proposal_id") if self.kind == "undo" else None

    @property
    def is_in_doubt(self) -> bool:
        """It was sent, and whether it landed is not known yet."""
        return self.state == "applying" and self.refusal is not None


class RejectionRow(AboutTask, Base):
    __tablename__ = "rejections"
    __table_args__ = (Index(None, "project_id", "task_id"), Index(None, "project_id", "identity"))

    proposal_id: Mapped[str] = mapped_column(ForeignKey("proposals.id", ondelete="CASCADE"), primary_key=True)
    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    task_id: Mapped[str]
    reason: Mapped[str]

    @classmethod
    def of_task(cls, project_id: int, task_id: str) -> "Select[RejectionRow]":
        """The rejections of the task that has this id now, and none of an earlier task that had it."""
        ours = select(cls).join(TaskRow, cls.is_on_task())
        return ours.where(TaskRow.project_id == project_id, TaskRow.task_id == task_id)


class SnoozeRow(AboutTask, Base):
    __tablename__ = "snoozes"
    __table_args__ = (Index(None, "project_id", "identity"),)

    id: Mapped[Key]
    until: Mapped[date | None]
    blob: Mapped[str | None]
    """If set, the snooze ends when the task is no longer this blob."""

    @classmethod
    def covers_task(cls) -> ColumnElement[bool]:
        """Whether a task is snoozed, for a query over tasks."""
        is_on = or_(cls.until > TODAY, cls.blob == TaskRow.blob)
        return exists().where(cls.is_on_task(), is_on)


class ActivityRow(Base):
    __tablename__ = "activity"
    __table_args__ = (Index(None, "project_id", "id"),)

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    at: Mapped[datetime] = mapped_column(default=now)
    actor: Mapped[str]
    action: Mapped[str]
    task_id: Mapped[str]
    note: Mapped[str] = mapped_column(default="")
    proposal_id: Mapped[str | None] = mapped_column(ForeignKey("proposals.id"), index=True)
    commit: Mapped[str | None]
    is_decision: Mapped[bool] = mapped_column(default=True, server_default=true())
    """False for any other event, whose `note` is then its whole text."""

    @classmethod
    def event(cls, project_id: int, kind: str, task_id: str, text: str, actor: str = TASKMEND) -> "ActivityRow":
        return cls(project_id=project_id, actor=actor, action=kind, task_id=task_id, note=text, is_decision=False)

    @property
    def deed(self) -> str:
        """What the actor of a decision did, in the words that go before the task's id."""
        return f"{self.action} a change to" if self.proposal_id else self.action.replace("lifted", "lifted the hold on")


class RunRow(AboutTask, Base):
    """A run's output, as it was reported. Its verdict is read from that, never taken on trust."""

    __tablename__ = "runs"
    __table_args__ = (Index(None, "project_id", "task_id"), Index(None, "project_id", "identity"))

    number: Mapped[Key]
    id: Mapped[str] = mapped_column(unique=True)
    task_id: Mapped[str]
    skill: Mapped[str]
    output: Mapped[str] = mapped_column(deferred=True)
    verdict: Mapped[dict[str, Any]]
    reported_at: Mapped[datetime] = mapped_column(default=now)
    reported_by: Mapped[str | None]
    run_id: Mapped[str | None]
    """The reporter's own name for it."""
    claim_id: Mapped[str | None]
    agent: Mapped[str | None]
    """Its claim's."""
    branch: Mapped[str | None]
    """Where its work is. None if it left none."""
    files: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    """The paths that it changed, if the reporter said."""
    check_output: Mapped[str | None] = mapped_column(deferred=True)
    """The end of what `--verify` printed, or a `--setup` that failed."""
    seconds: Mapped[float | None]
    cost: Mapped[float | None]
    """In US dollars."""
    tokens: Mapped[int | None] = mapped_column(BigInteger)
    interrupted: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its runner was stopped or killed, or lost the claim. That counts against neither task nor agent."""
    proposal: Mapped[str | None]
    """The id of its draft, or of the closing that it proposed."""


class BatchMemberRow(Base):
    """A proposal that was approved together with others, and so can be undone with them."""

    __tablename__ = "batch_members"

    proposal_id: Mapped[str] = mapped_column(ForeignKey("proposals.id", ondelete="CASCADE"), primary_key=True)
    batch: Mapped[str] = mapped_column(index=True)
    position: Mapped[int]
