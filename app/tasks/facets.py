"""The shared filters as queries on the index, which stores each task's facets: see `eligibility/filters.py`."""

from collections import defaultdict

from sqlalchemy import ColumnElement, and_, false, or_, select, true
from sqlalchemy.orm import Session

from app.db.index_rows import TaskRow
from app.eligibility.filters import TaskFilter
from app.index.project_view import ProjectRef, ProjectView


def passes(task_filter: TaskFilter, project: ProjectView) -> ColumnElement[bool]:
    """The filter as SQL on tasks. Raises unless its parent names exactly one task."""

    def has_one_of(facets: set[str]) -> ColumnElement[bool]:
        return or_(false(), *(TaskRow.tag_lines.contains(f"\n{each}\n", autoescape=True) for each in facets))

    return and_(true(), *map(has_one_of, task_filter.wanted(project.state.saved) if task_filter else ()))


def facets_in_use(session: Session, project: ProjectRef) -> dict[str, list[str]]:
    """The facets that tasks have, by kind, such as `label`. They are in lower case, as filters compare them."""
    rows = session.scalars(select(TaskRow.tag_lines).filter_by(project_id=project.id).distinct())
    found: dict[str, list[str]] = defaultdict(list)
    for facet in sorted({facet for lines in rows for facet in lines.split("\n")}):
        kind, _, value = facet.partition(":")
        found[kind] += [value] if value else []
    return found
