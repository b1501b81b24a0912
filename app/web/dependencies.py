"""What routes ask for by annotation."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, Query, Request
from sqlalchemy.orm import Session

from app.db.paging import DEFAULT_LIMIT, Window
from app.index.project import Project
from app.proposals.approval import Approver
from app.web.service import Service

MAX_LIMIT = 10_000


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


async def _project(service: TheService, slug: str) -> Project:
    return service.project(slug)


TheProject = Annotated[Project, Depends(_project)]


def _session(service: TheService) -> Iterator[Session]:
    with service.database.reading() as session:
        yield session


async def _window(
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT, description="The most items to give.")] = DEFAULT_LIMIT,
    cursor: Annotated[str | None, Query(description="The `next` of the page before.")] = None,
) -> Window:
    return Window(limit, cursor)


async def _approver(request: Request) -> Approver:
    return Approver(request.state.caller.identity)


def _actor(request: Request, project: TheProject) -> str:
    identity: str | None = request.state.caller.identity
    return identity or project.repository.identity() or "the operator"


Db = Annotated[Session, Depends(_session, scope="function")]
Paging = Annotated[Window, Depends(_window)]
TheApprover = Annotated[Approver, Depends(_approver)]
Actor = Annotated[str, Depends(_actor)]
