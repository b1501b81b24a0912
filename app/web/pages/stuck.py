"""Stuck and withheld tasks, those that look finished, their recoveries, and overruling the evidence."""

from contextlib import suppress

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window, paginate_list
from app.errors import NotFoundError
from app.tasks.withheld import get_open_tasks, list_withheld
from app.triage.dismissals import dismiss_evidence, restore_evidence
from app.triage.stuck import operations
from app.triage.stuck.operations import preview_finished
from app.web.dependencies import SYNCS, Db, FormText, Operator, Reader, TheProject
from app.web.rendering import PREFIX, render, see_other, url

router = APIRouter(prefix=PREFIX)


@router.get("/stuck")
@router.get("/stuck/{name}")
def stuck(
    caller: Reader,
    request: Request,
    project: TheProject,
    db: Db,
    name: str = "",
    remedy: str = "",
    cursor: str | None = None,
    overruled: str = "",
) -> Response:
    found = operations.get_survey(caller, project)
    page = paginate_list(found.stuck, Window(cursor=cursor))
    shown = name or next((each.facts.card.path for each in page.items), "")
    preview = operations.preview_recovery(caller, project, shown, remedy) if shown else None
    inner = [preview.card.basename] if preview and preview.stuck else []
    source = url(project, "stuck", *inner, remedy=preview and preview.remedy, cursor=cursor)
    context = {"found": found, "page": page, "preview": preview, "cursor": cursor, "source": source}
    return render(
        request, db, project, "stuck/desk.html", "stuck", **context, is_chosen=bool(name), overruled=overruled
    )


@router.get("/leases")
def housekeeping(caller: Reader, request: Request, project: TheProject, db: Db) -> Response:
    left_over, refs = operations.list_left_over_leases(caller, project), request.query_params.getlist("ref")
    if "all" in request.query_params:
        refs = [lease.ref for lease, _ in left_over]
    offer = operations.preview_releases(caller, project, refs) if refs else None
    return render(request, db, project, "stuck/leases.html", "stuck", left_over=left_over, offer=offer)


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
def overrule(caller: Operator, project: TheProject, name: str, seen: FormText, next: FormText) -> Response:
    """Overrule a task's evidence. `seen` has the marks that the page showed, separated by spaces."""
    with suppress(NotFoundError):  # Someone else was first, or there is new evidence, which the page then shows.
        dismiss_evidence(caller, project, name, seen=seen.split())
        return see_other(next, overruled=name)
    return see_other(next)


@router.post("/tasks/{name}/restore", dependencies=SYNCS)
def restore(caller: Operator, project: TheProject, name: str, next: FormText) -> Response:
    restore_evidence(caller, project, name)
    return see_other(next)
