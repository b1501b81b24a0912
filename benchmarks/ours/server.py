"""A taskmend server on a corpus."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.client import Client, free_port
from benchmarks.corpus.generate import Corpus
from benchmarks.figures import expect
from benchmarks.git import clean_environment
from benchmarks.processes import ProcessTree, running

PROGRAM = str(Path(sys.executable).with_name("taskmend"))


@dataclass(frozen=True)
class Server:
    corpus: Corpus
    environment: dict[str, str]
    processes: ProcessTree
    client: Client
    slug: str
    start_seconds: float
    """From starting the process to the first page of tasks, which waits until every task is checked."""

    @property
    def api(self) -> str:
        return f"/api/v1/projects/{self.slug}"

    @property
    def site(self) -> str:
        return f"/p/{self.slug}"


@contextmanager
def serving(corpus: Corpus, data: Path, database_url: str = "") -> Iterator[Server]:
    port = free_port()
    command = [PROGRAM, "serve", "--repo", str(corpus.repository), "--no-browser", "--port", str(port)]
    environment = clean_environment(TASKMEND_DATA_DIR=str(data), TASKMEND_DATABASE_URL=database_url)
    began = time.perf_counter()
    with running(command, corpus.repository, environment) as processes, closing(Client(port)) as client:
        slug = client.first_reply("/api/v1/projects", processes).json()["items"][0]["slug"]
        first = client.request(f"/api/v1/projects/{slug}/tasks")
        expect("tasks in the first answer", first.json()["total"], len(corpus.answers.tasks))
        yield Server(corpus, environment, processes, client, slug, first.arrived - began)
