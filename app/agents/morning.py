"""What the Agents page shows: what needs a person, and then the runs of a period."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import case, func, select
from sqlalchemy.orm import Session, undefer

from app.access.callers import Caller, Role
from app.agents import operations, pauses
from app.agents.results import Hold
from app.db.base import now
from app.db.decision_rows import ProposalRow, RunRow
from app.db.dispatch_rows import AgentRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate_list
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool, queues
from app.tasks.insights import Period
from app.tasks.run_history import ALL_TIME, PastRun, Tally, last_night, past_runs

_LOG_SHOWN = 3000


class Choice(NamedTuple):
    """Which runs to show. With nothing set, the last night's."""

    days: int | None = None
    """As for Insights, where 0 is all time."""
    night: str = ""
    task: str = ""
    kind: str = ""
    """It narrows the list, but not the counts or the timeline."""


class BrokenAgent(NamedTuple):
    name: str
    cause: str
    paused_until: datetime | None


class StoredRun(NamedTuple):
    row: RunRow
    log: str
    """The end of its output."""


@dataclass(frozen=True)
class Morning:
    held: Page[Hold]
    in_review: Page[Hold]
    proposed: Page[ProposalRow]
    drafted: set[str]
    """The ids of those that the desk shows with their tasks."""
    broken: list[BrokenAgent]
    runs: list[PastRun]
    tally: Tally
    listed: Page[PastRun]
    reports: dict[str, StoredRun]
    """By id, the runs that are listed, and those behind the holds."""
    titles: dict[str, str]
    """By id, of the tasks above that still exist."""
    startable: int
    unclaimed_under_way: int
    """How many tasks are in progress, or under a lease, with no claim."""


def get_morning(
    caller: Caller, session: Session, project: Project, choice: Choice, runs: Window, held: Window, in_review: Window
) -> Morning:
    caller.require(Role.READ)
    holds = operations.list_holds(caller, session, project, held, for_review=False)
    reviews = operations.list_holds(caller, session, project, in_review, for_review=True)
    proposed = queues.posted(session, project, Window())
    chosen = _chosen(session, project, choice)
    listed = paginate_list([run for run in chosen if choice.kind in ("", run.kind)], runs)
    shown: list[Hold | PastRun] = [*holds.items, *reviews.items, *listed.items]
    ours, ids = TaskRow.project_id == project.id, {each.task for each in shown} | {p.task_id for p in proposed.items}
    under_way = select(func.count(TaskRow.id)).where(
        ours, TaskRow.stage != Stage.CLOSED, queues.is_under_way(), pool.is_unreserved(project, now())
    )
    return Morning(
        held=holds,
        in_review=reviews,
        proposed=proposed,
        drafted={row.id for row in session.scalars(queues.drafted(project))},
        broken=_broken(session, project, chosen),
        runs=chosen,
        tally=Tally.of(chosen),
        listed=listed,
        reports=_reports(session, {each.run for each in shown if each.run}),
        titles=dict(
            session.execute(select(TaskRow.task_id, TaskRow.title).where(ours, TaskRow.task_id.in_(ids))).all()
        ),
        startable=pool.startable_count(session, project),
        unclaimed_under_way=session.scalar(under_way) or 0,
    )


def _chosen(session: Session, project: Project, choice: Choice) -> list[PastRun]:
    if choice.days is None and not choice.night and not choice.task:
        return last_night(session, project)
    period = Period.of_last(choice.days or 0)
    identity = session.scalar(select(TaskRow.identity).filter_by(project_id=project.id, task_id=choice.task))
    runs = past_runs(
        session, project, period.start if period else ALL_TIME, identity=identity or "", night=choice.night
    )
    return [run for run in runs if choice.task in ("", run.task)]


def _broken(session: Session, project: Project, runs: Sequence[PastRun]) -> list[BrokenAgent]:
    """The agents that are paused, or whose last run here was unavailable or paused them, if none has worked since."""
    last_runs = {pauses.without_lane(run.agent): run for run in reversed(runs)}
    found = []
    for row in session.scalars(select(AgentRow).filter_by(project_id=project.id).order_by(AgentRow.name)):
        until, last = pauses.paused_until(row, now()), last_runs.get(row.name)
        if until or (last and (row.pauses or last.kind == "unavailable")):
            found.append(BrokenAgent(row.name, row.cause, until))
    return found


def _reports(session: Session, ids: Collection[str]) -> dict[str, StoredRun]:
    length = func.length(RunRow.output)
    end = func.substr(RunRow.output, case((length > _LOG_SHOWN, length - _LOG_SHOWN + 1), else_=1))
    rows = session.execute(select(RunRow, end).where(RunRow.id.in_(ids)).options(undefer(RunRow.check_output)))
    return {row.id: StoredRun(row, log) for row, log in rows}
