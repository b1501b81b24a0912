"""One answer for every failure: a problem document for scripts, and a page for people."""

import logging
import re
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlencode

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse, Response

from app.errors import DiskFullError, MissingObjectError, StillIndexingError, TaskmendError, UnforeseenError, as_failure
from app.git.command import GitError
from app.project.handle import Project
from app.text import sentence
from app.web.access import admit
from app.web.rendering import render, render_bare
from app.web.service import Service

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1
MEDIA_TYPE = "application/problem+json"


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


def problem(status: int, title: str, detail: str) -> JSONResponse:
    return JSONResponse(Problem(title=title, status=status, detail=detail).model_dump(), status, media_type=MEDIA_TYPE)


def handle_failures(application: FastAPI) -> None:
    for kind in (TaskmendError, HTTPException, RequestValidationError, OSError, Exception):
        application.add_exception_handler(kind, _answer)


def _answer(request: Request, error: Exception) -> Response:
    project = _project_of(request)
    status, title, detail = _describe(error, project)
    if status == HTTPStatus.INTERNAL_SERVER_ERROR and isinstance(error, OSError | UnforeseenError):
        log.error("%s %r failed", request.method, request.url.path, exc_info=error)  # Uvicorn logs the other kinds.
    is_page = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
    response: Response
    if is_page and status == HTTPStatus.UNAUTHORIZED:
        back = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        return RedirectResponse("/sign-in?" + urlencode({"next": back}), 303)
    if isinstance(error, StillIndexingError) and _is_whole_page(request):
        response = _page(request, project, "indexing.html", title=title, detail=detail)
    elif is_page:
        response = _page(request, project, "failure.html", title=title, detail=detail)
        response.status_code = status
    else:
        response = problem(status, title, detail)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if isinstance(error, StillIndexingError):
        response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response


def _is_whole_page(request: Request) -> bool:
    """Whether a whole page is asked for. Progress can stand in for that, but not for a piece that htmx asks for."""
    is_page = request.url.path == "/" or request.url.path.startswith("/p/")
    return is_page and request.method == "GET" and "hx-request" not in request.headers


def _project_of(request: Request) -> Project | None:
    """The project that the address names, even if it matches no route, or else the server's only project."""
    service: Service = request.app.state.service
    if len(service.projects) == 1:
        return next(iter(service.projects.values()))
    slug = re.match(r"/(?:p|api/v1/projects)/([^/]+)", request.url.path)
    return service.projects.get(slug[1]) if slug else None


def _page(request: Request, project: Project | None, template: str, **context: str) -> Response:
    """The error page, with the project's navigation if the caller may see it and the database answers."""
    with suppress(TaskmendError, HTTPException):
        if not hasattr(request.state, "caller"):
            admit(request)
        if project and hasattr(request.state, "caller"):
            with project.database.reading() as session:
                return render(request, session, project, template, **context)
    return render_bare(request, "failure.html", **context)


def _describe(error: Exception, project: Project | None) -> tuple[int, str, str]:
    if project and project.source.is_gone and isinstance(error, GitError | MissingObjectError | OSError):
        return 503, "The repository is gone", f"The repository of {project.name} is gone. Your decisions are kept."
    if isinstance(failure := as_failure(error), DiskFullError):
        error = failure
    if isinstance(error, TaskmendError):
        return error.status, error.title, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, HTTPStatus(error.status_code).phrase, error.detail
    if isinstance(error, RequestValidationError):
        faults = (
            sentence(f"{'.'.join(map(str, fault['loc'][1:])) or 'body'}: {fault['msg'].removeprefix('Value error, ')}")
            for fault in error.errors()
        )
        return 422, "That input cannot be used", " ".join(faults).encode(errors="replace").decode()
    return 500, "Something went wrong", "taskmend met an error that it did not expect. The server's log has the cause."
