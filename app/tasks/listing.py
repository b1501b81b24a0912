"""The tasks that pass some filters: as a list, as a board, or those that can start."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, case, false, func, or_, select, true
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.index_rows import ProjectRef, StatusIntervalRow, TaskRow, TextRow
from app.db.paging import Item, Page, Window, paginate
from app.eligibility.filters import UNFILTERED, TaskFilter
from app.eligibility.order import id_order
from app.index.stages import Part, require
from app.model.stage import Stage
from app.project.handle import Project
from app.tasks import pool
from app.tasks.board import OTHER, Column, columns_of, in_column
from app.tasks.queues import Queued, as_queued, is_under_way, queued_tasks
from app.tasks.search import is_ours, matching

Sort = Literal["", "id", "title", "status", "impact", "created", "holds_up", "unfinished", "next", "latest"]

_LAST_MOVED = select(func.max(StatusIntervalRow.began)).where(StatusIntervalRow.task == TaskRow.id).scalar_subquery()
_ORDERS: dict[str, tuple[Any, ...]] = {
    "": (),
    "id": (),
    "title": (func.lower(TaskRow.title, type_=TaskRow.title.type),),
    "status": (TaskRow.status,),
    "impact": (TaskRow.impact_rank,),
    "next": (TaskRow.order_key,),
    "latest": (-func.coalesce(_LAST_MOVED, 0),),
    "created": (TaskRow.created,),
    "holds_up": (-TaskRow.holds_up,),
    "unfinished": (case((TaskRow.stage == "closed", 1), else_=0),),
}

_PARTS: dict[str, Part] = {
    Stage.READY: Part.QUEUE,
    Stage.NEEDS_DEFINITION: Part.QUEUE,
    Stage.PLANNING: Part.UNFINISHED,
    Stage.IN_PROGRESS: Part.UNFINISHED,
}
"""The part of the index that holds every task of a stage."""


@dataclass(frozen=True)
class Filters:
    q: str = ""
    status: str = ""
    stage: str = ""
    verdict: str = ""
    impact: str = ""
    complexity: str = ""
    autonomy: str = ""
    tag: str = ""
    sort: Sort = ""
    column: str = ""
    label: str = ""
    """The same as `tag`. A task needs both, if both are given."""
    milestone: str = ""
    assignee: str = ""
    parent: str = ""

    @property
    def is_narrowed(self) -> bool:
        return self != Filters(sort=self.sort)

    @property
    def shared(self) -> TaskFilter:
        return TaskFilter.of((self.label, self.tag), self.milestone, self.assignee, self.parent)


def _in_stage(stage: str) -> ColumnElement[bool]:
    """A condition for the tasks in a stage. A live lease means in progress, unless the task is closed."""
    return is_under_way() if stage == Stage.IN_PROGRESS else (TaskRow.stage == stage) & ~is_under_way()


def list_tasks(
    caller: Caller,
    session: Session,
    project: Project,
    filters: Filters,
    window: Window,
    shape: Callable[[Queued], Item],
) -> Page[Item]:
    """A page of tasks. `shape` converts each row as it is read, so that thousands of rows are never in memory."""
    caller.require(Role.READ)
    require(session, project, _PARTS.get(filters.stage, Part.ALL))
    query, order = _query(session, project, filters)
    return paginate(session, query, order, window, lambda row: shape(as_queued(row)))


def list_startable(
    caller: Caller,
    session: Session,
    project: Project,
    filters: Filters,
    window: Window,
    task_filter: TaskFilter = UNFILTERED,
) -> Page[Queued]:
    """The tasks that can start, in the order in which agents get them, unless another is asked for."""
    caller.require(Role.READ)
    query, order = _query(session, project, replace(filters, sort=filters.sort or "next"))
    return paginate(
        session, query.where(pool.is_startable(project, now()), passes(task_filter, project)), order, window, as_queued
    )


def matching_paths(session: Session, project: Project, filters: Filters) -> Sequence[str]:
    return session.scalars(_query(session, project, filters)[0].with_only_columns(TaskRow.path)).all()


def _query(
    session: Session, project: Project, filters: Filters
) -> tuple[Select[TaskRow, int, bool, str], tuple[Any, ...]]:
    """The tasks that pass, and their order."""
    query = queued_tasks().where(TaskRow.project_id == project.id)
    for name in ("verdict", "impact", "complexity", "autonomy"):
        if value := getattr(filters, name).strip().lower():
            query = query.where(getattr(TaskRow, name) == value)
    if status := filters.status.strip().lower():
        is_family = status in project.format.vocabulary.status_families
        query = query.where(
            TaskRow.status.startswith(status + "/")
            if is_family
            else func.lower(TaskRow.status) == func.lower(filters.status.strip())
        )
    if filters.stage:
        query = query.where(_in_stage(filters.stage))
    if filters.column:
        query = query.where(in_column(project.format, filters.column))
    query = query.where(passes(filters.shared, project))
    order = _ORDERS[filters.sort]
    if filters.q.strip():
        found = matching(session, project, filters.q)
        ranked = select(TextRow.path, found.c.rank).join(found, found.c.id == TextRow.id).where(is_ours(project))
        matches = ranked.offset(0).subquery("matches")  # With an offset, both engines run the match only once.
        query = query.join(matches, matches.c.path == TaskRow.path)
        order = order if filters.sort else (matches.c.rank,)
    if project.format.vocabulary.has_numbered_ids:
        order = (*order, TaskRow.id_order)
    return query, (*order, TaskRow.path)


def get_board(
    caller: Caller, session: Session, project: Project, filters: Filters, most: int
) -> dict[Column, Page[Queued]]:
    """The board's columns. By default the best tasks come first, and of the finished ones the latest."""
    caller.require(Role.READ)

    def first_of(column: Column) -> Page[Queued]:
        sort = filters.sort or ("latest" if column.stage is Stage.CLOSED else "next")
        narrowed: dict[str, Any] = {column.filter_name: column.name}
        return list_tasks(
            caller, session, project, replace(filters, sort=sort, **narrowed), Window(most), lambda row: row
        )

    pages = {column: first_of(column) for column in columns_of(project.format)}
    return {column: page for column, page in pages.items() if page.total or column.name != OTHER}


