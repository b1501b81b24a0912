"""Installing and measuring Backlog.md."""

import subprocess
import time
from contextlib import closing
from pathlib import Path

from benchmarks.client import Client, free_port
from benchmarks.corpus.answers import KnownTask
from benchmarks.corpus.generate import Corpus
from benchmarks.figures import Measure, Recorder, expect
from benchmarks.git import clean_environment
from benchmarks.processes import running

VERSION = "1.52.0"
_MOST_REPEATS = 5
_SECONDS_A_ROW = 8


def install(scratch: Path) -> Path:
    folder = scratch / "peer"
    program = folder / "node_modules/.bin/backlog"
    if not program.exists():
        options = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(["npm", "install", *options, f"backlog.md@{VERSION}"], stdout=subprocess.DEVNULL, check=True)
    return program


def version_of(program: Path) -> str:
    return subprocess.check_output([program, "--version"], text=True).strip()


def measure_peer(program: Path, corpus: Corpus, record: Recorder) -> None:
    """It keeps no index on disk, so it has only one kind of start."""
    answers, port = corpus.answers, free_port()
    command = [str(program), "browser", "--no-open", "--port", str(port)]
    began = time.perf_counter()
    with running(command, corpus.repository, clean_environment()) as server, closing(Client(port)) as client:
        peer = _Peer(client, corpus)
        # It first listens only to see whether the port is free, and hangs if a client connects just then.
        server.await_output(f":{port}")
        first = client.first_reply("/api/tasks", server)
        expect("the peer's first list", len(first.json()), len(answers.tasks))
        record.add(Measure.COLD_START, [first.arrived - began])
        record.repeat(Measure.WHOLE_LIST, lambda _: peer.whole_list(), range(_MOST_REPEATS), _SECONDS_A_ROW)
        record.repeat(Measure.ONE_TASK, peer.one_task, answers.searchable[:_MOST_REPEATS], _SECONDS_A_ROW)
        record.repeat(Measure.SEARCH, peer.search, answers.searchable[:_MOST_REPEATS], _SECONDS_A_ROW)
        record.repeat(Measure.EDIT_SHOWS, peer.edit, answers.changeable[:_MOST_REPEATS], _SECONDS_A_ROW)
        record.add(Measure.MEMORY, [server.peak_memory()])


class _Peer:
    """Each method checks the answer and gives the seconds that it took."""

    def __init__(self, client: Client, corpus: Corpus) -> None:
        self._client, self._corpus = client, corpus

    def whole_list(self) -> float:
        reply = self._client.request("/api/tasks")
        wanted = {(task.id, task.title) for task in self._corpus.answers.tasks}
        listed = {(task["id"], task["title"]) for task in reply.json()}
        expect("tasks that the peer lists wrongly", listed ^ wanted, set())
        return reply.seconds

    def one_task(self, task: KnownTask) -> float:
        reply = self._client.request(f"/api/task/{task.id}")
        expect(f"the peer's title for {task.id}", reply.json()["title"], task.title)
        return reply.seconds

    def search(self, task: KnownTask) -> float:
        """Limited to a page, as ours is. It matches loosely, so only the best hit is checked."""
        reply = self._client.request(f"/api/search?query={task.rare_word}&limit=50")
        best = [hit["task"]["id"] for hit in reply.json()[:1]]
        expect(f"the peer's best hit for {task.rare_word}", best, [task.id])
        return reply.seconds

    def edit(self, task: KnownTask) -> float:
        path, title = self._corpus.repository / task.path, f"{task.title} edited"
        began = time.perf_counter()
        path.write_bytes(path.read_bytes().replace(f"title: {task.title}".encode(), f"title: {title}".encode()))
        return self._client.poll(f"/api/task/{task.id}", lambda shown: shown["title"] == title).arrived - began
