"""The server under many clients, and under none."""

import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.client import HTTPException
from itertools import cycle, islice

from benchmarks.client import Client
from benchmarks.figures import BenchmarkError, Measure, Recorder, note, timed
from benchmarks.ours import reads
from benchmarks.ours.server import PROGRAM, Server
from benchmarks.processes import PATIENCE_SECONDS, running

_CLIENTS = 20
_MOST_READS_A_CLIENT = 20_000
_CALM_SECONDS = 5
# Long enough to take in the look that the watcher has every two minutes, whether or not anything happened.
_IDLE_SECONDS = 121


def measure_crowd(server: Server, record: Recorder) -> None:
    errors: list[str] = []
    record.add(Measure.CROWD, _read_during(server, lambda: time.sleep(_CALM_SECONDS), errors))
    during = _read_during(server, lambda: record.add(Measure.REINDEX, [timed(partial(_reindex, server))]), errors)
    record.add(Measure.CROWD_IN_REINDEX, during)
    record.add(Measure.CROWD_ERRORS, [len(errors)])
    record.add(Measure.CROWD_MEMORY, [server.processes.peak_memory()])
    if errors:
        note(f"The first error: {errors[0]}")


def measure_idling(server: Server, record: Recorder) -> None:
    page = server.client.request(server.site).body.decode()
    interval = int(re.findall(r'id="pulse"[^>]*every (\d+)ms', page)[0]) / 1000
    server.client.request(f"{server.api}/sync", "POST")
    time.sleep(_CALM_SECONDS)  # A server that has just started is still reading its index.
    began, used = time.monotonic(), server.processes.cpu_seconds()
    for _ in range(round(_IDLE_SECONDS / interval)):
        server.client.request(f"{server.site}/pulse")
        time.sleep(interval)
    record.add(Measure.IDLE, [(server.processes.cpu_seconds() - used) / (time.monotonic() - began)])


def _read_during(server: Server, work: Callable[[], None], errors: list[str]) -> list[float]:
    """Each client asks for a page of tasks, a task and a search in turn, with no pause."""
    finished = threading.Event()
    samples: list[float] = []

    def keep_reading(number: int) -> None:
        with closing(Client(server.client.port)) as client:
            mine = replace(server, client=client)
            turns = [
                read
                for task in server.corpus.answers.searchable
                for read in (
                    partial(reads.first_page, mine),
                    partial(reads.one_task, mine, task),
                    partial(reads.search, mine, task),
                )
            ]
            for read in islice(cycle(turns), number, _MOST_READS_A_CLIENT):
                try:
                    samples.append(read())
                except (BenchmarkError, HTTPException, OSError) as error:
                    errors.append(repr(error))
                    client.close()
                if finished.is_set():
                    return

    with ThreadPoolExecutor(_CLIENTS) as pool:
        clients = [pool.submit(keep_reading, number) for number in range(_CLIENTS)]
        try:
            work()
        finally:
            finished.set()
    for each in clients:
        each.result()
    if not samples:
        raise BenchmarkError(f"Every read failed: {errors[0]}")
    return samples


def _reindex(server: Server) -> None:
    repository = server.corpus.repository
    with running([PROGRAM, "reindex", "--repo", str(repository)], repository, server.environment) as reindex:
        if reindex.process.wait(PATIENCE_SECONDS):
            raise BenchmarkError(f"`taskmend reindex` failed:\n{reindex.output}")
