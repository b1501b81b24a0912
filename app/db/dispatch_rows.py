"""Who works on what, what is held, and what people have been told. These rows exist nowhere else."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ColumnElement, ForeignKey, Index, ScalarSelect, and_, func, or_, select, text
from sqlalchemy.orm import Mapped, Session, mapped_column

from app.db.base import Base, Key, ProjectKey, now
from app.db.index_rows import StatusIntervalRow, TaskRow
from app.model.stage import Stage

_IS_OPEN = text("ended_at IS NULL")


class ClaimRow(Base):
    """An agent's exclusive right to a task, for a time."""

    __tablename__ = "claims"
    __table_args__ = (
        # Whatever the code does, the database refuses a second open claim on a task.
        Index("uq_claims_open", "project_id", "task_id", unique=True, sqlite_where=_IS_OPEN, postgresql_where=_IS_OPEN),
        Index(None, "project_id", "task_id", "number"),
        Index(None, "project_id", "ended_at", "expires_at"),
    )

    number: Mapped[Key]
    id: Mapped[str] = mapped_column(unique=True)
    project_id: Mapped[ProjectKey]
    task_id: Mapped[str]
    agent: Mapped[str]
    claimed_by: Mapped[str | None]
    """The holder of the token that made it."""
    claimed_at: Mapped[datetime]
    seconds: Mapped[int]
    """How far each heartbeat moves the expiry."""
    expires_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    is_attempt: Mapped[bool] = mapped_column(default=True)
    """False once its run is known to have lost a race, so that its expiry does not count against the task."""

    @property
    def has_expired(self) -> bool:
        """Whether it ran out, as against being given back."""
        return self.expires_at <= (self.ended_at or now())

    @classmethod
    def is_live(cls, project_id: int, at: datetime) -> ColumnElement[bool]:
        return and_(cls.project_id == project_id, cls.ended_at.is_(None), cls.expires_at > at)


class HoldKind(StrEnum):
    NEEDS_DEFINITION = "needs-definition"
    BLOCKED = "blocked"
    ATTEMPTS = "attempts"
    FLAGGED = "flagged"
    REVIEW = "review"
    """The work has succeeded. It alone asks nothing of the triage desk."""


class HoldRow(Base):
    """A reason, which no file shows, not to hand a task out."""

    __tablename__ = "holds"
    __table_args__ = (Index(None, "project_id", "ended_at", "task_id"),)

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    task_id: Mapped[str]
    kind: Mapped[str]
    reason: Mapped[str]
    placed_by: Mapped[str]
    run_id: Mapped[str | None]
    pull_request: Mapped[int | None]
    blob: Mapped[str]
    """The task's text as it was committed when the hold began."""
    saved_blob: Mapped[str]
    """Its text on disk then. Committing what a run had left there is no change."""
    statuses: Mapped[int]
    """How many statuses the task had been through then."""
    began_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]

    @classmethod
    def is_open(cls, project_id: int) -> ColumnElement[bool]:
        return and_(cls.project_id == project_id, cls.ended_at.is_(None))

    @classmethod
    def waits_on_person(cls) -> ColumnElement[bool]:
        """For joining with tasks. Only a committed change ends it, since one on disk may be discarded."""
        is_unchanged = or_(TaskRow.blob.in_((cls.blob, cls.saved_blob)), TaskRow.is_uncommitted)
        return and_(cls._is_on_task(), cls.kind != HoldKind.REVIEW, is_unchanged)

    @classmethod
    def waits_on_review(cls) -> ColumnElement[bool]:
        """For joining with tasks. Runs go on editing such a task, so only its return to ready ends the wait."""
        has_returned = and_(TaskRow.stage == Stage.READY, ~TaskRow.is_uncommitted, statuses_so_far() > cls.statuses)
        return and_(cls._is_on_task(), cls.kind == HoldKind.REVIEW, ~has_returned)

    @classmethod
    def covers_task(cls) -> ColumnElement[bool]:
        return and_(cls._is_on_task(), or_(cls.waits_on_person(), cls.waits_on_review()))

    @classmethod
    def _is_on_task(cls) -> ColumnElement[bool]:
        is_same = and_(cls.project_id == TaskRow.project_id, cls.task_id == TaskRow.task_id)
        return and_(is_same, cls.ended_at.is_(None), can_be_held())


def can_be_held() -> ColumnElement[bool]:
    """For a query over tasks. One that is closed only on disk comes back if that edit is discarded."""
    return or_(TaskRow.stage != Stage.CLOSED, TaskRow.is_uncommitted)


def statuses_so_far() -> ScalarSelect[int]:
    """For a query over tasks."""
    return select(func.count()).where(StatusIntervalRow.task == TaskRow.id).correlate(TaskRow).scalar_subquery()


class AttemptRow(Base):
    """How one try at a task ended."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "project_id", "task_id"),)

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    task_id: Mapped[str]
    claim_id: Mapped[str | None]
    at: Mapped[datetime]
    outcome: Mapped[str]
    """A run's outcome, `expired` or `flagged`."""
    cause: Mapped[str]
    is_in_streak: Mapped[bool]
    """It is one of the failures since the task last succeeded or was held."""


class NoticeRow(Base):
    """An event that people are yet to be told of. Whoever deletes the row sends it."""

    __tablename__ = "notices"

    event_id: Mapped[int] = mapped_column(ForeignKey("activity.id", ondelete="CASCADE"), primary_key=True)
    project_id: Mapped[ProjectKey]
    page: Mapped[str]
    """Where to decide, below the project's address."""


class AlertRow(Base):
    """A state of affairs that has been announced and still stands, so that it is not announced again."""

    __tablename__ = "alerts"

    project_id: Mapped[ProjectKey] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    task_id: Mapped[str] = mapped_column(primary_key=True)
    event_id: Mapped[int | None]


def live_claims(session: Session, project_id: int) -> dict[str, ClaimRow]:
    """By task id."""
    return {row.task_id: row for row in session.scalars(select(ClaimRow).where(ClaimRow.is_live(project_id, now())))}


def awaiting_review(session: Session, project_id: int) -> dict[str, HoldRow]:
    """By task id, the tasks whose work has succeeded and not landed."""
    rows = session.scalars(select(HoldRow).join(TaskRow, HoldRow.waits_on_review()).where(HoldRow.is_open(project_id)))
    return {row.task_id: row for row in rows}
