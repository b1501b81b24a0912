"""Editing a task's text, with its findings and diff beside it."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request
from sqlalchemy.orm import Session
from starlette.responses import Response

from app.checks.mending import Mending
from app.checks.report import finding_json
from app.documents.diffs import unified
from app.documents.editing import retyped
from app.documents.splice import overlap, splice
from app.documents.task import Task
from app.errors import RefusedError
from app.index.project import Project
from app.proposals import store
from app.proposals.mend import Rewrite
from app.web.access import PROPOSERS
from app.web.dependencies import Db, TheProject
from app.web.pages.common import PREFIX, Offer, offer
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)


@router.get("/edit/{name}")
def open_editor(request: Request, project: TheProject, db: Db, name: str, draft: str = "") -> Response:
    """`draft` is a proposal whose text to go on with, so that a refused approval loses nothing."""
    task, blob = _current(project, name)
    stored = store.find(db, project, draft).recipe if draft else {}
    text = stored.get("text", task.raw.decode("utf-8-sig"))
    return _editor(request, project, db, name, text, stored.get("base_blob", blob), accept=stored.get("accept", False))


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
) -> Response:
    """`overrule` is the newer version whose change the operator has seen, and chosen to replace."""
    return _editor(request, project, db, name, text, overrule or base, accept=accept)


def _current(project: Project, name: str) -> tuple[Task, str]:
    snapshot = project.seen.committed
    task = snapshot.task(snapshot.catalog.find(name).path)
    if not task.is_editable:
        raise RefusedError(f"{task.path} cannot be edited here. {task.fault.cause if task.fault else ''}")
    return task, snapshot.tree.files[task.path].blob


def _editor(
    request: Request, project: Project, db: Session, name: str, text: str, base: str, *, accept: bool
) -> Response:
    task, blob = _current(project, name)
    merged: str | None = text
    theirs = ""
    if base != blob:
        earlier = Task(task.path, project.repository.read(base))
        theirs = unified(task.path, earlier.raw, task.raw).decode(errors="replace")
        merged = _merged(earlier, text, task)
    offered = Offer()
    if merged is not None and (retyped(task, merged) or accept):
        offered = offer(
            project, [Rewrite(path=task.path, text=merged, base_blob=blob, from_browser=True, accept=accept)]
        )
    typed = Mending(Task(task.path, splice(task.raw, retyped(task, merged or text))), project.seen.committed)
    typed.mend(lambda _: None)
    findings = offered.proposals[0].remaining if offered.proposals else list(map(finding_json, typed.reported))
    context: dict[str, Any] = {
        "task": task,
        "text": text,
        "base": base,
        "blob": blob,
        "accept": accept,
        "findings": findings,
    }
    return render(request, db, project, "editor.html", **context, offer=offered, theirs=theirs, clashes=merged is None)


def _merged(earlier: Task, draft: str, current: Task) -> str | None:
    """The draft and what was committed meanwhile, together; None if they touch the same lines."""
    ours, theirs = retyped(earlier, draft), retyped(earlier, current.raw.decode())
    ours = [edit for edit in ours if edit not in theirs]
    return None if overlap(ours, theirs) else splice(earlier.raw, [*ours, *theirs]).decode()
