"""What the list, the board, Next up and the graph show."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window
from app.eligibility.order import id_order
from app.project.handle import Project
from app.tasks import graph, listing
from app.tasks.cards import Card, cards_of
from app.tasks.facets import facets_in_use
from app.tasks.queues import Queued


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


def get_cards(caller: Caller, session: Session, project: Project, tasks: Iterable[Queued]) -> dict[str, Card]:
    caller.require(Role.READ)
    return cards_of(session, project, (each.task for each in tasks))


def list_startable(
    caller: Caller, session: Session, project: Project, filters: listing.Filters, window: Window
) -> Page[Queued]:
    """What an agent could start now, narrowed by any of the list's filters."""
    caller.require(Role.READ)
    return listing.startable(session, project, filters, window)


def get_graph(
    caller: Caller, session: Session, project: Project, filters: listing.Filters, task: str = ""
) -> tuple[graph.Graph, dict[str, Card]]:
    """The graph around that task, or else of those that pass the filters, with its cards by path."""
    caller.require(Role.READ)
    snapshot = project.state.saved
    catalog = snapshot.catalog
    if task:
        drawn = graph.around(catalog.find(task), snapshot)
    else:
        cards = [catalog.cards[path] for path in listing.paths(session, project, filters) if path in catalog.cards]
        cards += [catalog.find(filters.parent)] if filters.shared.parent else []
        is_one_plan = bool(filters.shared.parent or filters.shared.milestone)
        drawn = graph.graph_of(cards, snapshot, keeps_finished=is_one_plan)
    rows = session.scalars(select(TaskRow).filter_by(project_id=project.id).where(TaskRow.path.in_(drawn.paths)))
    return drawn, cards_of(session, project, rows)
