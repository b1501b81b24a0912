"""Finding backlog items."""

from sqlalchemy import ColumnElement, case, func, or_, select, tuple_
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.delivery_rows import SubmissionRow
from app.db.index_rows import BacklogRow
from app.db.paging import Page, Window, paginate
from app.errors import BadInputError, NotFoundError
from app.index.project_view import ProjectRef, ProjectView
from app.model.entity import UNTRIAGED
from app.proposals.states import COMMITTED


def list_items(session: Session, project: ProjectRef, status: str, window: Window) -> Page[BacklogRow]:
    """Backlog items, oldest first. Deferring an item sends it behind all others, even those dated today or later."""
    query = select(BacklogRow).filter_by(project_id=project.id, **({"status": status.lower()} if status else {}))
    if status.lower() == UNTRIAGED:  # One whose decision waits in a pull request needs no second.
        query = query.where(tuple_(BacklogRow.project_id, BacklogRow.path).not_in(SubmissionRow.waiting_files()))
    last_seen = case(
        (BacklogRow.last_reviewed > BacklogRow.created, BacklogRow.last_reviewed), else_=BacklogRow.created
    )
    today = now().date().isoformat()
    order = (case((last_seen < today, last_seen), else_=today), _last_decision(), BacklogRow.created, BacklogRow.path)
    return paginate(session, query, order, window, lambda row: row[0])


def _last_decision() -> ColumnElement[int]:
    """The item's last activity entry, as SQL. It orders the deferrals of one day, as a file records only the day."""
    about_it = (ProposalRow.project_id == BacklogRow.project_id, ProposalRow.path == BacklogRow.path)
    stands = (ProposalRow.kind == "backlog", ProposalRow.state == COMMITTED)
    latest = select(func.max(ActivityRow.id)).join(ProposalRow).where(*about_it, *stands)
    return func.coalesce(latest.scalar_subquery(), 0)


def find_item(session: Session, project: ProjectView, name: str) -> BacklogRow:
    ours = select(BacklogRow).filter_by(project_id=project.id)
    rows = session.scalars(ours.where((BacklogRow.item_id == name) | (BacklogRow.basename == name))).all()
    if not rows:
        in_any_case = (func.lower(column) == func.lower(name) for column in (BacklogRow.item_id, BacklogRow.basename))
        rows = session.scalars(ours.where(or_(*in_any_case))).all()
    if not rows:
        paths = project.format.links.items_named(name, project.state.saved.backlog_paths)
        rows = session.scalars(ours.where(BacklogRow.path.in_(paths))).all()
    if len(rows) > 1:
        raise BadInputError(f"{name} is ambiguous: {', '.join(row.basename for row in rows)}.")
    if not rows:
        raise NotFoundError(f"There is no {project.format.backlog.noun} {name}.")
    return rows[0]
