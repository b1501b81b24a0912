"""The ASGI application."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import jinja2
from fastapi import APIRouter, Depends, FastAPI
from jinja2.bccache import Bucket
from starlette.concurrency import run_in_threadpool
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from app import __version__
from app.cache import Cache, Shelf
from app.resources import STATIC
from app.web.access import admit, publish_roles
from app.web.failures import MEDIA_TYPE, Problem, handle_failures
from app.web.guards import Guards
from app.web.pages import site, triage
from app.web.rendering import PAGE_TEMPLATES
from app.web.service import Service

_DESCRIPTION = (
    "Lists are `{items, total, next}`: pass `next` back as `cursor` for the following page. Errors are "
    "`application/problem+json`. Once a token exists, send one as `Authorization: Bearer …`."
)
_FIRST_ROUTERS = (site.router, triage.router)
_FIRST_PATHS = re.compile(r"/|/p/[^/]+(?:/triage)?|/static/.*")


@asynccontextmanager
async def _lifespan(application: FastAPI) -> AsyncIterator[None]:
    with application.state.service.following():
        yield


def create_application(service: Service) -> FastAPI:
    application = _with_first_routes(service)
    _include(application, *_other_routers())
    return application


class _CompiledTemplates(jinja2.BytecodeCache):
    """Keeps compiled templates in the user's cache. Compiling them is half the work of a first page."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._shelf = Shelf[bytes](cache, "template", jinja2.__version__)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._shelf.get((bucket.key, bucket.checksum)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._shelf.put((bucket.key, bucket.checksum), bucket.bytecode_to_string())
        self._cache.save()


class FirstPageFirst:
    """The same application, but most routes are built only once the first page is sent, or a request needs them."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._application = _with_first_routes(service)
        self._is_whole = False
        places = [Path(project.source.address.place) for project in service.projects.values()]
        PAGE_TEMPLATES.bytecode_cache = _CompiledTemplates(Cache.outside(places))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._is_whole or scope["type"] != "http":
            await self._application(scope, receive, send)
        elif _FIRST_PATHS.fullmatch(scope["path"]):
            with self._service.given_way():
                await self._application(scope, receive, send)
            await self._complete()
        else:
            with self._service.given_way():
                await self._complete()
            await self._application(scope, receive, send)

    async def _complete(self) -> None:
        routers = await run_in_threadpool(_other_routers)
        if not self._is_whole:
            _include(self._application, *routers)
            self._is_whole = True


def _with_first_routes(service: Service) -> FastAPI:
    # FastAPI's own documentation routes would need a CDN, and would pass by `admit`.
    application = FastAPI(
        title="taskmend",
        version=__version__,
        description=_DESCRIPTION,
        lifespan=_lifespan,
        openapi_url=None,
        dependencies=[Depends(admit)],
    )
    application.state.service = service
    application.add_middleware(Guards)
    handle_failures(application)
    application.mount("/static", StaticFiles(directory=STATIC))
    _include(application, (), _FIRST_ROUTERS)
    return application


def _other_routers() -> tuple[Sequence[APIRouter], Sequence[APIRouter]]:
    """Those of the API, and the rest. Importing them builds their routes, which is a third of a start."""
    from app.web import api, mcp
    from app.web.pages import table

    return api.ROUTERS, [router for router in (*table.ROUTERS, mcp.router) if router not in _FIRST_ROUTERS]


def _include(application: FastAPI, documented: Sequence[APIRouter], others: Sequence[APIRouter]) -> None:
    failure = {"description": "A problem", "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
    for router in documented:
        publish_roles(router)
        application.include_router(router, responses={"4XX": failure, "5XX": failure})
    for router in others:
        application.include_router(router, include_in_schema=False)
