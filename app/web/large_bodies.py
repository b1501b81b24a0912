"""The one request that may be large: a report with a run's whole output. That output is never whole in memory."""

import codecs
import json
import re
import tempfile
from collections.abc import Callable, Coroutine
from typing import IO, Any

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from app.errors import BadInputError
from app.web.access import admit
from app.web.guards import MAX_REQUEST_BYTES, replaying
from app.work.verdicts.output import MAX_STREAM_BYTES, RunOutput, read_output

PIECE_BYTES = 1 << 16

_OUTPUT_OPENS = re.compile(r'[{,]\s*"output"\s*:\s*"')
# Inside a JSON string: as much as can be decoded alone. Half of a surrogate pair waits for what follows it.
_WHOLE_CHARACTERS = re.compile(
    r'(?:[^"\\]++|\\[^u]|\\u[dD][89abAB]..(?:\\u[dD][c-fC-F]..|(?=.{0,5}"|.{6}))|\\u(?![dD][89abAB])....)*+', re.DOTALL
)


class LargeBodyRoute(APIRoute):
    """A large body reaches its route with an empty `output`, and `large_output` gives what stood there."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def admit_first(request: Request) -> Response:
            # FastAPI reads a body before it runs dependencies, and a stranger must not make us read this much.
            await run_in_threadpool(admit, request)
            _require_within_limit(int(request.headers.get("content-length") or 0))
            with tempfile.SpooledTemporaryFile(MAX_REQUEST_BYTES) as file:
                async for chunk in request.stream():
                    _require_within_limit(file.tell() + len(chunk))
                    file.write(chunk)
                body, request.state.large_output = await run_in_threadpool(set_output_aside, file)
            return await handle(Request(request.scope, replaying(body, request.receive)))

        return admit_first


def large_output(request: Request) -> RunOutput | None:
    output: RunOutput | None = request.state.large_output
    return output


def set_output_aside(body: IO[bytes]) -> tuple[bytes, RunOutput | None]:
    """The body that was just written to the file, less its `output` if it is large, and what that output says."""
    size = body.tell()
    body.seek(0)
    if size <= MAX_REQUEST_BYTES:
        return body.read(), None
    too_large = HTTPException(413, "Apart from its `output`, the request is larger than the limit of 2 MB.")
    text = codecs.getreader("utf-8")(body, "replace")
    head = text.read(MAX_REQUEST_BYTES)
    if not (opening := _OUTPUT_OPENS.search(head)):
        raise too_large
    with tempfile.TemporaryFile() as output:
        tail = _copy_string(head[opening.end() :], text, output) + text.read(MAX_REQUEST_BYTES)
        if len(rest := (head[: opening.end()] + tail).encode()) > MAX_REQUEST_BYTES:
            raise too_large
        output.seek(0)
        return rest, read_output(output)


def _copy_string(unread: str, text: codecs.StreamReader, output: IO[bytes]) -> str:
    """Decodes a JSON string piece by piece, as streaming parsers still hold each string whole. Gives what follows."""
    while whole := _WHOLE_CHARACTERS.match(unread):
        try:
            output.write(json.loads(f'"{whole[0]}"').encode(errors="replace"))
        except ValueError:
            break
        if (unread := unread[whole.end() :]).startswith('"'):
            return unread
        if not (more := text.read(PIECE_BYTES)):
            break
        unread += more
    raise BadInputError("`output` is not a valid JSON string.")


def _require_within_limit(size: int) -> None:
    if size > MAX_STREAM_BYTES:
        raise HTTPException(413, f"The request is larger than the limit of {MAX_STREAM_BYTES // 1_000_000} MB.")
