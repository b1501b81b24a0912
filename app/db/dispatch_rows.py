"""Who works on what, what is held, and what people have been told. These rows exist nowhere else."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ColumnElement, ForeignKey, Index, and_, exists, false, or_, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from app.db.base import Base, Key, ProjectKey, now
from app.db.decision_rows import AboutTask
from app.db.index_rows import TaskRow


class EventKind(StrEnum):
    CLAIMED = "claimed"
    RELEASED = "released"
    EXPIRED = "expired"
    REPORTED = "reported"
    HELD = "held"
    AWAITING_REVIEW = "awaiting-review"
    HOLD_ENDED = "hold-ended"
    NEEDS_PERSON = "needs-person"
    STUCK = "stuck"
    POOL_DRY = "pool-dry"
    AGENT_PAUSED = "agent-paused"
    NIGHT_ENDED = "night-ended"
    NOTIFICATION_FAILED = "notification-failed"


class ClaimEnding(StrEnum):
    """How a claim ended. After any but the first, its agent may still report, and the ending then becomes that."""

    REPORTED = "reported"
    RELEASED = "released"
    EXPIRED = "expired"
    FLAGGED = "flagged"


class ClaimRow(AboutTask, Base):
    """An agent's exclusive right to a task, for a time. An index in `schema.py` allows one open claim on a task."""

    __tablename__ = "claims"
    __table_args__ = (
        Index(None, "project_id", "task_id", "number"),
        Index(None, "project_id", "identity"),
        Index(None, "project_id", "ended_at", "expires_at"),
    )

    number: Mapped[Key]
    id: Mapped[str] = mapped_column(unique=True)
    task_id: Mapped[str]
    claimed_as: Mapped[str] = mapped_column(server_default="")
    """The task's id when it was claimed, by which the agent still knows it."""
    blob: Mapped[str] = mapped_column(server_default="")
    """The text that the agent was given."""
    agent: Mapped[str]
    claimed_by: Mapped[str | None]
    """The holder of the token that made it."""
    claimed_at: Mapped[datetime]
    seconds: Mapped[int]
    """How far each heartbeat moves the expiry."""
    expires_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    ending: Mapped[str | None]
    """A `ClaimEnding`."""
    is_attempt: Mapped[bool] = mapped_column(default=True)
    """False if a failure under it does not count against the task, as when it was released or lost a race."""
    night: Mapped[str | None]
    """The id of the `taskmend run` that made it."""
    branch: Mapped[str | None]
    """Where that runner works. It is named with the claim, so it is known even if no report ever comes."""
    is_for_draft: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its agent is to rewrite the task, and not to do it."""

    @property
    def has_expired(self) -> bool:
        """Whether it ran out, as against being given back."""
        return self.expires_at <= (self.ended_at or now())

    @classmethod
    def is_live(cls, project_id: int, at: datetime) -> ColumnElement[bool]:
        """Whether it is open, has not run out, and is on a task that the branch has."""
        has_task = exists().where(cls.is_on_task()).correlate_except(TaskRow)
        return and_(cls.project_id == project_id, cls.ended_at.is_(None), cls.expires_at > at, has_task)


class HoldKind(StrEnum):
    NEEDS_DEFINITION = "needs-definition"
    BLOCKED = "blocked"
    ALREADY_DONE = "already-done"
    ATTEMPTS = "attempts"
    FLAGGED = "flagged"
    REVIEW = "review"
    """The work has succeeded. It alone asks nothing of the triage desk."""


class HoldRow(AboutTask, Base):
    """A reason, which no file shows, not to hand a task out."""

    __tablename__ = "holds"
    __table_args__ = (Index(None, "project_id", "ended_at", "task_id"), Index(None, "project_id", "identity"))

    id: Mapped[Key]
    task_id: Mapped[str]
    kind: Mapped[str]
    is_mechanical: Mapped[bool] = mapped_column(default=False, server_default=false())
    """A gate said that the task lacks only mechanical fixes, so one of our fixes answers the hold."""
    reason: Mapped[str]
    placed_by: Mapped[str]
    run_id: Mapped[str | None]
    pull_request: Mapped[int | None]
    blob: Mapped[str]
    """The task's text as it was committed when the hold began."""
    saved_blob: Mapped[str]
    """Its text on disk then. Committing what a run had left there is no change."""
    known_blobs: Mapped[list[str] | None] = mapped_column(JSON)
    """Every version that the task had had by then, oldest first. Release 0.2 stored none."""
    began_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    ended_by_commit: Mapped[str | None]
    """If set, the index has worked the end out from history, and takes it back if that commit leaves the branch."""

    @classmethod
    def is_open(cls, project_id: int) -> ColumnElement[bool]:
        return and_(cls.project_id == project_id, cls.ended_at.is_(None))

    @classmethod
    def depends_on_history(cls) -> ColumnElement[bool]:
        """Whether it is open, or only a commit has ended it."""
        return or_(cls.ended_at.is_(None), cls.ended_by_commit.is_not(None))

    @classmethod
    def covers_task(cls) -> ColumnElement[bool]:
        """Whether it is an open hold on a task. This and the next two are for joining with tasks."""
        return and_(cls.is_on_task(), cls.ended_at.is_(None))

    @classmethod
    def waits_on_person(cls) -> ColumnElement[bool]:
        return and_(cls.covers_task(), cls.kind != HoldKind.REVIEW)

    @classmethod
    def waits_on_review(cls) -> ColumnElement[bool]:
        return and_(cls.covers_task(), cls.kind == HoldKind.REVIEW)


