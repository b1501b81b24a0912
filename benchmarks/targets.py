"""The targets, and whether a run's figures meet them."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from benchmarks.figures import (
    BASELINE,
    GROWTH_SIZES,
    OURS,
    OURS_ON_BACKLOG_MD,
    OURS_ON_POSTGRES,
    PEER,
    Figures,
    Key,
    Measure,
    p95,
)

PAGES = (Measure.TRIAGE, Measure.BOARD, Measure.STUCK, Measure.INSIGHTS, Measure.PREVIEW)
_AGAINST_THE_PEER = (
    # What we do, how many times better we mean to be, and what the peer does that it is set against.
    (Measure.COLD_PAGE, 10, Measure.COLD_START),
    (Measure.COLD_QUEUE, 2, Measure.COLD_START),
    (Measure.COLD_START, 1, Measure.COLD_START),
    (Measure.WARM_START, None, Measure.COLD_START),
    (Measure.WARM_DESK, 10, Measure.COLD_START),
    (Measure.FIRST_PAGE, 400, Measure.WHOLE_LIST),
    (Measure.WHOLE_LIST, None, Measure.WHOLE_LIST),
    (Measure.ONE_TASK, 400, Measure.ONE_TASK),
    (Measure.SEARCH, 1000, Measure.SEARCH),
    (Measure.MEMORY, 8, Measure.MEMORY),
)


@dataclass(frozen=True)
class Target:
    ours: Key
    against: Key | None
    kind: Literal["better", "within", "at most"]
    """`better` and `within` bound a ratio to the other figure; `at most` bounds our own."""
    bound: float | None
    """None for a row that is only reported."""
    statistic: Callable[[list[float]], float] = statistics.median

    def value(self, figures: Figures) -> float | None:
        if self.ours not in figures or (self.against and self.against not in figures):
            return None
        ours = self.statistic(figures[self.ours])
        if self.against is None:
            return ours
        theirs = self.statistic(figures[self.against])
        return theirs / ours if self.kind == "better" else ours / theirs

    def result(self, figures: Figures) -> str:
        value = self.value(figures)
        if value is None:
            return "skipped"
        if self.bound is None:
            return ""
        is_met = value >= self.bound if self.kind == "better" else value <= self.bound
        return "met" if is_met else "missed"


def targets(figures: Figures, small: int, large: int) -> Iterator[Target]:
    def ours(measure: Measure, tool: str = OURS) -> Key:
        return Key(tool, large, measure)

    def beats_peer(measure: Measure, times: float | None, theirs: Measure | None = None, tool: str = OURS) -> Target:
        return Target(ours(measure, tool), Key(PEER, large, theirs or measure), "better", times)

    def growth(measure: Measure, times: float | None) -> Target:
        # With one size there is nothing to set it against, and no figure has size 0.
        return Target(ours(measure), Key(OURS, small if small < large else 0, measure), "within", times)

    for tool in (OURS, OURS_ON_BACKLOG_MD):
        yield from (beats_peer(measure, times, theirs, tool) for measure, times, theirs in _AGAINST_THE_PEER)
    for measure in (Measure.BOARD, Measure.COMMON_SEARCH):
        yield Target(ours(measure, OURS_ON_POSTGRES), ours(measure), "within", 2)
    yield from (growth(page, 3) for page in PAGES)
    yield beats_peer(Measure.EDIT_SHOWS, 10)
    yield beats_peer(Measure.MOVE_SHOWS, 10, Measure.EDIT_SHOWS)
    yield Target(ours(Measure.EDIT_RECHECKS), None, "at most", 0)
    yield Target(ours(Measure.MOVE_RECHECKS), None, "at most", 0)
    yield Target(ours(Measure.APPROVAL), Key(BASELINE, large, Measure.GIT_COMMIT), "within", 10)
    yield growth(Measure.DESK_AFTER_APPROVAL, None)
    yield Target(ours(Measure.CROWD_IN_REINDEX), ours(Measure.CROWD), "within", 5, p95)
    yield Target(ours(Measure.CROWD_ERRORS), None, "at most", 0)
    yield Target(ours(Measure.CLAIM), ours(Measure.READ_AMONG_AGENTS), "within", 5)
    yield Target(ours(Measure.IDLE), None, "at most", 0.01)
    for measure in (Measure.CHECK_CHAIN, Measure.CHECK_ARCHIVED, Measure.CHECK_MOVED):
        fewer, more = (Key(OURS, size, measure) for size in GROWTH_SIZES)
        yield Target(more, fewer, "within", 10)
    yield growth(Measure.COLD_START, 12)
    yield growth(Measure.MEMORY, 3)
