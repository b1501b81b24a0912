"""Finding backlog items."""

from sqlalchemy import ColumnElement, case, func, or_, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.index_rows import BacklogRow, TaskRow
from app.db.paging import Page, Window, paginate
from app.errors import BadInputError, NotFoundError
from app.formats.sdlc import schema
from app.formats.sdlc.backlog import FIRST_WITH_STATE
from app.index.project import Project
from app.proposals.store import COMMITTED


def items(session: Session, project: Project, status: str, window: Window) -> Page[BacklogRow]:
    """Oldest first. Deferring an item reviews it, which sends it behind all others, even those dated today or later."""
    query = select(BacklogRow).filter_by(project_id=project.id, **({"status": status.lower()} if status else {}))
    seen = case((BacklogRow.last_reviewed > BacklogRow.created, BacklogRow.last_reviewed), else_=BacklogRow.created)
    today = now().date().isoformat()
    order = (case((seen < today, seen), else_=today), _last_decision(), BacklogRow.created, BacklogRow.path)
    return paginate(session, query, order, window, lambda row: row[0])


def _last_decision() -> ColumnElement[int]:
    """A file records only the day of its review, so the activity log orders the deferrals within a day."""
    about_it = (ProposalRow.project_id == BacklogRow.project_id, ProposalRow.path == BacklogRow.path)
    stands = (ProposalRow.kind == "backlog", ProposalRow.state == COMMITTED)
    latest = select(func.max(ActivityRow.id)).join(ProposalRow).where(*about_it, *stands)
    return func.coalesce(latest.scalar_subquery(), 0)


def find_item(session: Session, project: Project, name: str) -> BacklogRow:
    ours = select(BacklogRow).filter_by(project_id=project.id)
    rows = session.scalars(ours.where((BacklogRow.item_id == name) | (BacklogRow.basename == name))).all()
    if not rows:
        in_any_case = (func.lower(column) == func.lower(name) for column in (BacklogRow.item_id, BacklogRow.basename))
        rows = session.scalars(ours.where(or_(*in_any_case))).all()
    if len(rows) > 1:
        raise BadInputError(f"{name} is ambiguous: {', '.join(row.basename for row in rows)}.")
    if not rows:
        raise NotFoundError(f"There is no backlog item {name}.")
    return rows[0]


def task_version_in_use(session: Session, project: Project) -> int:
    return _newest_version(session, project, TaskRow) or schema.NEWEST


def item_version_in_use(session: Session, project: Project) -> int:
    """The plugin renamed `status` in tasks and items at once, so the tasks show what it expects of an item."""
    of_items, of_tasks = (_newest_version(session, project, table) for table in (BacklogRow, TaskRow))
    if of_tasks is None:
        return of_items or FIRST_WITH_STATE
    return max(of_items or 1, FIRST_WITH_STATE if of_tasks >= schema.NEWEST else 1)


def _newest_version(session: Session, project: Project, table: type[TaskRow] | type[BacklogRow]) -> int | None:
    """The schema of the newest readable file: a repository that has migrated writes the new one."""
    is_readable = ~TaskRow.is_unreadable if table is TaskRow else BacklogRow.problem.is_(None)
    newest = select(table.version).where(table.project_id == project.id, is_readable)
    return session.scalar(newest.order_by(table.created.desc(), table.version.desc()).limit(1))
