"""Pages that belong to no one project, and the small routes that every page's script calls."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from sqlalchemy import select
from starlette.responses import FileResponse, JSONResponse, Response

from app.access import tokens
from app.db.index_rows import ProjectRow
from app.git.command import GitError
from app.index.project import Project
from app.index.stages import Part, has_part, progress_of, require
from app.resources import STATIC
from app.stuck.board import board_of
from app.web.access import ANYONE, COOKIE, READERS
from app.web.api.projects import ProjectSummary
from app.web.dependencies import Db, Reader, TheProject, TheProjects, TheService
from app.web.pages.common import PREFIX
from app.web.pages.triage import desk
from app.web.rendering import render_bare, see_other

router = APIRouter()
_MOST_COMPLETIONS = 20


@router.get("/")
def home(caller: Reader, request: Request, projects: TheProjects, db: Db) -> Response:
    if len(projects) == 1:
        require(db, projects[0], Part.QUEUE)
        return desk(caller, request, projects[0], db)
    readable = [project for project in projects if not project.row(db).problem]
    waiting = {each: progress_of(each.row(db)) for each in readable if not has_part(db, each, Part.QUEUE)}
    summaries = [ProjectSummary.of(db, project) for project in projects if project not in waiting]
    stuck = {project.slug: _stuck_count(project) for project in readable if project not in waiting}
    return render_bare(request, "overview.html", summaries=summaries, stuck=stuck, waiting=waiting)


def _stuck_count(project: Project) -> int | None:
    """A repository that has only just gone must not take the others' overview with it."""
    try:
        return len(board_of(project).survey(may_ask_forge=False).stuck)
    except GitError:
        return None


@router.get("/openapi.json")
def openapi(request: Request) -> Response:
    return JSONResponse(request.app.openapi())


@router.get("/docs")
def reference(request: Request) -> Response:
    return render_bare(request, "reference.html", api=request.app.openapi())


@router.get("/favicon.ico")
def favicon() -> Response:
    return FileResponse(STATIC / "icon.svg")


@router.get("/sign-in", openapi_extra=ANYONE)
def sign_in_form(request: Request, next: str = "/") -> Response:
    return render_bare(request, "sign_in.html", next=next, failed=False)


@router.post("/sign-in", openapi_extra=ANYONE)
def sign_in(
    request: Request, service: TheService, token: Annotated[str, Form()] = "", next: Annotated[str, Form()] = "/"
) -> Response:
    with service.database.writing() as session:
        row = tokens.by_secret(session, token)
        cookie = tokens.sign_in(session, row) if row else None
    if cookie is None:
        return render_bare(request, "sign_in.html", 401, next=next, failed=True)
    response = see_other(next)
    is_tls = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https://")
    response.set_cookie(
        COOKIE, cookie, int(tokens.SIGN_IN_LASTS.total_seconds()), secure=is_tls, httponly=True, samesite="lax"
    )
    return response


@router.post("/sign-out", openapi_extra=READERS)
def sign_out(request: Request, service: TheService) -> Response:
    with service.database.writing() as session:
        tokens.sign_out(session, request.cookies.get(COOKIE, ""))
    response = see_other("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get(PREFIX + "/pulse")
def pulse(project: TheProject, service: TheService) -> Response:
    """Open pages keep asking. The answer comes from the database, so every process gives the same."""
    revision = service.database.scalar(select(ProjectRow.revision).filter_by(id=project.id))
    return Response(status_code=204, headers={"Taskmend-Revision": str(revision)})


@router.get(PREFIX + "/paths")
def complete_path(project: TheProject, q: str = "") -> list[str]:
    """What is in the directory typed so far, then anything whose name starts like that."""
    snapshot = project.state.committed
    directory, _, start = q.removeprefix("./").rpartition("/")
    inside = (p for p in snapshot.children(directory) if p.rpartition("/")[2].lower().startswith(start.lower()))
    anywhere = (p for paths in snapshot.tree.children.values() for p in paths if len(q) > 2 and q.lower() in p.lower())
    found = list(dict.fromkeys((*inside, *sorted(anywhere, key=len))))[:_MOST_COMPLETIONS]
    return [path + "/" * (snapshot.entry(path) == "directory") for path in found]
