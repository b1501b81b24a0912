"""One answer for every failure: a problem document for scripts, and a page for people."""

from http import HTTPStatus
from urllib.parse import urlencode

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from app.errors import TaskmendError
from app.web.problems import problem
from app.web.rendering import render_bare


def handle_failures(application: FastAPI) -> None:
    for kind in (TaskmendError, HTTPException, RequestValidationError, Exception):
        application.add_exception_handler(kind, _answer)


def _answer(request: Request, error: Exception) -> Response:
    status, title, detail = _describe(error)
    is_page = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
    response: Response
    if is_page and status == HTTPStatus.UNAUTHORIZED:
        back = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        return RedirectResponse("/sign-in?" + urlencode({"next": back}), 303)
    if is_page:
        response = render_bare(request, "failure.html", status, title=title, detail=detail)
    else:
        response = problem(status, title, detail)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _describe(error: Exception) -> tuple[int, str, str]:
    if isinstance(error, TaskmendError):
        return error.status, error.title, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, HTTPStatus(error.status_code).phrase, error.detail
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc'][1:])) or 'body'}: {fault['msg']}" for fault in error.errors())
        return 422, "That input cannot be used", "; ".join(faults).encode(errors="replace").decode() + "."
    return 500, "Something went wrong", "taskmend met an error that it did not expect. The server's log has the cause."
