"""Filing a new task, and splitting one into subtasks."""

from collections.abc import Mapping

from fastapi import APIRouter, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.access.callers import Caller
from app.project.handle import Project
from app.tasks.filing_form import preview_filing
from app.web.dependencies import Db, FormFields, Proposer, Reader, TheProject
from app.web.linked_text import body_html
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/new")
@router.get("/split/{name}")
def filing_form(caller: Reader, request: Request, project: TheProject, db: Db, name: str = "") -> Response:
    """The form for a new task. If the address has fields of the form, the page opens on their preview."""
    return _page(caller, request, project, db, request.query_params, name)


@router.post("/new")
@router.post("/split/{name}")
def preview_filing_form(
    caller: Proposer, request: Request, project: TheProject, sent: FormFields, db: Db, name: str = ""
) -> Response:
    return _page(caller, request, project, db, sent, name)


def _page(
    caller: Caller, request: Request, project: Project, db: Session, sent: Mapping[str, str], name: str
) -> Response:
    preview = preview_filing(caller, db, project, sent, name)
    parent_text = body_html(project, preview.parent.body_text) if preview.parent else ""
    context = {**vars(preview), "parent_text": parent_text, "is_posted": request.method == "POST"}
    return render(request, db, project, "tasks/new.html", **context)
