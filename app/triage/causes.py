"""Tasks that one commit broke, so that one decision can settle them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.delivery_rows import SubmissionRow
from app.db.index_rows import ProjectRef, TaskRow
from app.db.paging import Page, Window, paginate_list
from app.eligibility.waits import Waits
from app.errors import NotFoundError
from app.index.stages import part_with, require
from app.model.history import Commit
from app.model.locations import shared_start
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals.mend import Mend
from app.proposals.operations import Offer, offer
from app.proposals.recipe import Recipe
from app.tasks import queues
from app.triage.decisions import Closing

_MOST_AT_ONCE = 100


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


@dataclass(frozen=True)
class CauseAnswers:
    """What the operator has chosen for the tasks that one commit broke."""

    mode: str = ""
    """`fix`, `retarget` or `close`. By default `fix`, if any of the tasks has safe fixes."""
    paths: Sequence[str] | None = None
    """The tasks to change; by default, all."""
    old_prefix: str | None = None
    """By default, the path that the commit took away."""
    new_prefix: str = ""
    closing: Closing = field(default_factory=Closing)


@dataclass(frozen=True)
class CauseDecision:
    group: Group
    mode: str
    paths: Sequence[str]
    old_prefix: str
    offer: Offer


def list_causes(caller: Caller, session: Session, project: Project, window: Window, *, drafts: bool) -> Page[Group]:
    """The commits that each broke more than one task."""
    caller.require(Role.READ)
    page = paginate_list(common_causes(session, project, drafts=drafts, most=None), window)
    return page.map(lambda cause: _group_of(session, project, cause.commit.id, drafts=drafts))


def preview_cause(
    caller: Caller, session: Session, project: Project, commit_id: str, answers: CauseAnswers, *, drafts: bool
) -> CauseDecision:
    caller.require(Role.READ)
    group = _group_of(session, project, commit_id, drafts=drafts)
    has_safe_fixes = any(member.lane == "approve" for member in group.members)
    mode = answers.mode if answers.mode in ("fix", "retarget", "close") else "fix" if has_safe_fixes else "retarget"
    members = [member.task.path for member in group.members]
    paths = (members if answers.paths is None else answers.paths)[:_MOST_AT_ONCE]
    old, new = (group.path if answers.old_prefix is None else answers.old_prefix).strip(), answers.new_prefix.strip()
    recipes: list[Recipe] = []
    if mode == "close":
        recipes += answers.closing.recipes(project, paths)
    elif mode == "fix" or (old and new):
        recipes += [Mend(path=path, retarget=(old, new) if mode == "retarget" else None) for path in paths]
    return CauseDecision(group, mode, paths, old, offer(caller, project, recipes))


def _is_unsettled(project: ProjectRef, *, drafts: bool) -> ColumnElement[bool]:
    return queues.attention_is(project, drafts=drafts) & ~SubmissionRow.covers_task()


def common_causes(session: Session, project: Project, *, drafts: bool, most: int | None = 5) -> list[CauseCount]:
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


def _group_of(session: Session, project: Project, commit_id: str, *, drafts: bool) -> Group:
    require(session, project, part_with(drafts=drafts))
    snapshot = project.state.committed
    query = queues.queued_tasks().where(_is_unsettled(project, drafts=drafts), TaskRow.cause_commit == commit_id)
    members = [queues.as_queued(row) for row in session.execute(query.order_by(TaskRow.impact_rank, TaskRow.path))]
    if not members or commit_id not in snapshot.history.log:
        raise NotFoundError("No task is broken by that commit any more.")
    paths = {member.task.path for member in members}
    catalog = snapshot.catalog
    stalled = Waits(snapshot).waiters_of(*(catalog.cards[path] for path in sorted(paths & catalog.cards.keys())))
    path = shared_start([member.task.cause_path or "" for member in members])
    return Group(snapshot.history.log[commit_id][0], path, members, stalled)
