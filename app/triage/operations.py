"""Reading the triage queue, reviewing and undoing its fixes, and the record of what was decided."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select, true
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.index_rows import ProjectRef
from app.db.paging import Page, Window, paginate
from app.errors import BadInputError, NotFoundError, RefusedError
from app.index.stages import part_with, require
from app.project.handle import Project
from app.proposals import approval, store
from app.proposals.batch_operations import approved_together
from app.proposals.mend import Mend
from app.proposals.operations import Offer, offer
from app.proposals.states import COMMITTED, SUBMITTED, UNDONE
from app.proposals.undo import UNDO
from app.tasks import queues
from app.tasks.lookup import current_name
from app.tasks.queues import Queued

_MOST_REVIEWED = 200


class ActivityEntry(NamedTuple):
    entry: ActivityRow
    proposal: ProposalRow | None


def list_queue(
    caller: Caller,
    session: Session,
    project: Project,
    window: Window,
    *,
    drafts: bool = False,
    lane: queues.Lane | None = None,
) -> Page[Queued]:
    caller.require(Role.READ)
    require(session, project, part_with(drafts=drafts))
    return queues.queue(session, project, window, drafts=drafts, lane=lane)


def list_waiting(caller: Caller, session: Session, project: Project, most: int) -> Page[ProposalRow]:
    """The first changes that could be approved as they are: posted proposals, then the queue's safe fixes."""
    caller.require(Role.READ)
    posted = queues.posted(session, project, Window(most))
    ready = queues.queue(session, project, Window(most - len(posted.items)), lane="approve")
    fixes = offer(caller, project, (Mend(path=each.task.path) for each in ready.items)).pending
    rows = list({row.id: row for row in (*posted.items, *fixes)}.values())
    left_out = posted.total - len(posted.items) + ready.total - len(ready.items)
    return Page(rows, len(rows) + left_out, None)


def list_ready_to_approve(caller: Caller, session: Session, project: Project, *, drafts: bool) -> list[str]:
    """A short name for each task that safe fixes would mend: its id, or its basename if it shares the id."""
    caller.require(Role.READ)
    require(session, project, part_with(drafts=drafts))
    ready = (
        each.task
        for each in queues.queue(session, project, Window(_MOST_REVIEWED), drafts=drafts, lane="approve").items
    )
    return [row.task_id if len(project.state.saved.catalog.named(row.task_id)) == 1 else row.basename for row in ready]


def review(
    caller: Caller, session: Session, project: Project, proposal_ids: Sequence[str], task_names: Sequence[str]
) -> Offer:
    """Preview the named proposals and the named tasks' safe fixes.

    One that cannot be had says why, and stops no other.
    """
    caller.require(Role.READ)
    snapshot, rows, paths, gone = project.state.saved, [], [], []
    for proposal_id in dict.fromkeys(proposal_ids):
        try:
            rows.append(store.find(session, project, proposal_id))
        except NotFoundError as missing:
            gone.append(str(missing))
    for name in task_names[:_MOST_REVIEWED]:
        try:
            paths.append(snapshot.catalog.find(current_name(snapshot, name)).path)
        except (NotFoundError, BadInputError) as missing:
            gone.append(str(missing))
    fixes = offer(caller, project, (Mend(path=path) for path in dict.fromkeys(paths)))
    rows.sort(key=lambda row: row.state in (SUBMITTED, COMMITTED, UNDONE))  # Failures come first.
    return Offer([*rows, *fixes.proposals], [*gone, *fixes.obstacles])


def offer_undo(
    caller: Caller, session: Session, project: Project, proposal_id: str = "", *, together: bool = False
) -> Offer:
    """Preview the undoing of a proposal, or with `together` of its whole batch. By default, of the last approval."""
    caller.require(Role.READ)
    target = proposal_id or _last_undoable(session, project)
    if target is None:
        return Offer(obstacles=["Nothing that was approved here is left to undo."])
    offered = Offer()
    batches = approved_together(caller, session, project, [target]) if together or not proposal_id else {}
    for each in batches.get(target, [target]):
        try:
            row = store.find(session, project, each)
            # One that waits for its merge is shown as it is, with the way to withdraw it.
            offered.proposals.append(row if row.state == SUBMITTED else approval.preview_undo(project, each))
        except (RefusedError, NotFoundError) as obstacle:
            offered.obstacles.append(str(obstacle))
    return offered


def list_activity(
    caller: Caller, session: Session, project: Project, window: Window, *, with_events: bool = False
) -> Page[ActivityEntry]:
    caller.require(Role.READ)
    query = select(ActivityRow, ProposalRow).select_from(ActivityRow).outerjoin(ProposalRow)
    return paginate(
        session,
        query.where(ActivityRow.project_id == project.id, true() if with_events else ActivityRow.is_decision),
        [-ActivityRow.id],
        window,
        lambda row: ActivityEntry(row[0], row[1]),
    )


def _last_undoable(session: Session, project: ProjectRef) -> str | None:
    ours = select(ProposalRow.id).filter_by(project_id=project.id)
    query = ours.where(ProposalRow.state.in_((SUBMITTED, COMMITTED)), ProposalRow.kind != UNDO, ProposalRow.diff != "")
    return session.scalar(query.order_by(ProposalRow.decided_at.desc()).limit(1))
