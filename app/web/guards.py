"""What every request passes first: no web page elsewhere may read from us or write through us."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.access import READING_METHODS
from app.web.failures import problem

MAX_REQUEST_BYTES = 2_000_000

_HAS_ITS_OWN_LIMIT = re.compile(r"/api/v1/projects/[^/]+/runs")
"""See `LargeBodyRoute`."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache" if scope["path"].startswith("/static/") else "no-store")
            await send(message)

        headers = Headers(scope=scope)
        answer = self._app
        if scope["method"] not in READING_METHODS and _is_cross_origin(headers):
            answer = problem(403, "Forbidden", "A page on another origin may not write here.")
        elif scope["method"] == "POST" and _HAS_ITS_OWN_LIMIT.fullmatch(scope["path"]):
            pass
        elif (body := await _read_body(headers, receive)) is None:
            answer = problem(413, "Too large", "The request is larger than the limit of 2 MB.")
        else:
            receive = replaying(body, receive)
        await answer(scope, receive, send_with_headers)


def _is_cross_origin(headers: Headers) -> bool:
    """Whether a write comes from another site. A browser sends one of these headers, and a script sends neither."""
    origin = headers.get("origin")
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()


async def _read_body(headers: Headers, receive: Receive) -> bytes | None:
    """The request's body, or None if it is past the limit, whether or not its length was declared."""
    if int(headers.get("content-length") or 0) > MAX_REQUEST_BYTES:
        return None
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > MAX_REQUEST_BYTES:
            return None
        if not message.get("more_body"):
            return bytes(body)


def replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
