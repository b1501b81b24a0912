"""Many agents at once, each of which claims a task, reads it and gives it back, with no pause."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from benchmarks.client import Client
from benchmarks.figures import Measure, Recorder, expect
from benchmarks.ours.server import Server

_AGENTS = 50
_SECONDS = 15


def measure_claims(server: Server, record: Recorder) -> None:
    startable = server.client.request(server.api).json()["startable"]
    expect(f"a task for each of {_AGENTS} agents", startable >= _AGENTS, True)
    server.client.request(server.site)  # What a server does once after a start is no part of a claim.
    deadline = time.monotonic() + _SECONDS
    holders: dict[str, str] = {}
    claims: list[float] = []
    reads: list[float] = []

    def work(agent: str) -> None:
        with closing(Client(server.client.port)) as client:
            while time.monotonic() < deadline:
                claimed = client.request(f"{server.api}/claims", "POST", {"agent": agent})
                claim = claimed.json()
                expect(f"the holder of {claim['task']}", holders.setdefault(claim["task"], agent), agent)
                claims.append(claimed.seconds)
                reads.append(client.request(f"{server.api}/tasks/{claim['task']}").seconds)
                del holders[claim["task"]]
                client.request(f"{server.api}/claims/{claim['id']}", "DELETE")

    with ThreadPoolExecutor(_AGENTS) as pool:
        list(pool.map(work, (f"agent-{number}" for number in range(_AGENTS))))
    record.add(Measure.CLAIM, claims)
    record.add(Measure.READ_AMONG_AGENTS, reads)
