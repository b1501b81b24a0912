"""Why the open tasks that are not offered are withheld, and how the project was read to decide that."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate
from app.eligibility.assessment import load_assessment
from app.eligibility.blockers import CAUSES, Blocker, blockers_of
from app.eligibility.breakdown import CAN_START, Breakdown
from app.eligibility.situation import Situation
from app.errors import NotFoundError
from app.formats.vocabulary import StatusReading
from app.index.stages import Part, has_part
from app.model.parking import AgentRules
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool
from app.tasks.cards import Card
from app.tasks.queues import BEST_FIRST


@dataclass(frozen=True)
class OpenTasks:
    breakdown: Breakdown
    statuses: dict[StatusReading, int]
    """The project's own statuses and any others in use, each with its number of open tasks."""
    rules: AgentRules


class Withheld(NamedTuple):
    task: TaskRow
    blockers: list[Blocker]


def get_open_tasks(caller: Caller, session: Session, project: Project) -> OpenTasks | None:
    """The open tasks, counted by cause. None until every one of them is indexed."""
    caller.require(Role.READ)
    if not has_part(session, project, Part.UNFINISHED):
        return None
    tasks = select(_first_cause(project).label("cause"), TaskRow.status).where(_is_open(project)).subquery()
    by_cause: dict[str, int] = {}
    by_status = dict.fromkeys(project.format.vocabulary.board_columns, 0)
    for cause, status, count in session.execute(
        select(tasks, func.count()).group_by(*tasks.c).order_by(tasks.c.status)
    ):
        by_cause[cause] = by_cause.get(cause, 0) + count
        by_status[status] = by_status.get(status, 0) + count
    statuses = {project.format.reading_of(status)._replace(status=status): count for status, count in by_status.items()}
    return OpenTasks(Breakdown.from_counts(by_cause), statuses, project.state.head.settings.agents)


def list_withheld(caller: Caller, session: Session, project: Project, cause: str, window: Window) -> Page[Withheld]:
    """The tasks that this cause is the first to stop, best first, each with all that stops it."""
    caller.require(Role.READ)
    if cause not in CAUSES:
        raise NotFoundError(f"`{cause}` is not a cause. There are: {', '.join(CAUSES)}.")
    situation = pool.situation(session, project)
    query = select(TaskRow).where(_is_open(project), _first_cause(project) == cause)
    page = paginate(session, query, BEST_FIRST, window, lambda row: row[0])
    return page.map(lambda task: Withheld(task, _blockers(task, situation, CAUSES)))


def list_blockers(caller: Caller, session: Session, project: Project, card: Card) -> list[Blocker]:
    """The evidence for each cause that a task's card shows."""
    caller.require(Role.READ)
    return _blockers(card.task, pool.situation(session, project), card.causes)


def _blockers(task: TaskRow, situation: Situation, causes: Iterable[str]) -> list[Blocker]:
    if task.answers:
        situation.assessments[task.path] = load_assessment(task.assessment)
    card = situation.saved.catalog.cards.get(task.path)
    return list(blockers_of(card, situation, causes)) if card else []


def _is_open(project: Project) -> ColumnElement[bool]:
    return (TaskRow.project_id == project.id) & (TaskRow.stage != Stage.CLOSED)


def _first_cause(project: Project) -> ColumnElement[str]:
    at = now()
    return case(*((pool.is_blocked_by(cause, project, at), cause) for cause in CAUSES), else_=CAN_START)
