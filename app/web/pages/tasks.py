"""The task list, the board, search, and each task's page."""

from dataclasses import replace
from urllib.parse import quote

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.agents.operations import next_tasks, reservations_on
from app.agents.runs import reports
from app.db.base import now
from app.db.paging import Window
from app.proposals.operations import offer
from app.tasks import changes, operations
from app.tasks.renames import current_name
from app.web.api.tasks import Filtering
from app.web.dependencies import Db, Reader, TheProject
from app.web.linked_text import body_html
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)
_CARDS_A_COLUMN = 20


@router.get("/tasks")
def list_tasks(
    caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering, cursor: str | None = None
) -> Response:
    # Most of a project's tasks are closed, and few people come for those.
    ordered = filters if filters.sort or filters.q.strip() else replace(filters, sort="unfinished")
    page = operations.list_tasks(caller, db, project, ordered, Window(cursor=cursor), lambda queued: queued)
    tags = operations.list_tags(caller, db, project)
    return render(request, db, project, "tasks/list.html", "tasks", tab="tasks", page=page, filters=filters, tags=tags)


@router.get("/board")
def board(caller: Reader, request: Request, project: TheProject, db: Db, filters: Filtering) -> Response:
    columns = operations.get_board(caller, db, project, filters, _CARDS_A_COLUMN)
    tags = operations.list_tags(caller, db, project)
    return render(
        request, db, project, "tasks/board.html", "board", tab="board", columns=columns, filters=filters, tags=tags
    )


@router.get("/next")
def next_up(caller: Reader, request: Request, project: TheProject, db: Db, cursor: str | None = None) -> Response:
    page = next_tasks(caller, db, project, Window(cursor=cursor))
    return render(request, db, project, "tasks/list.html", "next", tab="next", page=page, filters=None)


@router.get("/search")
def search_all(
    caller: Reader, request: Request, project: TheProject, db: Db, q: str = "", cursor: str | None = None
) -> Response:
    page = operations.search_texts(caller, db, project, q, Window(20, cursor))
    return render(request, db, project, "tasks/search.html", "search", q=q, page=page)


@router.get("/tasks/{name}")
def task_page(caller: Reader, request: Request, project: TheProject, db: Db, name: str) -> Response:
    details = operations.get_task(caller, db, project, current_name(project.state.saved, name))
    profile = details.profile
    task, words = profile.task, project.format.vocabulary
    amend = changes.changes_in(details.to_change, words, request.query_params)
    return render(
        request,
        db,
        project,
        "tasks/task.html",
        f"tasks/{quote(task.basename)}",
        queued=details.queued,
        reservations=reservations_on(caller, db, project, task.id),
        profile=profile,
        body=body_html(project, task.body_text, profile.paths),
        to_change=details.to_change,
        legal=details.legal_statuses,
        runs=reports.runs(db, project, task.id, Window(3)),
        fields=changes.form_fields(details.to_change, words, amend),
        was=changes.form_fields(details.to_change, words),
        note=request.query_params.get("note", ""),
        offer=offer(caller, project, [amend]) if amend else None,
        now=now(),
    )
