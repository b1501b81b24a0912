"""What looks finished: work that has landed, leftover copies, and parents whose subtasks are done."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.paging import Page, Window, paginate_list
from app.eligibility.blockers import blockers_of
from app.eligibility.situation import Situation
from app.model.task import Task
from app.project.handle import Project
from app.proposals.operations import Offer, offer
from app.tasks import pool
from app.triage.stuck.reasons import Diagnosis
from app.triage.stuck.remedies import SETTLING, Remedy, recipe_for
from app.triage.stuck.results import RemedyChoice, StuckTask
from app.triage.stuck.surveyor import Surveyor
from app.work.landed import Landing
from app.work.work import LANDED, PARENT

_MOST_AT_ONCE = 30


class FinishedTask(NamedTuple):
    stuck: StuckTask
    task: Task
    landings: list[Landing]
    subtasks: list[Task]
    original: Task | None
    """The finished task of which it is a leftover copy."""
    marks: list[str]
    """Those of the evidence that a person may overrule."""
    choices: list[RemedyChoice]
    chosen: Remedy | None


@dataclass(frozen=True)
class LooksFinished:
    page: Page[FinishedTask]
    offer: Offer


def preview_finished(
    caller: Caller,
    session: Session,
    project: Project,
    cursor: str | None,
    chosen: Mapping[str, str],
    *,
    takes_all: bool = False,
) -> LooksFinished:
    """Preview remedies for the tasks that look finished.

    `chosen` has remedies by path. With `takes_all`, each task gets its best. Nothing is chosen for the operator.
    """
    caller.require(Role.READ)
    diagnoses = paginate_list(Surveyor(project).survey().finished, Window(_MOST_AT_ONCE, cursor))
    situation = pool.situation(session, project)

    def with_choice(diagnosis: Diagnosis) -> FinishedTask:
        found = _with_evidence(diagnosis, situation)
        picked = (each for each in found.choices if takes_all or each.name == chosen.get(found.task.path))
        return found._replace(chosen=next((each.name for each in picked), None))

    page = diagnoses.map(with_choice)
    pairs = zip(diagnoses.items, page.items, strict=True)
    recipes = [recipe_for(diagnosis, each.chosen, project.state) for diagnosis, each in pairs if each.chosen]
    return LooksFinished(page, offer(caller, project, recipes))


def _with_evidence(diagnosis: Diagnosis, situation: Situation) -> FinishedTask:
    facts, stuck, snapshot = diagnosis.facts, StuckTask.of(diagnosis), situation.committed
    overrulable = () if facts.original else blockers_of(facts.card, situation, (LANDED, PARENT))
    return FinishedTask(
        stuck,
        snapshot.task(facts.card.path),
        situation.work.landed(facts.card) if facts.landing and not facts.original else [],
        [snapshot.task(card.path) for card in facts.finished_subtasks],
        snapshot.task(facts.original.path) if facts.original else None,
        [mark for blocker in overrulable for mark in blocker.marks],
        [each for each in stuck.remedies if each.name in SETTLING],
        None,
    )
