"""Pages that belong to no one project, and the small routes that every page's script calls."""

import logging

from fastapi import APIRouter, Request
from starlette.responses import FileResponse, JSONResponse, Response

from app.access import tokens
from app.index.stages import Part, require
from app.resources import STATIC
from app.triage.projects import complete_path, get_overview, get_revision
from app.web.access import ANYONE, COOKIE
from app.web.dependencies import Db, FormText, Reader, TheProject, TheProjects, TheService
from app.web.pages.triage import desk
from app.web.rendering import PREFIX, render_bare, see_other

log = logging.getLogger(__name__)
router = APIRouter()


@router.get("/")
def home(caller: Reader, request: Request, projects: TheProjects, db: Db) -> Response:
    if len(projects) == 1:
        require(db, projects[0], Part.QUEUE)
        return desk(caller, request, projects[0], db)
    return render_bare(request, "overview.html", **vars(get_overview(caller, db, projects)))


@router.get("/openapi.json")
def openapi(_: Reader, request: Request) -> Response:
    return JSONResponse(request.app.openapi())


@router.get("/docs")
def reference(_: Reader, request: Request) -> Response:
    return render_bare(request, "reference.html", api=request.app.openapi())


@router.get("/favicon.ico")
def favicon(_: Reader) -> Response:
    return FileResponse(STATIC / "icon.svg")


@router.get("/sign-in", openapi_extra=ANYONE)
def sign_in_form(request: Request, next: str = "/") -> Response:
    return render_bare(request, "sign_in.html", next=next, failed=False)


@router.post("/sign-in", openapi_extra=ANYONE)
def sign_in(request: Request, service: TheService, token: FormText = "", next: FormText = "/") -> Response:
    with service.database.writing() as session:
        row = tokens.by_secret(session, token)
        cookie = tokens.sign_in(session, row) if row else None
    if row is None or cookie is None:
        log.warning("A sign-in was refused.")
        return render_bare(request, "sign_in.html", 401, next=next, failed=True)
    log.info("%s <%s> signed in with token %d.", row.name, row.email, row.id)
    response = see_other(next)
    is_tls = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https://")
    response.set_cookie(
        COOKIE, cookie, int(tokens.SIGN_IN_LASTS.total_seconds()), secure=is_tls, httponly=True, samesite="lax"
    )
    return response


@router.post("/sign-out")
def sign_out(_: Reader, request: Request, service: TheService) -> Response:
    with service.database.writing() as session:
        tokens.sign_out(session, request.cookies.get(COOKIE, ""))
    response = see_other("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get(PREFIX + "/pulse")
def pulse(caller: Reader, project: TheProject) -> Response:
    """Give the project's revision to an open page, which keeps asking for it."""
    return Response(status_code=204, headers={"Taskmend-Revision": str(get_revision(caller, project))})


@router.get(PREFIX + "/paths")
def paths(caller: Reader, project: TheProject, q: str = "") -> list[str]:
    return complete_path(caller, project, q)
