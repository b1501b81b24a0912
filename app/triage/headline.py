"""The operator's first question: how many tasks could start now, and what would free the most."""

from typing import NamedTuple

from sqlalchemy import desc, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.index_rows import TaskRow
from app.eligibility.freeing import as_closed, freed_by
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool, queues
from app.triage.stuck.remedies import preselected
from app.triage.stuck.survey import Survey

MOST_ACTIONS = 3


class Action(NamedTuple):
    verb: str
    task_id: str
    basename: str
    page: str
    frees: int
    """Tasks that an agent could start at once."""
    unblocks: int
    """Tasks that wait on this one."""
    is_one_click: bool

    @property
    def rank(self) -> tuple[int, bool, int]:
        return -self.frees, not self.is_one_click, -self.unblocks


def best_fixes(session: Session, project: Project) -> list[Action]:
    """The decisions in the triage queue that would free a task, or help the most that wait."""
    is_freed = pool.is_freed_by_mending(project, now(), lifts_hold=True)
    query = select(TaskRow, queues.lane_number(), is_freed.label("is_freed"))
    query = query.where(queues.attention_is(project, drafts=False), queues.is_actionable())
    query = query.where(is_freed | (TaskRow.holds_up > 0))
    query = query.order_by(desc("is_freed"), queues.lane_number(), TaskRow.holds_up.desc(), *queues.BEST_FIRST)
    best = session.execute(query.limit(MOST_ACTIONS)).all()
    waiters = pool.waiters_freed_by_mending(session, project, {task.path: [task.path] for task, *_ in best})
    actions = []
    for task, lane, frees_itself in best:
        frees, is_safe = frees_itself + waiters.get(task.path, 0), lane == queues.APPROVE
        verb = "Approving" if is_safe else "Deciding on"
        actions.append(Action(verb, task.task_id, task.basename, "triage", frees, task.holds_up, is_safe))
    return actions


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
