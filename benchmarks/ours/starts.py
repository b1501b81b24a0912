"""How soon a server that has just been started is of use. Each answer is checked to be whole."""

from pathlib import Path
from typing import NamedTuple

from benchmarks.corpus.generate import Corpus
from benchmarks.figures import expect
from benchmarks.ours.reads import ids_in
from benchmarks.ours.server import Server, starting


class ColdStart(NamedTuple):
    first_page: float
    queue: float
    everything: float


def cold_start(server: Server) -> ColdStart:
    """For a server that is starting with no index."""
    answers = server.corpus.answers
    to_page, page = server.seconds_until("/")
    expect("the first page is whole", b"</html>" in page.body, True)
    to_queue, queue = server.seconds_until(f"{server.api}/triage")
    expect("tasks in the first triage queue", queue.json()["total"], len(answers.queued))
    server.seconds_until("/healthz")
    to_everything, tasks = server.seconds_until(f"{server.api}/tasks")
    expect("tasks in the first list", tasks.json()["total"], len(answers.tasks))
    return ColdStart(to_page, to_queue, to_everything)


def another_cold_start(corpus: Corpus, data: Path) -> ColdStart:
    with starting(corpus, data) as server:
        return cold_start(server)


def to_tasks(corpus: Corpus, data: Path) -> float:
    with starting(corpus, data) as server:
        seconds, tasks = server.seconds_until(f"{server.api}/tasks")
        expect("tasks in the first list", tasks.json()["total"], len(corpus.answers.tasks))
        return seconds


def to_desk(corpus: Corpus, data: Path) -> float:
    with starting(corpus, data) as server:
        seconds, page = server.seconds_until(server.site)
        queued = {task.id for task in corpus.answers.queued}
        expect("the first triage page names a queued task", bool(queued & ids_in(page.body.decode())), True)
        return seconds
