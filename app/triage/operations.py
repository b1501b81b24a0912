"""Reading the triage queue, reviewing its fixes, snoozing its tasks, and the record of what was decided."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.paging import Page, Window, paginate_list
from app.errors import NotFoundError, RefusedError
from app.index.stages import part_with, require
from app.project.handle import Project
from app.proposals import approval, store
from app.proposals.batch_operations import approved_together
from app.proposals.mend import Mend
from app.proposals.offers import Offer
from app.proposals.operations import offer, post
from app.tasks import queues
from app.tasks.queues import Queued
from app.triage import activity, causes, snoozing
from app.triage.renumbering import renumber_recipe

_MOST_REVIEWED = 200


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


def list_causes(
    caller: Caller, session: Session, project: Project, window: Window, *, drafts: bool
) -> Page[causes.Group]:
    """The commits that each broke more than one task."""
    caller.require(Role.READ)
    page = paginate_list(causes.common_causes(session, project, drafts=drafts, most=None), window)
    return page.map(lambda cause: causes.group(session, project, cause.commit.id, drafts=drafts))


def review(
    caller: Caller,
    session: Session,
    project: Project,
    proposal_ids: Sequence[str] = (),
    task_names: Sequence[str] = (),
    *,
    drafts: bool = False,
) -> Offer:
    """The named proposals, and the named tasks' safe fixes. With none named, all that are ready to approve."""
    caller.require(Role.READ)
    if proposal_ids or task_names:
        paths = [project.state.saved.catalog.find(name).path for name in task_names[:_MOST_REVIEWED]]
    else:
        require(session, project, part_with(drafts=drafts))
        ready = queues.queue(session, project, Window(_MOST_REVIEWED), drafts=drafts, lane="approve")
        paths = [each.task.path for each in ready.items]
    offered = offer(caller, project, (Mend(path=path) for path in paths))
    offered.proposals[:0] = [store.find(session, project, each) for each in dict.fromkeys(proposal_ids)]
    return offered


def offer_undo(
    caller: Caller, session: Session, project: Project, proposal_id: str = "", *, together: bool = False
) -> Offer:
    """Preview the undoing of a proposal, or with `together` of its whole batch. By default, of the last approval."""
    caller.require(Role.READ)
    target = proposal_id or activity.last_undoable(session, project)
    if target is None:
        return Offer(obstacles=["Nothing that was approved here is left to undo."])
    offered = Offer()
    batches = approved_together(caller, session, project, [target]) if together or not proposal_id else {}
    for each in batches.get(target, [target]):
        try:
            row = store.find(session, project, each)
            # One that waits for its merge is shown as it is, with the way to withdraw it.
            offered.proposals.append(row if row.state == store.SUBMITTED else approval.preview_undo(project, each))
        except (RefusedError, NotFoundError) as obstacle:
            offered.obstacles.append(str(obstacle))
    return offered


def snooze(caller: Caller, project: Project, name: str, until: date | None) -> None:
    """Without a day, until the task changes."""
    caller.require(Role.APPROVE)
    snoozing.snooze(project, project.state.saved.catalog.find(name), caller.name_in(project.repository), until)


def wake(caller: Caller, project: Project, name: str) -> None:
    caller.require(Role.APPROVE)
    snoozing.wake(project, project.state.saved.catalog.find(name), caller.name_in(project.repository))


def list_activity(
    caller: Caller, session: Session, project: Project, window: Window, *, with_events: bool = False
) -> Page[activity.ActivityEntry]:
    caller.require(Role.READ)
    return activity.decisions(session, project, window, with_events=with_events)


def preview_renumbering(caller: Caller, project: Project, name: str) -> Offer:
    """A free id for the newer of the tasks that share this one's."""
    caller.require(Role.READ)
    return offer(caller, project, [renumber_recipe(project, name)])


def propose_renumbering(caller: Caller, project: Project, name: str, *, author: str, reason: str) -> ProposalRow:
    caller.require(Role.PROPOSE)
    return post(caller, project, renumber_recipe(project, name), author, reason)
