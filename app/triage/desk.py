"""What the triage desk shows: its headline, its lists, and the counts in the top bar."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, desc, func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window
from app.eligibility.blockers import as_closed, freed_by
from app.index.stages import Part, has_part, part_with, require
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals import outdated, unattended
from app.settings import Settings
from app.tasks import pool, queues
from app.tasks.queues import Queued
from app.triage import causes, snoozing
from app.triage.questions import Question, list_open
from app.triage.stuck.remedies import preselected
from app.triage.stuck.survey import Survey
from app.triage.stuck.surveyor import Surveyor

_MOST_ACTIONS = 3


class Action(NamedTuple):
    """Something that the headline suggests doing, to free tasks."""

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


class Finished(NamedTuple):
    tasks: int
    frees: int
    """How many others could start once they are all closed."""


@dataclass(frozen=True)
class Headline:
    startable: int
    actions: list[Action]
    """The few actions that would free the most tasks."""
    finished: Finished | None
    """The tasks that look finished, which are settled as one action."""
    stuck_count: int | None
    """None just after a start, while the branches are still being compared. The actions then include no recovery."""
    has_tasks: bool
    settings: Settings
    unattended: str | None
    """Why unattended fixing does nothing, although it is turned on."""


@dataclass(frozen=True)
class Inbox:
    queue: Page[Queued]
    counts: dict[str, int]
    """By lane, the size of that queue."""
    posted: Page[ProposalRow]
    drafted: dict[str, ProposalRow]
    """By a queued task's path, the new text that a run has drafted for it. These are not among the `posted`."""
    out_of_date: Page[ProposalRow]
    queue_size: int
    """Queued tasks and posted proposals together."""
    draft_count: int | None
    """None until every task is indexed."""
    causes: list[causes.CauseCount]
    questions: list[Question]
    snooze_ends: dict[str, date | None]


def get_headline(caller: Caller, session: Session, project: Project) -> Headline:
    caller.require(Role.READ)
    survey = Surveyor(project).survey_if_quick()
    actions = [
        *_best_fixes(session, project),
        *(_best_recoveries(session, project, survey) if survey else ()),
    ]
    settings = project.state.head.settings
    finished = _finished_tasks(session, project, survey) if survey and survey.finished else None
    return Headline(
        startable=pool.startable_count(session, project),
        actions=sorted(actions, key=lambda action: action.rank)[: _MOST_ACTIONS - bool(finished)],
        finished=finished,
        stuck_count=len(survey.stuck) if survey else None,
        has_tasks=bool(project.state.saved.task_paths),
        settings=settings,
        unattended=unattended.policy_obstacle(project) if settings.auto_define.enable else None,
    )


def get_inbox(
    caller: Caller, session: Session, project: Project, tasks: Window, proposals: Window, *, drafts: bool
) -> Inbox:
    """The desk's lists. With `drafts`, the drafts that have faults take the queue's place."""
    caller.require(Role.READ)
    require(session, project, part_with(drafts=drafts))
    queue = queues.queue(session, project, tasks, drafts=drafts)
    posted = queues.posted(session, project, proposals, with_drafted=False)
    return Inbox(
        queue=queue,
        counts=queues.lane_counts(session, project, drafts=drafts),
        posted=posted,
        drafted={row.path: row for row in session.scalars(queues.drafted(project).order_by(ProposalRow.number))},
        out_of_date=outdated.listed(session, project, Window()),
        queue_size=queues.size(session, project, drafts=False) + posted.total,
        draft_count=queues.size(session, project, drafts=True) if has_part(session, project, Part.ALL) else None,
        questions=list_open(session, project, drafts=drafts),
        causes=causes.common_causes(session, project, drafts=drafts),
        snooze_ends=snoozing.snooze_ends(session, project),
    )


def waiting_counts(session: Session, project: Project) -> dict[str, int]:
    """How much waits for a person, by the page that lists it. What is snoozed or submitted does not count."""
    if project.row(session).problem or not has_part(session, project, Part.QUEUE):
        return {}

    def count(*conditions: ColumnElement[bool]) -> int:
        return session.scalar(select(func.count(TaskRow.id)).where(*conditions)) or 0

    queued = count(queues.attention_is(project, drafts=False), queues.lane_number() <= queues.UNREADABLE)
    return {
        "triage": queued + queues.posted(session, project, Window(1), with_drafted=False).total,
        "stuck": Surveyor(project).last_stuck_count,
        "agents": count(pool.is_blocked_by("review", project, now())),
    }


def _best_fixes(session: Session, project: Project) -> list[Action]:
    """The decisions in the triage queue that would free a task, or help the most that wait."""
    is_freed = pool.is_freed_by_mending(project, now(), lifts_hold=True)
    query = select(TaskRow, queues.lane_number(), is_freed.label("is_freed"))
    query = query.where(queues.attention_is(project, drafts=False), queues.is_actionable())
    query = query.where(is_freed | (TaskRow.holds_up > 0))
    query = query.order_by(desc("is_freed"), queues.lane_number(), TaskRow.holds_up.desc(), *queues.BEST_FIRST)
    best = session.execute(query.limit(_MOST_ACTIONS)).all()
    waiters = pool.waiters_freed_by_mending(session, project, {task.path: [task.path] for task, *_ in best})
    actions = []
    for task, lane, frees_itself in best:
        frees, is_safe = frees_itself + waiters.get(task.path, 0), lane == queues.APPROVE
        verb = "Approving" if is_safe else "Deciding on"
        actions.append(Action(verb, task.task_id, task.basename, "triage", frees, task.holds_up, is_safe))
    return actions


def _finished_tasks(session: Session, project: Project, survey: Survey) -> Finished:
    closed = [as_closed(each.facts.card) for each in survey.finished if not each.facts.original]
    return Finished(len(survey.finished), len(freed_by(closed, pool.situation(session, project))) if closed else 0)


def _best_recoveries(session: Session, project: Project, survey: Survey) -> list[Action]:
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
            waiter_count = situation.waits_for(card).count_waiters_of(card)
            actions.append(Action(verb, card.id, card.basename, "stuck", len(freed), waiter_count, True))
    return sorted(actions, key=lambda action: action.rank)[:_MOST_ACTIONS]
