"""Editing a task's text, changing several tasks, filing and splitting, and tidying up."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.project.handle import Project
from app.proposals.operations import offer
from app.tasks import editing
from app.tasks.board import status_for
from app.tasks.change_form import preview_changes
from app.tasks.cleanup import MOST_DAYS, cleanup_for
from app.tasks.filing_form import preview_filing
from app.tasks.forms import suggestions_for, tags_in
from app.web.dependencies import Db, FormFields, FormText, Proposer, Reader, TheProject
from app.web.markdown_view import body_html
from app.web.rendering import PREFIX, render

router = APIRouter(prefix=PREFIX)


@router.get("/changes")
def change_several(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    names: Annotated[list[str], Query(alias="task", default_factory=list)],
    column: str = "",
    view: Literal["tasks", "board"] = "tasks",
    filters: str = "",
) -> Response:
    """Preview one change to several tasks. `column` is where a card was dropped; `view` and `filters` lead back."""
    keys = ("status", "impact", "milestone", "add_tags", "remove_tags", "note")
    fields = {key: request.query_params.get(key, "") for key in keys}
    fields["status"] = status_for(project.format, column) if column else fields["status"]
    wanted = {key: tags_in(text) if key.endswith("_tags") else text for key, text in fields.items() if text.strip()}
    wanted |= {"milestone": ", ".join(tags_in(fields["milestone"]))} if "milestone" in wanted else {}
    offered = preview_changes(caller, project, names, wanted) if wanted.keys() - {"note"} else None
    context = {"names": names, "fields": fields, "offer": offered, "suggestions": suggestions_for(db, project)}
    return render(request, db, project, "tasks/changes.html", **context, carried={"view": view, "filters": filters})


@router.get("/cleanup")
def tidy_up(
    caller: Reader, request: Request, project: TheProject, db: Db, days: Annotated[int, Query(ge=0, le=MOST_DAYS)] = 30
) -> Response:
    offered = offer(caller, project, [cleanup_for(db, project, days)])
    return render(request, db, project, "tasks/cleanup.html", days=days, offer=offered)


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
    text: FormText = "",
    accept: Annotated[bool, Form()] = False,
    overrule: FormText = "",
    origin: FormText = "",
) -> Response:
    preview = editing.preview_text(
        caller, project, name, text=text, base_blob=base, accept=accept, overrule=overrule, origin=origin
    )
    return _editor(request, project, db, preview)


def _editor(request: Request, project: Project, db: Session, preview: editing.TextPreview) -> Response:
    # A preview that is drawn as the operator types leaves their text as it is.
    return render(request, db, project, "editor.html", **vars(preview), is_live="hx-request" in request.headers)


@router.get("/new")
@router.get("/split/{name}")
def filing_form(
    caller: Reader, request: Request, project: TheProject, sent: FormFields, db: Db, name: str = ""
) -> Response:
    """The form for a new task. If the address has fields of the form, the page opens on their preview."""
    preview = preview_filing(caller, db, project, sent, name)
    parent_text = body_html(project, preview.parent.body_text) if preview.parent else ""
    return render(request, db, project, "tasks/new.html", **vars(preview), parent_text=parent_text)


@router.post("/new")
@router.post("/split/{name}")
def preview_filing_form(
    caller: Proposer, request: Request, project: TheProject, sent: FormFields, db: Db, name: str = ""
) -> Response:
    return filing_form(caller, request, project, sent, db, name)
