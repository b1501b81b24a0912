"""The index: rows that git alone determines, and that can be rebuilt at any time."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    ColumnElement,
    Dialect,
    ForeignKey,
    Index,
    TypeDecorator,
    UniqueConstraint,
    exists,
    false,
    or_,
    update,
)
from sqlalchemy.orm import Mapped, Session, mapped_column

from app.checks.report import FindingJson
from app.db.base import NOW, Base, Key, ProjectKey
from app.model.stage import Stage
from app.model.task import TaskCard


class StoredCard(TypeDecorator[TaskCard]):
    """A card as a JSON object."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: TaskCard | None, dialect: Dialect) -> object:
        return value and value._asdict()

    def process_result_value(self, value: Any, dialect: Dialect) -> TaskCard:
        fields: dict[str, Any] = {name: tuple(each) if isinstance(each, list) else each for name, each in value.items()}
        return TaskCard(**fields)._replace(stage=Stage(value["stage"]))


class ProjectRow(Base):
    __tablename__ = "projects"

    id: Mapped[Key]
    slug: Mapped[str] = mapped_column(unique=True)
    source: Mapped[str] = mapped_column(unique=True)
    """Where the project was last seen."""
    repository: Mapped[str | None]
    """The id that its repository keeps. None for a URL, and for a repository that cannot be written to."""
    folder: Mapped[str] = mapped_column(server_default="")
    """Where the project is in its repository."""
    name: Mapped[str]
    branch: Mapped[str] = mapped_column(default="")
    commit: Mapped[str | None]
    """The commit that the rows below describe."""
    state: Mapped[str] = mapped_column(default="")
    """A digest of all that the last index looked at."""
    dismissed: Mapped[str] = mapped_column(default="", server_default="")
    """A digest of the evidence that it left out."""
    checks_version: Mapped[str] = mapped_column(default="")
    usable_part: Mapped[int] = mapped_column(server_default="0")
    """The `Part` of the index in which every task has a row."""
    current_part: Mapped[int] = mapped_column(server_default="0")
    """The `Part` in which, besides, today's code and settings made every row."""
    task_count: Mapped[int] = mapped_column(server_default="0")
    unchecked_count: Mapped[int] = mapped_column(server_default="0")
    """How many of the tasks a build has yet to reach."""
    revision: Mapped[int] = mapped_column(default=0)
    """Goes up whenever a page might look different."""
    problem: Mapped[str | None]
    mistakes: Mapped[list[str]] = mapped_column(default=list)
    unpushed: Mapped[list[str]] = mapped_column(default=list)
    """Commits of ours that no remote has."""
    has_remote: Mapped[bool] = mapped_column(default=False)
    pushes: Mapped[bool] = mapped_column(default=False)
    fetched_at: Mapped[datetime | None]
    fetch_error: Mapped[str | None]


@dataclass(unsafe_hash=True)
class ProjectRef:
    """As much of a project as is needed to query its rows and to link to its pages."""

    id: int
    slug: str
    name: str

    def touch(self, session: Session, **values: object) -> None:
        """Tell every open page, in every process, to look again."""
        session.execute(update(ProjectRow).filter_by(id=self.id).values(revision=ProjectRow.revision + 1, **values))


class TaskRow(Base):
    __tablename__ = "tasks"
    __table_args__ = (
        UniqueConstraint("project_id", "path"),
        Index(None, "project_id", "task_id"),
        Index(None, "project_id", "identity"),
        Index(None, "project_id", "id_order", "path"),
        Index(None, "project_id", "stage", "impact_rank", "path"),
        Index(None, "project_id", "attention", "impact_rank", "holds_up"),
    )

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    path: Mapped[str]
    blob: Mapped[str]
    task_id: Mapped[str]
    identity: Mapped[str] = mapped_column(server_default="")
    """What decisions know the task by. It outlasts any change of its id, title or path: see `snapshot/identity.py`."""
    id_order: Mapped[str] = mapped_column(server_default="")
    """The id with its numbers padded, so that it sorts by them."""
    basename: Mapped[str]
    title: Mapped[str]
    status: Mapped[str]
    stage: Mapped[str]
    version: Mapped[int]
    verdict: Mapped[str]
    attention: Mapped[str]
    """`queue` if it is out of the pool or unreadable, `draft` if a planned task has faults, else empty."""
    impact: Mapped[str]
    impact_rank: Mapped[int]
    is_priority: Mapped[bool] = mapped_column(server_default=false())
    complexity: Mapped[str]
    autonomy: Mapped[str]
    created: Mapped[str]
    is_uncommitted: Mapped[bool]
    is_unreadable: Mapped[bool]
    is_freed_by_mending: Mapped[bool]
    """Whether it has no stored blocker, leases aside, once it passes the gate."""
    waits_on: Mapped[int]
    holds_up: Mapped[int]
    """How many unfinished tasks wait on it, directly or not."""
    order_key: Mapped[str] = mapped_column(server_default="")
    """Tasks are offered in the order of this, and then of their paths."""
    assessment: Mapped[list[Any]] = mapped_column(deferred=True, server_default="[]")
    """An `Assessment`, but only while `answers` is set: other code may have stored another shape."""
    summary: Mapped[str]
    cause_commit: Mapped[str | None]
    cause_path: Mapped[str | None]
    tags: Mapped[list[str]]
    facet_lines: Mapped[str] = mapped_column("tag_lines", key="facet_lines")
    """Its labels, assignees, milestone and parent, each between line feeds: see `eligibility/filters.py`."""
    findings: Mapped[list[FindingJson]] = mapped_column(JSON)
    open_questions: Mapped[list[Any]] = mapped_column(deferred=True, server_default="[]")
    """Each is an `OpenQuestion`."""
    depends_on: Mapped[list[str]] = mapped_column(server_default="[]")
    card: Mapped[TaskCard] = mapped_column(StoredCard, deferred=True)
    """Only for a restart to read, and only while `answers` is set: other code may have stored another shape."""
    lookups: Mapped[list[str]] = mapped_column("questions", key="lookups", deferred=True)
    answers: Mapped[str]
    """A digest of the answers to its checks' `lookups`. Empty if other code or settings made the row."""