class DismissalRow(AboutTask, Base):
    """Evidence that a person has overruled, such as a commit that looked like the task's work."""

    __tablename__ = "dismissals"
    __table_args__ = (Index(None, "project_id", "identity"),)

    id: Mapped[Key]
    task_id: Mapped[str]
    cause: Mapped[str]
    marks: Mapped[list[str]]
    """Those of the `Blocker`."""


class AttemptRow(AboutTask, Base):
    """How one try at a task ended."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "project_id", "task_id"), Index(None, "project_id", "identity"))

    id: Mapped[Key]
    task_id: Mapped[str]
    claim_id: Mapped[str | None]
    at: Mapped[datetime]
    outcome: Mapped[str]
    """A run's outcome, `expired` or `flagged`."""
    cause: Mapped[str]
    is_in_streak: Mapped[bool]
    """It is one of the failures since the task last succeeded or was held."""
    hold_id: Mapped[int | None]
    """The hold that ended its streak."""


class AgentRow(Base):
    """An agent whose last run failed. The row goes when one of its runs does not."""

    __tablename__ = "agents"

    project_id: Mapped[ProjectKey] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    failed_on: Mapped[list[str]]
    """The identities of the tasks on which it has failed, the latest last."""
    idle_claims: Mapped[list[str]]
    """The ids of its last claims, as far back as each failed with no sign of work."""
    pauses: Mapped[int]
    """How often it has been paused since it last showed a sign of work."""
    paused_until: Mapped[datetime | None]
    cause: Mapped[str]
    """Of its last failure."""


class NightRow(Base):
    """A `taskmend run` that has ended."""

    __tablename__ = "nights"

    project_id: Mapped[ProjectKey] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    ended_at: Mapped[datetime]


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
    """The live claims, by task id."""
    return {row.task_id: row for row in session.scalars(select(ClaimRow).where(ClaimRow.is_live(project_id, now())))}


def awaiting_review(session: Session, project_id: int) -> dict[str, HoldRow]:
    """By task id, the tasks whose work has succeeded and not landed."""
    rows = session.scalars(select(HoldRow).join(TaskRow, HoldRow.waits_on_review()).where(HoldRow.is_open(project_id)))
    return {row.task_id: row for row in rows}
