"""Listing stuck tasks, and previewing and proposing their recoveries."""

from collections.abc import Sequence

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.paging import Window
from app.eligibility.blockers import DISMISSIBLE, blockers_of
from app.errors import NotFoundError, RefusedError
from app.model.leases import Lease
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals.operations import Offer, offer, post
from app.snapshot.catalog import Catalog
from app.tasks import pool
from app.triage.stuck.recoveries import ReleaseLease
from app.triage.stuck.remedies import Remedy, advice_for, forge_link, preselected, recipe_for, release_of, remedies_for
from app.triage.stuck.results import RecoveryPreview, StuckList, StuckTask
from app.triage.stuck.surveyor import Surveyor

_MOST_LEASES = 50


def list_stuck(caller: Caller, project: Project, window: Window | None = None) -> StuckList:
    """A page of the stuck tasks or, with no window, all of them."""
    caller.require(Role.READ)
    return StuckList.of(Surveyor(project).survey(), window)


def preview_recovery(caller: Caller, project: Project, name: str, remedy: str = "") -> RecoveryPreview:
    """Preview that remedy if it suits the task, or else the best one if that risks nothing."""
    caller.require(Role.READ)
    state = project.state
    card = _unfinished(name, state.saved.catalog)
    diagnosis = Surveyor(project).survey().about(card.path)
    if diagnosis is None:
        return RecoveryPreview(card)
    advice, link = advice_for(diagnosis), forge_link(diagnosis, state)
    if diagnosis.reason is None:
        return RecoveryPreview(card, advice=advice, link=link)
    chosen = next((each for each in remedies_for(diagnosis) if each == remedy), None) or preselected(diagnosis)
    offered = offer(caller, project, [recipe_for(diagnosis, chosen, state)]) if chosen else None
    with project.session() as session:
        marks = [
            mark for each in blockers_of(card, pool.situation(session, project), DISMISSIBLE) for mark in each.marks
        ]
    return RecoveryPreview(card, StuckTask.of(diagnosis), chosen, offered, advice, link, marks)


def propose_recovery(
    caller: Caller, project: Project, name: str, remedy: Remedy, *, author: str, reason: str
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    state = project.state
    diagnosis = Surveyor(project).survey().about(_unfinished(name, state.saved.catalog).path)
    if diagnosis is None or diagnosis.reason is None or remedy not in remedies_for(diagnosis):
        raise RefusedError(f"`{remedy}` is not a remedy for {name} as it stands.")
    return post(caller, project, recipe_for(diagnosis, remedy, state), author, reason)


def list_left_over_leases(caller: Caller, project: Project) -> list[tuple[Lease, TaskCard | None]]:
    """The leases on tasks that are closed or gone."""
    caller.require(Role.READ)
    _require_leases(project)
    return Surveyor(project).survey(may_ask_forge=False).left_over


def preview_releases(caller: Caller, project: Project, refs: Sequence[str]) -> Offer:
    caller.require(Role.READ)
    _require_leases(project)
    return offer(caller, project, (ReleaseLease(ref=ref) for ref in refs[:_MOST_LEASES]))


def propose_release(caller: Caller, project: Project, ref: str, *, author: str, reason: str) -> ProposalRow:
    caller.require(Role.PROPOSE)
    _require_leases(project)
    return post(caller, project, release_of(ref, Surveyor(project).survey()), author, reason)


def _unfinished(name: str, catalog: Catalog) -> TaskCard:
    """The unfinished task with that name. A finished one is never stuck, so it does not make an id ambiguous."""
    cards = [card for card in catalog.named(name) if not card.is_closed and card.id.casefold() == name.casefold()]
    return cards[0] if len(cards) == 1 else catalog.find(name)


def _require_leases(project: Project) -> None:
    if project.format.leases is None:
        raise NotFoundError(f"The {project.format.name} format has no leases.")
