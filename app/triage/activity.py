"""Every decision, newest first."""

from typing import NamedTuple

from sqlalchemy import select, true
from sqlalchemy.orm import Session

from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.paging import Page, Window, paginate
from app.index.project_view import ProjectRef
from app.proposals.states import COMMITTED, SUBMITTED
from app.proposals.undo import UNDO


class ActivityEntry(NamedTuple):
    entry: ActivityRow
    proposal: ProposalRow | None


def decisions(
    session: Session, project: ProjectRef, window: Window, *, with_events: bool = False
) -> Page[ActivityEntry]:
    query = select(ActivityRow, ProposalRow).select_from(ActivityRow).outerjoin(ProposalRow)
    return paginate(
        session,
        query.where(ActivityRow.project_id == project.id, true() if with_events else ActivityRow.is_decision),
        [-ActivityRow.id],
        window,
        lambda row: ActivityEntry(row[0], row[1]),
    )


def last_undoable(session: Session, project: ProjectRef) -> str | None:
    ours = select(ProposalRow.id).filter_by(project_id=project.id)
    query = ours.where(ProposalRow.state.in_((SUBMITTED, COMMITTED)), ProposalRow.kind != UNDO, ProposalRow.diff != "")
    return session.scalar(query.order_by(ProposalRow.decided_at.desc()).limit(1))
