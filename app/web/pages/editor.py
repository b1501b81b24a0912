"""Editing a task's text, with its findings and diff beside it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.project.handle import Project
from app.tasks import editing
from app.web.dependencies import Db, Proposer, Reader, TheProject
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/edit/{name}")
def open_editor(caller: Reader, request: Request, project: TheProject, db: Db, name: str, draft: str = "") -> Response:
    """The editor for a task's text. `draft` is a proposal whose text to go on with."""
    return _editor(request, project, db, editing.open_text(caller, db, project, name, draft))


@router.post("/edit/{name}")
def preview_edit(
    caller: Proposer,
    request: Request,
    project: TheProject,
    db: Db,
    name: str,
    base: Annotated[str, Form(pattern=r"^[0-9a-f]{40,64}$")],
    text: Annotated[str, Form()] = "",
    accept: Annotated[bool, Form()] = False,
    overrule: Annotated[str, Form()] = "",
    origin: Annotated[str, Form()] = "",
) -> Response:
    preview = editing.preview_text(
        caller, project, name, text=text, base_blob=base, accept=accept, overrule=overrule, origin=origin
    )
    return _editor(request, project, db, preview)


def _editor(request: Request, project: Project, db: Session, preview: editing.TextPreview) -> Response:
    # A preview that is drawn as the operator types leaves their text as it is.
    is_live, is_posted = "hx-request" in request.headers, request.method == "POST"
    return render(request, db, project, "editor.html", **vars(preview), is_posted=is_posted, is_live=is_live)
