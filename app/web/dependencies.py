"""What routes ask for by annotation."""

from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import ExitStack
from typing import Annotated

from anyio import Semaphore
from anyio.lowlevel import RunVar
from fastapi import Depends, Form, Query, Request, Response
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.paging import DEFAULT_LIMIT, Window
from app.index.stages import progress_of, require
from app.project.handle import Project
from app.web.access import Needs
from app.web.readiness import part_needed
from app.web.service import Service

MAX_LIMIT = 10_000
# Each has a connection to read by, and at times another to write by. More would only share the interpreter.
_READERS_AT_ONCE = 12
_QUEUES: RunVar[dict[Hashable, Semaphore]] = RunVar("queues")


def turn_at(what: Hashable, at_once: int = 1) -> Semaphore:
    """A queue to wait in with `async with`, holding neither a worker thread nor a connection.

    It only orders this server's requests; locks are what keep writers apart.
    """
    queues = _QUEUES.get({})
    _QUEUES.set(queues)
    return queues.setdefault(what, Semaphore(at_once))


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


async def _projects(request: Request, service: TheService) -> list[Project]:
    """This request's own handles: on the project that its address names, or else on all."""
    slug = request.path_params.get("slug")
    return [each.own_handle() for each in ([service.project(slug)] if slug else service.projects.values())]


TheProjects = Annotated[list[Project], Depends(_projects)]


async def _project(projects: TheProjects, slug: str) -> Project:
    return next(project for project in projects if project.slug == slug)


TheProject = Annotated[Project, Depends(_project)]


async def _turn_to_read() -> AsyncIterator[None]:
    async with turn_at("reading", _READERS_AT_ONCE):
        yield


def _session(
    request: Request,
    response: Response,
    service: TheService,
    projects: TheProjects,
    _: Annotated[None, Depends(_turn_to_read, scope="function")],
) -> Iterator[Session]:
    """The request's session. Its rows and each project's `state` describe one commit, which is fixed here."""
    with service.database.reading() as session, ExitStack() as fixed:
        for project in projects:
            fixed.enter_context(project.fixed_to(session))
            if "slug" in request.path_params:
                require(session, project, part_needed(request.scope["route"].path))
            if (progress := progress_of(project.row(session))) and progress.is_refresh:
                response.headers["Taskmend-Index"] = "refreshing"
        yield session


async def _window(
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT, description="The most items to give.")] = DEFAULT_LIMIT,
    cursor: Annotated[str | None, Query(description="The `next` of the page before.")] = None,
) -> Window:
    return Window(limit, cursor)


async def _form_fields(request: Request) -> dict[str, str]:
    """The fields that were posted, or else those in the address."""
    sent = await request.form() if request.method == "POST" else request.query_params
    return {name: value for name, value in sent.items() if isinstance(value, str)}


async def _turn_to_write(project: TheProject) -> AsyncIterator[None]:
    """Wait in the queue for the write lock, which a slow hook may keep for minutes."""
    async with turn_at(("writing", project)):
        yield


async def _turn_to_sync(request: Request, project: TheProject) -> AsyncIterator[None]:
    """Wait in the route's own queue, as a sync may have to wait for the index lock or the write lock."""
    async with turn_at((request.scope["endpoint"], project)):
        yield


Reader = Annotated[Caller, Depends(Needs(Role.READ))]
Proposer = Annotated[Caller, Depends(Needs(Role.PROPOSE))]
Operator = Annotated[Caller, Depends(Needs(Role.APPROVE))]
Db = Annotated[Session, Depends(_session, scope="function")]
Paging = Annotated[Window, Depends(_window)]
FormText = Annotated[str, Form()]
FormFields = Annotated[dict[str, str], Depends(_form_fields)]
WRITES = (Depends(_turn_to_write, scope="function"),)
"""For the `dependencies` of a route that commits."""
SYNCS = (Depends(_turn_to_sync, scope="function"),)
"""For the `dependencies` of a route that syncs."""
