"""The preview of giving a free id to a task that shares its own."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.triage import operations
from app.web.dependencies import Db, Reader, TheProject
from app.web.pages.common import PREFIX
from app.web.rendering import render

router = APIRouter(prefix=PREFIX)


@router.get("/renumber/{name}")
def renumber(caller: Reader, request: Request, project: TheProject, db: Db, name: str) -> Response:
    offered = operations.preview_renumbering(caller, project, name)
    return render(request, db, project, "triage/renumber.html", name=name, offer=offered)
