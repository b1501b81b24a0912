"""Who is working on what, and what is held: all that one page shows."""

from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import operations
from app.agents.results import Claim, Hold
from app.db.base import now
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool
from app.tasks.queues import is_under_way


@dataclass(frozen=True)
class Overview:
    claims: Page[Claim]
    held: Page[Hold]
    in_review: Page[Hold]
    titles: dict[str, str]
    """Of the tasks above, by id."""
    unclaimed_under_way: int
    """How many more tasks are in progress, or under a lease."""
    startable: int


def get_overview(
    caller: Caller, session: Session, project: Project, claims: Window, held: Window, in_review: Window
) -> Overview:
    caller.require(Role.READ)
    live = operations.list_claims(caller, session, project, claims)
    holds = operations.list_holds(caller, session, project, held, for_review=False)
    reviews = operations.list_holds(caller, session, project, in_review, for_review=True)
    ids = [*(claim.task for claim in live.items), *(hold.task for hold in (*holds.items, *reviews.items))]
    ours = TaskRow.project_id == project.id
    titles = dict(session.execute(select(TaskRow.task_id, TaskRow.title).where(ours, TaskRow.task_id.in_(ids))).all())
    under_way = select(func.count(TaskRow.id)).where(
        ours, TaskRow.stage != Stage.CLOSED, is_under_way(), pool.is_unreserved(project, now())
    )
    return Overview(
        live, holds, reviews, titles, session.scalar(under_way) or 0, pool.startable_count(session, project)
    )
