"""What routes ask for by annotation."""

from collections.abc import AsyncIterator, Iterator
from typing import Annotated

from fastapi import Depends, Query, Request
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.paging import DEFAULT_LIMIT, Window
from app.index.project import Project, one_version
from app.web.access import Needs
from app.web.service import Service
from app.web.turns import turn_at

MAX_LIMIT = 10_000
# Each has a connection to read by, and at times another to write by. More would only share the interpreter.
_READERS_AT_ONCE = 12


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


async def _project(service: TheService, slug: str) -> Project:
    return service.project(slug)


TheProject = Annotated[Project, Depends(_project)]


async def _turn_to_read() -> AsyncIterator[None]:
    async with turn_at("reading", _READERS_AT_ONCE):
        with one_version():
            yield


def _session(
    request: Request, service: TheService, _: Annotated[None, Depends(_turn_to_read, scope="function")]
) -> Iterator[Session]:
    """The rows and each project's `seen` are of one version, fixed here."""
    with service.database.reading() as session:
        for slug, project in service.projects.items():
            if request.path_params.get("slug") in (slug, None):
                project.pin(session)
        yield session


async def _window(
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT, description="The most items to give.")] = DEFAULT_LIMIT,
    cursor: Annotated[str | None, Query(description="The `next` of the page before.")] = None,
) -> Window:
    return Window(limit, cursor)


async def _turn_to_write(project: TheProject) -> AsyncIterator[None]:
    """The route is about to take the write lock, which a slow hook may hold for minutes."""
    async with turn_at(("writing", project)):
        yield


async def _turn_to_sync(request: Request, project: TheProject) -> AsyncIterator[None]:
    """A sync may wait for the index lock or the write lock. Each route has a queue of its own."""
    async with turn_at((request.scope["endpoint"], project)):
        yield


Reader = Annotated[Caller, Depends(Needs(Role.READ))]
Proposer = Annotated[Caller, Depends(Needs(Role.PROPOSE))]
Operator = Annotated[Caller, Depends(Needs(Role.APPROVE))]
Db = Annotated[Session, Depends(_session, scope="function")]
Paging = Annotated[Window, Depends(_window)]
WRITES = (Depends(_turn_to_write, scope="function"),)
"""For the `dependencies` of a route that commits."""
SYNCS = (Depends(_turn_to_sync, scope="function"),)
"""For the `dependencies` of a route that syncs."""
