"""What is measured, and the samples of it."""

import math
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypeVar

OURS, OURS_ON_POSTGRES, PEER, BASELINE = "taskmend", "taskmend on PostgreSQL", "Backlog.md", "baseline"

OURS_ON_BACKLOG_MD = "taskmend on Backlog.md's files"
GROWTH_SIZES = (200, 2000)
Case = TypeVar("Case")


class BenchmarkError(Exception):
    """A tool gave a wrong answer, or none, so its times mean nothing."""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise BenchmarkError(f"{what}: expected {wanted!r:.300}, got {found!r:.300}")


class Measure(Enum):
    COLD_PAGE = "no index, to the first page", "s"
    COLD_QUEUE = "no index, to the complete triage queue", "s"
    COLD_START = "no index, to everything", "s"
    WARM_START = "with an index, to the first page of tasks", "s"
    WARM_DESK = "with an index, to the triage page", "s"
    FIRST_PAGE = "first page of tasks", "s"
    WHOLE_LIST = "whole list", "s"
    ONE_TASK = "one task", "s"
    SEARCH = "search, rare word", "s"
    COMMON_SEARCH = "search, common word", "s"
    MEMORY = "peak memory", "bytes"
    TRIAGE = "triage page", "s"
    BOARD = "board page", "s"
    STUCK = "stuck page", "s"
    INSIGHTS = "insights page", "s"
    PREVIEW = "a fix's preview page", "s"
    EDIT_SHOWS = "an edit of one task, until it shows", "s"
    MOVE_SHOWS = "a move of one cited file, until it shows", "s"
    EDIT_RECHECKS = "other tasks checked again after an edit", "count"
    MOVE_RECHECKS = "other tasks checked again after a move", "count"
    APPROVAL = "approving one fix", "s"
    DESK_AFTER_APPROVAL = "triage page just after an approval", "s"
    GIT_COMMIT = "`git commit`", "s"
    CHECK_CHAIN = "processor time of `check`, each task depending on the two before", "s"
    CHECK_ARCHIVED = "processor time of `check`, each task depending on an archived one", "s"
    CHECK_MOVED = "processor time of `check`, one task citing that many moved files", "s"
    CROWD = "reads by 20 clients", "s"
    CROWD_IN_REINDEX = "reads by 20 clients during a reindex", "s"
    CROWD_ERRORS = "errors in reads by 20 clients", "count"
    CLAIM = "a claim, with 50 agents", "s"
    READ_AMONG_AGENTS = "one task, with 50 agents", "s"
    CROWD_MEMORY = "peak memory with 20 clients", "bytes"
    REINDEX = "a full reindex beside 20 clients", "s"
    IDLE = "an idle server with a page open", "cores"

    def __init__(self, label: str, unit: str) -> None:
        self.label, self.unit = label, unit


class Key(NamedTuple):
    tool: str
    size: int
    measure: Measure


Figures = dict[Key, list[float]]


@dataclass(frozen=True)
class Recorder:
    """Adds one tool's samples, at one size, to the run's figures."""

    tool: str
    size: int
    figures: Figures = field(repr=False)

    def add(self, measure: Measure, samples: Iterable[float]) -> None:
        self.figures[Key(self.tool, self.size, measure)] = taken = list(samples)
        note(f"{self.tool}, {self.size:,} tasks, {measure.label}: {shown(statistics.median(taken), measure.unit)}")

    def repeat(self, measure: Measure, sample: Callable[[Case], float], cases: Iterable[Case], seconds: float) -> None:
        self.add(measure, map(sample, _within(seconds, cases)))


def _within(seconds: float, cases: Iterable[Case]) -> Iterator[Case]:
    """Stops early when the time is up, so that a slow tool gets few repeats. The first two cases always run."""
    deadline = None
    for case in cases:
        yield case
        deadline = deadline or time.monotonic() + seconds  # A slow first request must not be the only sample.
        if time.monotonic() > deadline:
            return


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def p95(samples: list[float]) -> float:
    """By nearest rank, so with fewer than 20 samples it is the largest."""
    return sorted(samples)[math.ceil(len(samples) * 0.95) - 1]


def shown(value: float, unit: str) -> str:
    match unit:
        case "s":
            return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.1f} ms"
        case "bytes":
            return f"{value / 1e6:,.0f} MB"
        case "cores":
            return f"{value:.2%} of a core"
    return f"{value:,.0f}"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def note(message: str) -> None:
    """Progress goes to standard error, which leaves standard output to the report."""
    print(message, file=sys.stderr, flush=True)
