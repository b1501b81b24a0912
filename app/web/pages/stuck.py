"""Stuck tasks and their recoveries."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.db.paging import Window, paginate_list
from app.triage.stuck import operations
from app.web.dependencies import Db, Reader, TheProject
from app.web.rendering import PREFIX, render, url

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
