"""Timed requests to a server on loopback."""

import json
import socket
import time
from collections.abc import Callable
from http.client import HTTPConnection
from typing import Any, NamedTuple

from benchmarks.figures import BenchmarkError
from benchmarks.processes import PATIENCE_SECONDS, ProcessTree

_HOST = "127.0.0.1"
_POLL_SECONDS = 0.02
_INDEXING_POLL_SECONDS = 0.2  # Each request takes a little from the index that it waits for.
_KEEP_ALIVE_SECONDS = 2
_JSON = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


class StillIndexingError(BenchmarkError):
    """Only a start may wait for this to pass."""


class Reply(NamedTuple):
    body: bytes
    seconds: float
    """From sending the request to the body's last byte. Parsing it is not counted."""
    arrived: float

    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """One connection, kept alive as a browser's is."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._connection = HTTPConnection(_HOST, port, timeout=PATIENCE_SECONDS)
        self._last_used = 0.0

    def close(self) -> None:
        self._connection.close()

    def request(self, path: str, method: str = "GET", sent: object = None) -> Reply:
        if time.perf_counter() - self._last_used > _KEEP_ALIVE_SECONDS:
            self.close()  # The server may have dropped it; the request opens another.
        began = time.perf_counter()
        if sent is None:
            self._connection.request(method, path)
        else:
            self._connection.request(method, path, json.dumps(sent).encode(), _JSON)
        response = self._connection.getresponse()
        body = response.read()
        self._last_used = arrived = time.perf_counter()
        if response.status == 503 and response.getheader("Retry-After"):
            raise StillIndexingError(f"{method} {path} answered that it is still indexing")
        if response.status not in (200, 201, 204):
            raise BenchmarkError(f"{method} {path} answered {response.status}: {body[:300]!r}")
        return Reply(body, arrived - began, arrived)

    def first_reply(self, path: str, server: ProcessTree) -> Reply:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while server.process.poll() is None and time.monotonic() < deadline:
            try:
                return self.request(path)
            except ConnectionError:
                self.close()
                time.sleep(_POLL_SECONDS)
            except StillIndexingError:
                time.sleep(_INDEXING_POLL_SECONDS)
        raise BenchmarkError(f"The server never answered. It printed:\n{server.output}")

    def poll(self, path: str, is_awaited: Callable[[Any], bool]) -> Reply:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            reply = self.request(path)
            if is_awaited(reply.json()):
                return reply
            time.sleep(_POLL_SECONDS)
        raise BenchmarkError(f"{path} did not show the change within {PATIENCE_SECONDS} s")


def free_port() -> int:
    with socket.create_server((_HOST, 0)) as listener:
        return int(listener.getsockname()[1])