def passes(task_filter: TaskFilter, project: Project) -> ColumnElement[bool]:
    """The filter as SQL on the facets that the index stores. Raises unless its parent names exactly one task."""

    def has_one_of(facets: set[str]) -> ColumnElement[bool]:
        return or_(false(), *(TaskRow.facet_lines.contains(f"\n{each}\n", autoescape=True) for each in facets))

    return and_(true(), *map(has_one_of, task_filter.wanted(project.state.saved) if task_filter else ()))


def facets_in_use(session: Session, project: ProjectRef) -> dict[str, list[str]]:
    """The facets that tasks have, by kind, such as `label`. They are in lower case, as filters compare them."""
    rows = session.scalars(select(TaskRow.facet_lines).filter_by(project_id=project.id).distinct())
    found: dict[str, list[str]] = defaultdict(list)
    for facet in sorted({facet for lines in rows for facet in lines.split("\n")}):
        kind, _, value = facet.partition(":")
        found[kind] += [value] if value else []
    return found


class FilterChoices(NamedTuple):
    """The values that each filter offers, with the words to show for them."""

    labels: list[str]
    assignees: dict[str, str]
    milestones: dict[str, str]
    parents: dict[str, str]


def get_filter_choices(caller: Caller, session: Session, project: Project) -> FilterChoices:
    """The filter values that the project's tasks have. Only unfinished parents are offered."""
    caller.require(Role.READ)
    facets, snapshot = facets_in_use(session, project), project.state.saved
    titles = dict(project.format.edits.milestones(snapshot))
    known = {name.lower() for pair in titles.items() for name in pair}
    cards = snapshot.catalog.cards
    paths = [path for path, card in cards.items() if not card.is_closed and snapshot.catalog.subtasks(path)]
    ours = select(TaskRow.task_id, TaskRow.title).filter_by(project_id=project.id)
    parents = sorted(session.execute(ours.where(TaskRow.path.in_(paths[:500]))), key=lambda row: id_order(row[0]))
    return FilterChoices(
        facets["label"],
        {name: f"@{name}" for name in facets["assignee"]},
        titles | {name: name for name in facets["milestone"] if name not in known},
        {task_id: f"{task_id} {title:.50}" for task_id, title in parents},
    )
