"""Listing stuck tasks and those that look finished, and previewing and proposing their recoveries."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.paging import Page, Window, paginate_list
from app.eligibility.blockers import DISMISSIBLE, blockers_of
from app.eligibility.situation import Situation
from app.errors import NotFoundError, RefusedError
from app.model.leases import Lease
from app.model.task import Task, TaskCard
from app.project.handle import Project
from app.proposals.operations import Offer, offer, post
from app.snapshot.catalog import Catalog
from app.tasks import pool
from app.triage.stuck.reasons import Diagnosis
from app.triage.stuck.recoveries import ReleaseLease
from app.triage.stuck.remedies import (
    SETTLING,
    Link,
    Remedy,
    RemedyChoice,
    advice_for,
    forge_link,
    preselected,
    recovery_for,
    release_of,
    remedies_for,
    remedy_choices,
)
from app.triage.stuck.survey import Survey
from app.triage.stuck.surveyor import Surveyor
from app.work.landed import Landing
from app.work.work import LANDED, PARENT

_FINISHED_A_PAGE = 30
_MOST_LEASES = 50


@dataclass(frozen=True)
class RecoveryPreview:
    card: TaskCard
    stuck: Diagnosis | None = None
    """None if it is not stuck."""
    remedy: Remedy | None = None
    offer: Offer | None = None
    advice: str = ""
    link: Link | None = None
    marks: Sequence[str] = ()
    """The marks of the evidence that a person may overrule."""


class FinishedTask(NamedTuple):
    stuck: Diagnosis
    task: Task
    landings: list[Landing]
    subtasks: list[Task]
    original: Task | None
    """The finished task of which it is a leftover copy."""
    marks: list[str]
    """The marks of the evidence that a person may overrule."""
    choices: list[RemedyChoice]
    chosen: Remedy | None


def get_survey(caller: Caller, project: Project) -> Survey:
    caller.require(Role.READ)
    return Surveyor(project).survey()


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
    offered = offer(caller, project, [recovery_for(diagnosis, chosen, state)]) if chosen else None
    with project.session() as session:
        marks = _marks_of(card, pool.situation(session, project), DISMISSIBLE)
    return RecoveryPreview(card, diagnosis, chosen, offered, advice, link, marks)


def propose_recovery(
    caller: Caller, project: Project, name: str, remedy: Remedy, *, author: str, reason: str
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    state = project.state
    diagnosis = Surveyor(project).survey().about(_unfinished(name, state.saved.catalog).path)
    if diagnosis is None or diagnosis.reason is None or remedy not in remedies_for(diagnosis):
        raise RefusedError(f"`{remedy}` is not a remedy for {name} as it stands.")
    return post(caller, project, recovery_for(diagnosis, remedy, state), author, reason)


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


def preview_finished(
    caller: Caller,
    session: Session,
    project: Project,
    cursor: str | None,
    chosen: Mapping[str, str],
    takes_all: bool,
) -> tuple[Page[FinishedTask], Offer]:
    """Preview remedies for the tasks that look finished.

    `chosen` has remedies by path. With `takes_all`, each task gets its best. Nothing is chosen for the operator.
    """
    caller.require(Role.READ)
    diagnoses = paginate_list(Surveyor(project).survey().finished, Window(_FINISHED_A_PAGE, cursor))
    situation = pool.situation(session, project)

    def with_choice(diagnosis: Diagnosis) -> FinishedTask:
        found = _with_evidence(diagnosis, situation)
        picked = (each for each in found.choices if takes_all or each.name == chosen.get(found.task.path))
        return found._replace(chosen=next((each.name for each in picked), None))

    page = diagnoses.map(with_choice)
    recipes = [recovery_for(each.stuck, each.chosen, project.state) for each in page.items if each.chosen]
    return page, offer(caller, project, recipes)


def _with_evidence(stuck: Diagnosis, situation: Situation) -> FinishedTask:
    facts, snapshot = stuck.facts, situation.committed
    return FinishedTask(
        stuck,
        snapshot.task(facts.card.path),
        situation.work.landed(facts.card) if facts.landing and not facts.original else [],
        [snapshot.task(card.path) for card in facts.finished_subtasks],
        snapshot.task(facts.original.path) if facts.original else None,
        [] if facts.original else _marks_of(facts.card, situation, (LANDED, PARENT)),
        [each for each in remedy_choices(stuck) if each.name in SETTLING],
        None,
    )


def _marks_of(card: TaskCard, situation: Situation, causes: Collection[str]) -> list[str]:
    return [mark for blocker in blockers_of(card, situation, causes) for mark in blocker.marks]


def _unfinished(name: str, catalog: Catalog) -> TaskCard:
    """The unfinished task with that name. A finished one is never stuck, so it does not make an id ambiguous."""
    cards = [card for card in catalog.named(name) if not card.is_closed and card.id.casefold() == name.casefold()]
    return cards[0] if len(cards) == 1 else catalog.find(name)


def _require_leases(project: Project) -> None:
    if project.format.leases is None:
        raise NotFoundError(f"The {project.format.name} format has no leases.")
