"""Tasks that one commit broke, so that one decision can settle them all."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.db.delivery_rows import SubmissionRow
from app.db.index_rows import TaskRow
from app.errors import NotFoundError
from app.index.project_view import ProjectRef, ProjectView
from app.index.stages import part_with, require
from app.model.history import Commit
from app.model.locations import shared_start
from app.model.task import TaskCard
from app.tasks import queues


class CauseCount(NamedTuple):
    commit: Commit
    path: str
    tasks: int


@dataclass(frozen=True)
class Group:
    commit: Commit
    path: str
    """The file or directory that holds all that the tasks lost, or empty if only the root does."""
    members: list[queues.Queued]
    stalled: list[TaskCard]
    """Tasks that wait on the members, and are not among them."""


def _is_unsettled(project: ProjectRef, *, drafts: bool) -> ColumnElement[bool]:
    return queues.attention_is(project, drafts=drafts) & ~SubmissionRow.covers_task()


def common_causes(session: Session, project: ProjectView, *, drafts: bool, most: int | None = 5) -> list[CauseCount]:
    require(session, project, part_with(drafts=drafts))
    size = func.count(TaskRow.id)
    query = (
        select(TaskRow.cause_commit, func.min(TaskRow.cause_path), func.max(TaskRow.cause_path), size)
        .where(_is_unsettled(project, drafts=drafts), TaskRow.cause_commit.is_not(None))
        .group_by(TaskRow.cause_commit)
        .having(size > 1)
        .order_by(size.desc(), TaskRow.cause_commit)
    )
    log = project.state.committed.history.log
    rows = session.execute(query.limit(most))
    return [
        CauseCount(log[commit][0], shared_start((first or "", last or "")), count)
        for commit, first, last, count in rows
        if commit and commit in log
    ]


def group(session: Session, project: ProjectView, commit_id: str, *, drafts: bool) -> Group:
    require(session, project, part_with(drafts=drafts))
    snapshot = project.state.committed
    query = queues.queued_tasks().where(_is_unsettled(project, drafts=drafts), TaskRow.cause_commit == commit_id)
    members = [queues.as_queued(row) for row in session.execute(query.order_by(TaskRow.impact_rank, TaskRow.path))]
    if not members or commit_id not in snapshot.history.log:
        raise NotFoundError("No task is broken by that commit any more.")
    paths = {member.task.path for member in members}
    catalog = snapshot.catalog
    waiting = (
        card for path in sorted(paths & catalog.cards.keys()) for card in catalog.waiters_of(catalog.cards[path])
    )
    stalled = [card for card in dict.fromkeys(waiting) if card.path not in paths]
    path = shared_start([member.task.cause_path or "" for member in members])
    return Group(snapshot.history.log[commit_id][0], path, members, stalled)
