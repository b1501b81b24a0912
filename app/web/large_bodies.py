"""The one request that may be large: a run's whole output."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from starlette.types import Message

from app.verdicts.output import MAX_STREAM_BYTES
from app.web.access import admit


class LargeBodyRoute(APIRoute):
    """FastAPI reads a body before it runs dependencies, and a stranger must not make us read this much."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def admit_first(request: Request) -> Response:
            await run_in_threadpool(admit, request)
            _require_within_limit(int(request.headers.get("content-length") or 0))
            received = 0

            async def receive() -> Message:
                nonlocal received
                message = await request.receive()
                _require_within_limit(received := received + len(message.get("body", b"")))
                return message

            return await handle(Request(request.scope, receive))

        return admit_first


def _require_within_limit(size: int) -> None:
    if size > MAX_STREAM_BYTES:
        raise HTTPException(413, f"The request is larger than the limit of {MAX_STREAM_BYTES // 1_000_000} MB.")
