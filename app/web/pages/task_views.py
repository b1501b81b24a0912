"""The views of many tasks, which share their filters: the list, the board, Next up and the graph."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.access.callers import Caller
from app.db.paging import Window
from app.project.handle import Project
from app.tasks import graph, listing
from app.tasks.cards import get_cards
from app.tasks.withheld import get_open_tasks
from app.web.api.tasks import Filtering
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)
_CARDS_A_COLUMN = 20


def _view(
    caller: Caller, request: Request, db: Session, project: Project, template: str, tab: str, /, **context: Any
) -> Response:
    choices = listing.get_filter_choices(caller, db, project)
    return render(request, db, project, template, "" if tab == "graph" else tab, tab=tab, choices=choices, **context)


@router.get("/tasks")
def list_tasks(
    caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering, cursor: str | None = None
) -> Response:
    # Most of a project's tasks are closed, and few people come for those.
    ordered = filters if filters.sort or filters.q.strip() else replace(filters, sort="unfinished")
    page = listing.list_tasks(caller, db, project, ordered, Window(cursor=cursor), lambda queued: queued)
    cards = get_cards(caller, db, project, (each.task for each in page.items))
    return _view(caller, request, db, project, "tasks/list.html", "tasks", filters=filters, page=page, cards=cards)


@router.get("/board")
def board(caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering) -> Response:
    columns = listing.get_board(caller, db, project, filters, _CARDS_A_COLUMN)
    cards = get_cards(caller, db, project, (each.task for page in columns.values() for each in page.items))
    return _view(
        caller, request, db, project, "tasks/board.html", "board", filters=filters, columns=columns, cards=cards
    )


@router.get("/next")
def next_up(
    caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering, cursor: str | None = None
) -> Response:
    page = listing.list_startable(caller, db, project, filters, Window(cursor=cursor))
    cards = get_cards(caller, db, project, (each.task for each in page.items))
    shown = {"page": page, "cards": cards, "open_tasks": get_open_tasks(caller, db, project)}
    return _view(caller, request, db, project, "tasks/list.html", "next", filters=filters, **shown)


@router.get("/graph")
def dependency_graph(
    caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering, task: str = ""
) -> Response:
    drawn, cards = graph.get_graph(caller, db, project, filters, task)
    shown = {"graph": drawn, "cards": cards, "around": project.state.saved.catalog.find(task) if task else None}
    limits = {"most_tasks": graph.MOST_TASKS, "most_arrows": graph.MOST_ARROWS}
    return _view(caller, request, db, project, "tasks/graph.html", "graph", filters=filters, **shown, **limits)
