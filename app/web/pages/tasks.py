"""The list, the board, Next up and the graph, which share their filters; search; and each task's page."""

from dataclasses import replace
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.access.callers import Caller
from app.agents.run_operations import list_runs
from app.db.paging import Window
from app.project.handle import Project
from app.tasks import graph, listing
from app.tasks.cards import get_cards
from app.tasks.change_form import CLOSING_CHOICES, preview_change
from app.tasks.lookup import current_name
from app.tasks.profile import get_profile
from app.tasks.search import search_texts
from app.tasks.withheld import get_open_tasks, list_blockers
from app.web.api.tasks import Filtering
from app.web.dependencies import Db, FormFields, Proposer, Reader, TheProject
from app.web.markdown_view import body_html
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


@router.get("/search")
def search_all(
    caller: Reader, request: Request, project: TheProject, db: Db, q: str = "", cursor: str | None = None
) -> Response:
    page = search_texts(caller, db, project, q, Window(20, cursor))
    return render(request, db, project, "tasks/search.html", "search", q=q, page=page)


@router.get("/tasks/{name}")
def task_page(caller: Reader, request: Request, project: TheProject, sent: FormFields, db: Db, name: str) -> Response:
    """A task's page. If the address has fields of the task's form, the page opens on their preview."""
    profile = get_profile(caller, db, project, current_name(project.state.saved, name))
    task, row = profile.task, profile.queued.task
    card = get_cards(caller, db, project, [row])[row.path]
    return render(
        request,
        db,
        project,
        "tasks/task.html",
        f"tasks/{quote(task.basename)}",
        overruled=request.query_params.get("overruled"),
        card=card,
        blockers=list_blockers(caller, db, project, card),
        profile=profile,
        body=body_html(project, task.body_text, profile.paths),
        runs=list_runs(caller, db, project, task.id, Window(3)),
        closing_choices=CLOSING_CHOICES,
        **vars(preview_change(caller, db, project, profile.to_change, sent)),
    )


@router.post("/tasks/{name}")
def preview_task_form(
    caller: Proposer, request: Request, project: TheProject, sent: FormFields, db: Db, name: str
) -> Response:
    return task_page(caller, request, project, sent, db, name)
