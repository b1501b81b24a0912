"""Where requests wait: in the event loop and in order, holding neither a worker thread nor a connection."""

from collections.abc import Hashable

from anyio import Semaphore
from anyio.lowlevel import RunVar

_QUEUES: RunVar[dict[Hashable, Semaphore]] = RunVar("queues")


def turn_at(what: Hashable, at_once: int = 1) -> Semaphore:
    """For `async with`. It only orders this server's requests; locks are what keep writers apart."""
    queues = _QUEUES.get({})
    _QUEUES.set(queues)
    return queues.setdefault(what, Semaphore(at_once))