class BlockerRow(Base):
    """A cause for which a task cannot start, as far as git tells. Claims and holds are read beside these."""

    __tablename__ = "blockers"
    __table_args__ = (Index(None, "task", "cause", "until"),)

    id: Mapped[Key]
    task: Mapped[int] = mapped_column(ForeignKey("tasks.id", ondelete="CASCADE"))
    cause: Mapped[str]
    until: Mapped[datetime | None]
    """When the lease behind it expires. It then counts no more, although nothing in git has changed."""

    @classmethod
    def blocks_task(cls, *causes: str) -> ColumnElement[bool]:
        """For a query over tasks: one of these causes is in force, or any if none is named."""
        in_force = exists().where(cls.task == TaskRow.id, or_(cls.until.is_(None), cls.until > NOW))
        return in_force.where(cls.cause.in_(causes)) if causes else in_force

    @classmethod
    def has_live_lease(cls) -> ColumnElement[bool]:
        """Whether a task has a lease that has not expired, for a query over tasks."""
        return exists().where(cls.task == TaskRow.id, cls.until > NOW)


class SafeFixRow(Base):
    """One of a task's safe fixes, so that a query can tell whether it has been rejected."""

    __tablename__ = "safe_fixes"

    task: Mapped[int] = mapped_column(ForeignKey("tasks.id", ondelete="CASCADE"), primary_key=True)
    fingerprint: Mapped[str] = mapped_column(primary_key=True)


class StatusIntervalRow(Base):
    """A stretch of time that a task spent in one status, from git history."""

    __tablename__ = "stays"

    task: Mapped[int] = mapped_column(ForeignKey("tasks.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str]
    commit: Mapped[str]
    began: Mapped[int] = mapped_column(BigInteger)
    ended: Mapped[int | None] = mapped_column(BigInteger)


class TextRow(Base):
    """A task's or backlog item's words. A migration hangs each engine's full-text index on this table."""

    __tablename__ = "texts"
    # These spare the indexer and search from reading rows, each of which holds a whole body.
    __table_args__ = (
        UniqueConstraint("project_id", "path"),
        Index(None, "project_id", "path", "blob"),
        Index(None, "id", "project_id", "path"),
    )

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    path: Mapped[str]
    blob: Mapped[str]
    kind: Mapped[str]
    name: Mapped[str]
    basename: Mapped[str]
    title: Mapped[str]
    body: Mapped[str] = mapped_column(deferred=True)
    folded_name: Mapped[str | None] = mapped_column(deferred=True)
    """If set, search reads this in place of the name. The next two do the same for the title and the body."""
    folded_title: Mapped[str | None] = mapped_column(deferred=True)
    folded_body: Mapped[str | None] = mapped_column(deferred=True)


class LinkRow(Base):
    __tablename__ = "links"

    text: Mapped[int] = mapped_column(ForeignKey("texts.id", ondelete="CASCADE"), primary_key=True)
    target: Mapped[str] = mapped_column(primary_key=True, index=True)


class LooseEndRow(Base):
    __tablename__ = "loose_ends"

    text: Mapped[int] = mapped_column(ForeignKey("texts.id", ondelete="CASCADE"), primary_key=True)
    line: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    words: Mapped[str]
    link: Mapped[str]
    may_be_covered: Mapped[bool]


class BacklogRow(Base):
    __tablename__ = "backlog_items"
    __table_args__ = (UniqueConstraint("project_id", "path"),)

    id: Mapped[Key]
    project_id: Mapped[ProjectKey]
    path: Mapped[str]
    blob: Mapped[str]
    item_id: Mapped[str]
    basename: Mapped[str]
    title: Mapped[str]
    status: Mapped[str]
    result: Mapped[str]
    created: Mapped[str]
    last_reviewed: Mapped[str]
    version: Mapped[int]
    tags: Mapped[list[str]]
    is_uncommitted: Mapped[bool]
    problem: Mapped[str | None]
    problem_line: Mapped[int | None]
