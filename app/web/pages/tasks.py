"""Search, and each task's page."""

from collections.abc import Mapping
from urllib.parse import quote

from fastapi import APIRouter, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.access.callers import Caller
from app.agents.operations import reservations_on
from app.agents.run_operations import list_runs
from app.db.base import now
from app.db.paging import Window
from app.project.handle import Project
from app.tasks.change_form import CLOSING_CHOICES, preview_change
from app.tasks.lookup import current_name
from app.tasks.profile import get_profile
from app.tasks.search import search_texts
from app.web.dependencies import Db, FormFields, Proposer, Reader, TheProject
from app.web.linked_text import body_html
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/search")
def search_all(
    caller: Reader, request: Request, project: TheProject, db: Db, q: str = "", cursor: str | None = None
) -> Response:
    page = search_texts(caller, db, project, q, Window(20, cursor))
    return render(request, db, project, "tasks/search.html", "search", q=q, page=page)


@router.get("/tasks/{name}")
def task_page(caller: Reader, request: Request, project: TheProject, db: Db, name: str) -> Response:
    """A task's page. If the address has fields of the task's form, the page opens on their preview."""
    return _task_page(caller, request, project, db, name, request.query_params)


@router.post("/tasks/{name}")
def preview_task_form(
    caller: Proposer, request: Request, project: TheProject, sent: FormFields, db: Db, name: str
) -> Response:
    return _task_page(caller, request, project, db, name, sent)


def _task_page(
    caller: Caller, request: Request, project: Project, db: Session, name: str, sent: Mapping[str, str]
) -> Response:
    profile = get_profile(caller, db, project, current_name(project.state.saved, name))
    task = profile.task
    return render(
        request,
        db,
        project,
        "tasks/task.html",
        f"tasks/{quote(task.basename)}",
        queued=profile.queued,
        reservations=reservations_on(caller, db, project, task.id),
        profile=profile,
        body=body_html(project, task.body_text, profile.paths),
        runs=list_runs(caller, db, project, task.id, Window(3)),
        closing_choices=CLOSING_CHOICES,
        is_posted=request.method == "POST",
        **vars(preview_change(caller, db, project, profile.to_change, sent)),
        now=now(),
    )
