"""Every decision, newest first."""

from typing import NamedTuple

from sqlalchemy import select, true
from sqlalchemy.orm import Session

from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.paging import Page, Window, paginate
from app.index.project import Project
from app.proposals.store import COMMITTED
from app.proposals.undo import UNDO


class ActivityEntry(NamedTuple):
    entry: ActivityRow
    proposal: ProposalRow | None


def decisions(session: Session, project: Project, window: Window, *, with_events: bool = False) -> Page[ActivityEntry]:
    query = select(ActivityRow, ProposalRow).select_from(ActivityRow).outerjoin(ProposalRow)
    return paginate(
        session,
        query.where(ActivityRow.project_id == project.id, true() if with_events else ActivityRow.is_decision),
        [-ActivityRow.id],
        window,
        lambda row: ActivityEntry(row[0], row[1]),
    )


def last_undoable(session: Session, project: Project) -> str | None:
    committed = select(ProposalRow.id).filter_by(project_id=project.id, state=COMMITTED)
    query = committed.where(ProposalRow.kind != UNDO, ProposalRow.diff != "").order_by(ProposalRow.decided_at.desc())
    return session.scalar(query.limit(1))
