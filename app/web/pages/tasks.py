"""The task list, the board, search, and each task's page."""

from dataclasses import replace
from urllib.parse import quote

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.base import now
from app.db.paging import Window
from app.runs import reports
from app.tasks import changes, listing, search
from app.tasks.lookup import find_task
from app.tasks.profile import profile_of
from app.tasks.renames import current_name
from app.tasks.tags import tags_in_use
from app.web.api.tasks import Filtering
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX, offer, rendered
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)
_CARDS_A_COLUMN = 20


@router.get("/tasks")
def list_tasks(
    request: Request, project: TheProject, db: Db, filters: Filtering, cursor: str | None = None
) -> Response:
    # Most of a project's tasks are closed, and few people come for those.
    ordered = filters if filters.sort or filters.q.strip() else replace(filters, sort="unfinished")
    page = listing.tasks(db, project, ordered, Window(cursor=cursor))
    tags = tags_in_use(db, project)
    return render(request, db, project, "tasks/list.html", "tasks", tab="tasks", page=page, filters=filters, tags=tags)


@router.get("/board")
def board(request: Request, project: TheProject, db: Db, filters: Filtering) -> Response:
    columns = listing.board(db, project, filters, _CARDS_A_COLUMN)
    tags = tags_in_use(db, project)
    return render(
        request, db, project, "tasks/board.html", "board", tab="board", columns=columns, filters=filters, tags=tags
    )


@router.get("/next")
def next_up(request: Request, project: TheProject, db: Db, cursor: str | None = None) -> Response:
    page = listing.next_up(db, project, Window(cursor=cursor))
    return render(request, db, project, "tasks/list.html", "next", tab="next", page=page, filters=None)


@router.get("/search")
def search_all(request: Request, project: TheProject, db: Db, q: str = "", cursor: str | None = None) -> Response:
    page = search.search(db, project, q, Window(20, cursor))
    return render(request, db, project, "tasks/search.html", "search", q=q, page=page)


@router.get("/tasks/{name}")
def task_page(request: Request, project: TheProject, db: Db, name: str) -> Response:
    queued = find_task(db, project, current_name(project.state.saved, name))
    profile = profile_of(db, project, queued.task)
    task, words = profile.task, project.format.vocabulary
    amend = changes.changes_in(task, words, request.query_params)
    return render(
        request,
        db,
        project,
        "tasks/task.html",
        f"tasks/{quote(task.basename)}",
        queued=queued,
        profile=profile,
        body=rendered(project, task, profile.paths),
        legal=changes.legal_statuses(task, project.state.snapshot_for(task.path)),
        runs=reports.runs(db, project, task.id, Window(3)),
        fields=changes.form_fields(task, words, amend),
        was=changes.form_fields(task, words),
        note=request.query_params.get("note", ""),
        offer=offer(project, [amend]) if amend else None,
        now=now(),
    )
