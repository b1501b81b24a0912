"""MCP at `/mcp`. It is a route like any other, so the same guards and tokens come before it."""

from functools import cache
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.access.callers import Caller
from app.errors import BadInputError
from app.mcp.extra import require_sdk
from app.project.handle import Project
from app.web.dependencies import Reader, turn_at
from app.web.service import Service

if TYPE_CHECKING:
    from mcp.server.mcpserver import MCPServer

    from app.mcp.calls import Admit

router = APIRouter()
# Each holds a worker thread and a connection, of which pages and the API need their share.
_CALLS_AT_ONCE = 6


@router.post("/mcp")
def call_mcp(_: Reader) -> Response:
    """Answer one MCP request. A reader may list and call tools, and each tool checks the role that it needs."""
    require_sdk()
    return _Exchange(_server())


@cache
def _server() -> "MCPServer[Admit]":
    from app.mcp.server import create_server  # The SDK is optional, and slow to load.

    return create_server(_admit)


def _admit(request: Request, slug: str) -> tuple[Caller, Project]:
    service: Service = request.state.service
    if not slug and len(service.projects) > 1:
        raise BadInputError(f"This server holds several projects. Give `project`: {', '.join(service.projects)}.")
    return request.state.caller, service.project(slug or next(iter(service.projects))).own_handle()


class _Exchange(Response):
    """Lets the SDK answer one request. No session is kept, so any server can answer, also after a restart."""

    def __init__(self, server: "MCPServer[Admit]") -> None:
        super().__init__()
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from mcp.server.transport_security import TransportSecuritySettings

        # `Guards` and `admit` have checked the origin and the host. The SDK's own check knows nothing of tokens.
        unguarded = TransportSecuritySettings(enable_dns_rebinding_protection=False)
        answer = self._server.streamable_http_app(json_response=True, stateless_http=True, transport_security=unguarded)
        scope["state"]["service"] = scope["app"].state.service
        async with turn_at("mcp", _CALLS_AT_ONCE), answer.router.lifespan_context(answer):
            await answer(scope, receive, send)
