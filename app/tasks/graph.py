"""The dependency graph of some tasks: which to draw, the arrows between them, and the longest chain."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.index_rows import TaskRow
from app.eligibility.order import id_order
from app.eligibility.waits import Waits
from app.model.graph import Reach
from app.model.task import TaskCard
from app.project.handle import Project
from app.snapshot.snapshot import Snapshot
from app.tasks.cards import Card, get_cards
from app.tasks.listing import Filters, matching_paths

# More cannot be read, and would take a browser seconds to lay out.
MOST_TASKS = 120
MOST_ARROWS = 300


class Arrow(NamedTuple):
    """A dependency between two paths. It points in the order in which the work is done."""

    first: str
    then: str
    kind: str
    """`chain` on the longest chain, `waits` for another dependency, or `part` from a subtask to its parent."""


@dataclass(frozen=True)
class Graph:
    paths: list[str]
    """The tasks to draw. Each comes after those that it waits on, as far as cycles allow."""
    arrows: list[Arrow]
    chain: list[str]
    """The most unfinished tasks that must be done one after another. Empty if none waits on another."""
    is_too_large: bool = False


def get_graph(
    caller: Caller, session: Session, project: Project, filters: Filters, task: str = ""
) -> tuple[Graph, dict[str, Card]]:
    """The graph around that task, or else of those that pass the filters, with its cards by path."""
    caller.require(Role.READ)
    snapshot = project.state.saved
    catalog = snapshot.catalog
    if task:
        drawn = _around(catalog.find(task), snapshot)
    else:
        cards = [catalog.cards[path] for path in matching_paths(session, project, filters) if path in catalog.cards]
        cards += [catalog.find(filters.parent)] if filters.shared.parent else []
        is_one_plan = bool(filters.shared.parent or filters.shared.milestone)
        drawn = _graph_of(cards, snapshot, keeps_finished=is_one_plan)
    rows = session.scalars(select(TaskRow).filter_by(project_id=project.id).where(TaskRow.path.in_(drawn.paths)))
    return drawn, get_cards(caller, session, project, rows)


def _around(card: TaskCard, snapshot: Snapshot) -> Graph:
    """A task and its subtasks, with all that they wait on and all that waits on the task."""
    family = [card, *snapshot.catalog.subtasks_below(card.path)]
    return _graph_of([*family, *Waits(snapshot).waiters_of(card)], snapshot, keeps_finished=True)


def _graph_of(cards: Collection[TaskCard], snapshot: Snapshot, *, keeps_finished: bool) -> Graph:
    """These tasks, and whatever they still wait on. Finished ones are the first to go if there are too many."""
    waits, catalog = Waits(snapshot), snapshot.catalog

    def needs(card: TaskCard) -> list[TaskCard]:
        own = (other for name in card.depends_on for other in catalog.named(name))
        inherited = (
            other for wait in (() if card.is_closed else waits.inherited_by(card)) for other in wait.dependencies
        )
        return [other for other in dict.fromkeys((*own, *inherited)) if other != card]

    drawn = _with_unmet([card for card in cards if not card.is_closed], needs)
    if keeps_finished:
        finished = (each for card in cards for each in (card, *needs(card)) if each.is_closed)
        whole = drawn | {each.path: each for each in finished}
        drawn = whole if len(whole) <= MOST_TASKS else drawn
    ordered = sorted(drawn.values(), key=lambda card: id_order(card.id))
    before = {card.path: [each.path for each in needs(card) if each.path in drawn] for card in ordered}
    parts = [Arrow(each.path, path, "part") for path in before for each in catalog.subtasks(path) if each.path in drawn]
    if not keeps_finished:  # Among all of a project's tasks, those with no arrow would only hide the others.
        linked = {end for path, others in before.items() for other in others for end in (path, other)}
        linked.update(end for part in parts for end in (part.first, part.then))
        before = {path: others for path, others in before.items() if path in linked}
    if len(before) > MOST_TASKS or len(parts) + sum(map(len, before.values())) > MOST_ARROWS:
        return Graph([], [], [], is_too_large=True)
    paths, chain = _order_and_chain(before, {path for path in before if not drawn[path].is_closed})
    links = set(pairwise(chain))
    arrows = [Arrow(a, b, "chain" if (a, b) in links else "waits") for b in paths for a in before[b]]
    return Graph(paths, [*arrows, *(part for part in parts if part.first not in before[part.then])], chain)


def _with_unmet(cards: list[TaskCard], needs: Callable[[TaskCard], Iterable[TaskCard]]) -> dict[str, TaskCard]:
    found = {card.path: card for card in cards}
    for card in cards:  # The list grows as we go.
        for other in () if card.is_closed else needs(card):
            if other.path not in found and not other.meets_dependencies:
                found[other.path] = other
                cards.append(other)
    return found


def _order_and_chain(before: dict[str, list[str]], unfinished: Collection[str]) -> tuple[list[str], list[str]]:
    """The tasks' order and the longest chain. The arrows of a cycle have no order, so both leave them out."""
    reach = Reach(before)
    acyclic = {path: [each for each in others if not reach.leads(each, path)] for path, others in before.items()}
    order = list(TopologicalSorter(acyclic).static_order())
    chains: dict[str, list[str]] = {}
    for path in (path for path in order if path in unfinished):
        chains[path] = [*max((chains.get(each, []) for each in acyclic[path]), key=len, default=[]), path]
    longest = max(chains.values(), key=len, default=[])
    return order, longest if len(longest) > 1 else []
