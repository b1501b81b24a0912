"""Starting a taskmend server."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from benchmarks.client import Client, Reply, free_port
from benchmarks.corpus.generate import Corpus
from benchmarks.git import clean_environment
from benchmarks.processes import ProcessTree, running

PROGRAM = str(Path(sys.executable).with_name("taskmend"))


@dataclass(frozen=True)
class Process:
    """A server on any repository."""

    repository: Path
    environment: dict[str, str]
    processes: ProcessTree
    client: Client
    slug: str
    began: float

    def seconds_until(self, path: str) -> tuple[float, Reply]:
        """From starting the process to the first whole answer at this path."""
        reply = self.client.first_reply(path, self.processes)
        return reply.arrived - self.began, reply

    def once_indexed(self) -> Self:
        """Waits for the whole index. The slug is then the server's own, which may differ from the folder's name."""
        self.seconds_until("/healthz")
        return replace(self, slug=self.client.request("/api/v1/projects").json()["items"][0]["slug"])

    @property
    def api(self) -> str:
        return f"/api/v1/projects/{self.slug}"

    @property
    def site(self) -> str:
        return f"/p/{self.slug}"


@dataclass(frozen=True)
class Server(Process):
    """A server on a generated repository, whose right answers are known."""

    corpus: Corpus


@contextmanager
def launching(repository: Path, data: Path, database_url: str = "") -> Iterator[Process]:
    """A server whose process has only just been started."""
    port = free_port()
    command = [PROGRAM, "serve", "--repo", str(repository), "--no-browser", "--port", str(port)]
    environment = clean_environment(
        TASKMEND_DATA_DIR=str(data), TASKMEND_CACHE_DIR=str(data / "cache"), TASKMEND_DATABASE_URL=database_url
    )
    began = time.perf_counter()
    with running(command, repository, environment) as processes, closing(Client(port)) as client:
        yield Process(repository, environment, processes, client, repository.name, began)


@contextmanager
def starting(corpus: Corpus, data: Path, database_url: str = "") -> Iterator[Server]:
    with launching(corpus.repository, data, database_url) as process:
        yield Server(**vars(process), corpus=corpus)


@contextmanager
def serving(corpus: Corpus, data: Path, database_url: str = "") -> Iterator[Server]:
    """A server with everything indexed."""
    with starting(corpus, data, database_url) as server:
        yield server.once_indexed()
