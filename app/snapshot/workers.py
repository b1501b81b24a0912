"""Parsing and checking tasks on every core.

A path always goes to the same worker process, which keeps the tasks of the triage queue parsed until it checks them.
A job is the same code in a worker and here, so whatever goes wrong with a worker costs only time.
"""

import gc
import logging
import os
import pickle
import socket
import subprocess
import sys
import threading
import weakref
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from app.cache import code_version
from app.environment import child_environment
from app.model.task import Task
from app.snapshot.catalog import Job, ParsedTasks

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_STARTING = 1000
"""Fewer tasks than this are done before workers have paid for their start."""
WORTH_SENDING = 200
"""Fewer than this, as after a commit, do not wait in line behind a build."""
_MOST_WORKERS = 4
_TASKS_A_MESSAGE = 100
_ROUNDS_AHEAD = 4
"""Enough for the workers to go on while a batch of rows is stored."""

log = logging.getLogger(__name__)


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS) if cores > 1 else 0


class Workers(ParsedTasks):
    """Runs jobs in worker processes, which start with the first large job, and end with `drop` or this process."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._running: list[_Worker] = []
        self._has_failed = False

    def map(self, job: Job[Item, Result], paths: Sequence[str], items: Iterable[Item]) -> Iterator[Result]:
        workers, left = self._workers_for(len(paths)), zip(paths, items, strict=True)
        sent: deque[_Round] = deque()
        try:
            while workers:
                while len(sent) < _ROUNDS_AHEAD and (some := list(islice(left, _TASKS_A_MESSAGE * len(workers)))):
                    sent.append(_Round(workers, job, some))
                if not sent:
                    return
                if (results := sent[0].results()) is None:
                    self._give_up(workers)
                    break
                sent.popleft()
                yield from results
        finally:
            for each in sent:
                each.cancel()
        undone = chain(*(each.items for each in sent), left)
        yield from job((item for _, item in undone), self)

    def drop(self) -> None:
        super().drop()
        with self._lock:
            running, self._running, self._has_failed = self._running, [], False
        for worker in running:
            worker.stop()

    def _workers_for(self, count: int) -> list["_Worker"]:
        with self._lock:
            if count >= WORTH_STARTING and not (self._running or self._has_failed):
                with suppress(OSError):
                    self._running = [_Worker() for _ in range(worker_count())]
            return self._running if count >= WORTH_SENDING else []

    def _give_up(self, workers: list["_Worker"]) -> None:
        with self._lock:
            if self._running is workers:
                log.warning("A worker process failed, so indexing goes on without any.")
                self._running, self._has_failed = [], True
        for worker in workers:
            worker.stop()


class _Round:
    """Some items, shared out among the workers."""

    def __init__(self, workers: list["_Worker"], job: Job[Any, Any], items: list[tuple[str, Any]]) -> None:
        self.items = items
        self._owners = [zlib.crc32(os.fsencode(path)) % len(workers) for path, _ in items]
        shares: list[list[Any]] = [[] for _ in workers]
        for owner, (_, item) in zip(self._owners, items, strict=True):
            shares[owner].append(item)
        self._answers = [worker.submit(job, share) for worker, share in zip(workers, shares, strict=True)]

    def results(self) -> list[Any] | None:
        """In the order of the items. None if a worker failed or was stopped."""
        try:
            shares = [iter(pickle.loads(answer.result())) for answer in self._answers]
        except (Exception, CancelledError):
            log.debug("A worker gave no answer", exc_info=True)
            return None
        return [next(shares[owner]) for owner in self._owners]

    def cancel(self) -> None:
        for answer in self._answers:
            answer.cancel()


class _Worker:
    """A new interpreter. One from `multiprocessing` would get our whole environment, with its secrets."""

    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            # With -P, a package named `app` in the working directory is not taken for ours.
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno()), code_version()],
                env=child_environment(),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._connection = Connection(ours.detach())
        self._thread = ThreadPoolExecutor(1)
        self._job: Job[Any, Any] | None = None
        self.stop = weakref.finalize(self, _stop, process, self._thread)

    def submit(self, job: Job[Any, Any], items: list[Any]) -> Future[bytes]:
        try:
            return self._thread.submit(self._exchange, job, items)
        except RuntimeError as stopped:
            failed = Future[bytes]()
            failed.set_exception(stopped)
            return failed

    def _exchange(self, job: Job[Any, Any], items: list[Any]) -> bytes:
        """Send items and wait for their results. A job can be large, so it goes only with its first items."""
        self._connection.send((None if job is self._job else job, items))
        self._job = job
        return self._connection.recv_bytes()


def _stop(process: subprocess.Popen[bytes], thread: ThreadPoolExecutor) -> None:
    with process:
        process.kill()
    thread.shutdown(wait=False, cancel_futures=True)


class _QueuedTasks(ParsedTasks):
    """Keeps the tasks that are checked first. The others would take most of a worker's memory."""

    def keep(self, blob: str, task: Task) -> None:
        if task.card.can_be_queued:
            super().keep(blob, task)
            gc.freeze()  # Its many objects form no cycle, so the collector need never look through them.


def _serve(connection: Connection) -> None:
    """Run jobs until the parent's end closes or a job raises. The parent then runs that job, and meets the error."""
    gc.set_threshold(50_000, 20, 100)  # Parsed tasks are many objects with few cycles.
    parsed, job = _QueuedTasks(), None
    while True:
        new_job, items = connection.recv()
        if new_job:
            job = new_job
            gc.collect()  # The last job's snapshot is large, and refers to itself.
        assert job
        connection.send(list(job(items, parsed)))


# After an upgrade on disk, a worker would check by other rules than its parent.
if __name__ == "__main__" and sys.argv[2] == code_version():
    _serve(Connection(int(sys.argv[1])))
