"""The recoveries that would free tasks, for the home page's headline."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from app.eligibility.freeing import as_closed, freed_by
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool
from app.triage.headline import MOST_ACTIONS, Action
from app.triage.stuck.remedies import preselected
from app.triage.stuck.survey import Survey


class Finished(NamedTuple):
    tasks: int
    frees: int
    """How many others could start once they are all closed."""


def finished_tasks(session: Session, project: Project, survey: Survey) -> Finished:
    closed = [as_closed(each.facts.card) for each in survey.finished if not each.facts.original]
    return Finished(len(survey.finished), len(freed_by(closed, pool.situation(session, project))) if closed else 0)


def best_recoveries(session: Session, project: Project, survey: Survey) -> list[Action]:
    situation, actions = pool.situation(session, project), []
    catalog = situation.committed.catalog
    for stuck in survey.stuck:
        card = stuck.facts.card
        if stuck.reason == "abandoned" and preselected(stuck) == "return":
            verb, after = "Releasing", card._replace(stage=Stage.READY)
        elif stuck.reason in ("merged-not-closed", "done-not-closed", "subtasks-done"):
            verb, after = "Closing", as_closed(card)
        else:
            continue
        if card.path in catalog.cards and (freed := freed_by([after], situation)):
            actions.append(
                Action(verb, card.id, card.basename, "stuck", len(freed), catalog.count_waiters_of(card), True)
            )
    return sorted(actions, key=lambda action: action.rank)[:MOST_ACTIONS]
