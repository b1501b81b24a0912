"""What the triage desk shows: the headline, the lists, and the preview of a decision."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.paging import Page, Window
from app.index.stages import Part, has_part, part_with, require
from app.project.handle import Project
from app.proposals import outdated, unattended
from app.proposals.mend import Mend
from app.proposals.operations import offer
from app.settings import Settings
from app.tasks import pool, queues
from app.tasks.lookup import current_name, find_task
from app.tasks.queues import Queued
from app.triage import causes, headline, snoozing
from app.triage.decisions import CauseAnswers, CauseDecision, TaskAnswers, TaskDecision, decision_on, decision_on_cause
from app.triage.questions.listing import Question, list_open
from app.triage.stuck.surveyor import Surveyor


@dataclass(frozen=True)
class Headline:
    startable: int
    actions: list[headline.Action]
    """The few that would free the most tasks."""
    finished: headline.Finished | None
    """The tasks that look finished, which are settled as one action."""
    stuck_count: int | None
    """None just after a start, while the branches are still being compared. The actions then hold no recovery."""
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
        *headline.best_fixes(session, project),
        *(headline.best_recoveries(session, project, survey) if survey else ()),
    ]
    settings = project.state.head.settings
    finished = headline.finished_tasks(session, project, survey) if survey and survey.finished else None
    return Headline(
        startable=pool.startable_count(session, project),
        actions=sorted(actions, key=lambda action: action.rank)[: headline.MOST_ACTIONS - bool(finished)],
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


def list_waiting(caller: Caller, session: Session, project: Project, most: int) -> Page[ProposalRow]:
    """The first changes that could be approved as they are: posted proposals, then the queue's safe fixes."""
    caller.require(Role.READ)
    posted = queues.posted(session, project, Window(most))
    ready = queues.queue(session, project, Window(most - len(posted.items)), lane="approve")
    fixes = offer(caller, project, (Mend(path=each.task.path) for each in ready.items)).pending
    rows = list({row.id: row for row in (*posted.items, *fixes)}.values())
    left_out = posted.total - len(posted.items) + ready.total - len(ready.items)
    return Page(rows, len(rows) + left_out, None)


def preview_task(caller: Caller, session: Session, project: Project, name: str, answers: TaskAnswers) -> TaskDecision:
    caller.require(Role.READ)
    queued = find_task(session, project, current_name(project.state.saved, name))
    return decision_on(caller, session, project, queued, answers)


def preview_cause(
    caller: Caller, session: Session, project: Project, commit_id: str, answers: CauseAnswers, *, drafts: bool
) -> CauseDecision:
    caller.require(Role.READ)
    return decision_on_cause(caller, project, causes.group(session, project, commit_id, drafts=drafts), answers)
