"""Editing a task's text, with its findings and diff beside it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.checks.report import finding_json
from app.index.project import Project
from app.proposals import store
from app.tasks.drafting import TextDraft, findings_in, open_draft, resume_draft
from app.web.access import PROPOSERS
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX, offer
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)


@router.get("/edit/{name}")
def open_editor(request: Request, project: TheProject, db: Db, name: str, draft: str = "") -> Response:
    """`draft` is a proposal whose text to go on with, so that a refused approval loses nothing."""
    row = store.find(db, project, draft) if draft else None
    if row is None or "text" not in row.recipe:
        return _editor(request, project, db, open_draft(project, name), "")
    stored = row.recipe
    resumed = resume_draft(project, name, stored["text"], stored["base_blob"], accept=stored.get("accept", False))
    return _editor(request, project, db, resumed, row.id if row.is_posted else stored.get("amends", ""))


@router.post("/edit/{name}", openapi_extra=PROPOSERS)
def preview_edit(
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
    """`origin` is the agent's proposal from which the draft began, if any."""
    draft = resume_draft(project, name, text, base, accept=accept, overrule=overrule)
    return _editor(request, project, db, draft, origin)


def _editor(request: Request, project: Project, db: Session, draft: TextDraft, origin: str) -> Response:
    recipe = draft.recipe
    if recipe and origin:
        recipe = recipe.model_copy(update={"amends": origin})
    offered = offer(project, filter(None, [recipe]))
    findings = offered.proposals[0].remaining if offered.proposals else map(finding_json, findings_in(project, draft))
    return render(
        request,
        db,
        project,
        "editor.html",
        draft=draft,
        origin=origin,
        findings=list(findings),
        offer=offered,
        is_posted=request.method == "POST",
        # A preview that is drawn as the operator types leaves their text as it is.
        is_live="hx-request" in request.headers,
    )
