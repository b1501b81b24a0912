"""Reading the API and the pages. Each function checks the answer and gives the seconds that it took."""

import re
from functools import partial
from itertools import cycle, islice
from typing import Any

from benchmarks.corpus.answers import KnownTask
from benchmarks.corpus.plan import STARTED
from benchmarks.corpus.prose import COMMON_WORD
from benchmarks.figures import Measure, Recorder, expect
from benchmarks.ours.server import Server

_PAGE_SIZE, _LARGEST_PAGE = 50, 10_000
_REQUESTS, _PAGE_VIEWS, _WHOLE_LISTS = 100, 20, 5
_SECONDS_A_ROW = 3
_TASK_ID = re.compile(r"\b(?:T-[0-9A-Z]{4}|TASK-\d+)\b")


def measure_api(server: Server, record: Recorder) -> None:
    answers = server.corpus.answers
    spread = answers.tasks[:: len(answers.tasks) // _REQUESTS]
    searchable = islice(cycle(answers.searchable), _REQUESTS)
    record.repeat(Measure.FIRST_PAGE, lambda _: first_page(server), range(_REQUESTS), _SECONDS_A_ROW)
    record.repeat(Measure.ONE_TASK, partial(one_task, server), spread, _SECONDS_A_ROW)
    record.repeat(Measure.SEARCH, partial(search, server), searchable, _SECONDS_A_ROW)
    record.repeat(Measure.COMMON_SEARCH, lambda _: _common_search(server), range(_PAGE_VIEWS), _SECONDS_A_ROW)
    record.repeat(Measure.WHOLE_LIST, lambda _: whole_list(server), range(_WHOLE_LISTS), _SECONDS_A_ROW)


def measure_pages(server: Server, record: Recorder) -> None:
    answers = server.corpus.answers
    started = {task.id for task in answers.tasks if task.planned_status == STARTED}
    record.repeat(Measure.TRIAGE, lambda _: desk(server), range(_PAGE_VIEWS), _SECONDS_A_ROW)
    pages = {
        Measure.BOARD: ("/board", started),
        Measure.STUCK: ("/stuck", started),
        Measure.INSIGHTS: ("/insights", set()),
    }
    for measure, view in pages.items():
        record.repeat(measure, lambda view: _page(server, *view), [view] * _PAGE_VIEWS, _SECONDS_A_ROW)
    # Another task each time, since the first showing of a fix is the one that works it out and stores it.
    previews = [(f"/triage/{task.id}", {task.id}) for task in answers.fixable[:_PAGE_VIEWS]]
    record.repeat(Measure.PREVIEW, lambda view: _page(server, *view), previews, _SECONDS_A_ROW)


def desk(server: Server) -> float:
    return _page(server, "", {task.id for task in server.corpus.answers.queued})


def first_page(server: Server) -> float:
    reply = server.client.request(f"{server.api}/tasks")
    page = reply.json()
    expect("the first page", (len(page["items"]), page["total"]), (_PAGE_SIZE, len(server.corpus.answers.tasks)))
    return reply.seconds


def whole_list(server: Server) -> float:
    tasks = server.corpus.answers.tasks
    listed, seconds, cursor = set(), 0.0, ""
    for _ in range(0, len(tasks), _LARGEST_PAGE):
        reply = server.client.request(f"{server.api}/tasks?limit={_LARGEST_PAGE}{cursor}")
        page = reply.json()
        listed |= set(map(_stated, page["items"]))
        seconds, cursor = seconds + reply.seconds, f"&cursor={page['next']}"
    expect("tasks listed wrongly", sorted(listed ^ set(map(_known, tasks))), [])
    return seconds


def one_task(server: Server, task: KnownTask) -> float:
    reply = server.client.request(f"{server.api}/tasks/{task.id}")
    expect(task.id, _stated(reply.json()), _known(task))
    return reply.seconds


def search(server: Server, task: KnownTask) -> float:
    reply = server.client.request(f"{server.api}/search?q={task.rare_word}")
    expect(f"hits for {task.rare_word}", [hit["id"] for hit in reply.json()["items"]], [task.id])
    return reply.seconds


def _common_search(server: Server) -> float:
    reply = server.client.request(f"{server.api}/search?q={COMMON_WORD}")
    wanted = sum(task.has_common_word for task in server.corpus.answers.tasks)
    expect(f"hits for {COMMON_WORD}", reply.json()["total"], wanted)
    return reply.seconds


def _page(server: Server, path: str, some_of: set[str]) -> float:
    reply = server.client.request(server.site + path)
    html = reply.body.decode()
    expect(f"{server.site}{path} is a whole page", "</html>" in html, True)
    if some_of:
        expect(f"{server.site}{path} names a task that it should", bool(some_of & ids_in(html)), True)
    return reply.seconds


def ids_in(html: str) -> set[str]:
    return set(_TASK_ID.findall(html))


def _stated(task: dict[str, Any]) -> tuple[str, ...]:
    return task["id"], task["title"], task["status"], task["verdict"]


def _known(task: KnownTask) -> tuple[str, ...]:
    return task.id, task.title, task.status, task.verdict
