"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from starlette.staticfiles import StaticFiles

from app import __version__
from app.resources import STATIC
from app.web import api, mcp, pages
from app.web.access import admit, publish_roles
from app.web.failures import MEDIA_TYPE, Problem, handle_failures
from app.web.guards import Guards
from app.web.service import Service

_DESCRIPTION = (
    "Lists are `{items, total, next}`: pass `next` back as `cursor` for the following page. Errors are "
    "`application/problem+json`. Once a token exists, send one as `Authorization: Bearer …`."
)


@asynccontextmanager
async def _lifespan(application: FastAPI) -> AsyncIterator[None]:
    with application.state.service.following():
        yield


def create_application(service: Service) -> FastAPI:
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
    failure = {"description": "A problem", "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}

    for router in api.ROUTERS:
        publish_roles(router)
        application.include_router(router, responses={"4XX": failure, "5XX": failure})
    for router in (*pages.ROUTERS, mcp.router):
        application.include_router(router, include_in_schema=False)
    application.mount("/static", StaticFiles(directory=STATIC))
    return application
