"""The tasks that one cause withholds, those that look finished, and overruling the evidence."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from app.db.paging import Window
from app.errors import NotFoundError
from app.tasks.withheld import get_open_tasks, list_withheld
from app.triage.dismissals import dismiss_evidence, restore_evidence
from app.triage.stuck.operations import preview_finished
from app.web.dependencies import SYNCS, Db, Operator, Reader, TheProject
from app.web.rendering import PREFIX, render, see_other

router = APIRouter(prefix=PREFIX)

Field = Annotated[str, Form()]


@router.get("/next/{cause}")
def withheld(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    cause: str,
    cursor: str | None = None,
    overruled: str = "",
) -> Response:
    page = list_withheld(caller, db, project, cause, Window(cursor=cursor))
    context = {"cause": cause, "page": page, "open_tasks": get_open_tasks(caller, db, project), "overruled": overruled}
    return render(request, db, project, "tasks/withheld.html", "", **context)


@router.get("/finished")
def looks_finished(
    caller: Reader, request: Request, project: TheProject, db: Db, cursor: str | None = None, overruled: str = ""
) -> Response:
    form = request.query_params
    chosen = {name.removeprefix("do."): remedy for name, remedy in form.items() if name.startswith("do.")}
    page, offered = preview_finished(caller, db, project, cursor, chosen, takes_all="all" in form)
    context = {"page": page, "offer": offered, "cursor": cursor, "overruled": overruled}
    return render(request, db, project, "stuck/finished.html", "stuck", **context)


@router.post("/tasks/{name}/overrule", dependencies=SYNCS)
def overrule(caller: Operator, project: TheProject, name: str, seen: Field, next: Field) -> Response:
    """Overrule a task's evidence. `seen` has the marks that the page showed, separated by spaces."""
    with suppress(NotFoundError):  # Someone else was first, or there is new evidence, which the page then shows.
        dismiss_evidence(caller, project, name, seen=seen.split())
        return see_other(next, overruled=name)
    return see_other(next)


@router.post("/tasks/{name}/restore", dependencies=SYNCS)
def restore(caller: Operator, project: TheProject, name: str, next: Field) -> Response:
    restore_evidence(caller, project, name)
    return see_other(next)
