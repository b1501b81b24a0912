"""The targets, and whether a run's figures meet them."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from benchmarks.figures import BASELINE, OURS, OURS_ON_POSTGRES, PEER, Figures, Key, Measure, p95

PAGES = (Measure.TRIAGE, Measure.BOARD, Measure.STUCK, Measure.INSIGHTS, Measure.PREVIEW)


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
    def ours(measure: Measure) -> Key:
        return Key(OURS, large, measure)

    def beats_peer(measure: Measure, times: float | None, theirs: Measure | None = None) -> Target:
        return Target(ours(measure), Key(PEER, large, theirs or measure), "better", times)

    def growth(measure: Measure, times: float | None, tool: str = OURS) -> Target:
        # With one size there is nothing to set it against, and no figure has size 0.
        return Target(Key(tool, large, measure), Key(tool, small if small < large else 0, measure), "within", times)

    real = next((key.size for key in figures if key.measure is Measure.CHECK), 0)
    yield beats_peer(Measure.COLD_START, 2)
    yield beats_peer(Measure.WARM_START, 20, Measure.COLD_START)
    yield beats_peer(Measure.WARM_DESK, None, Measure.COLD_START)
    yield beats_peer(Measure.FIRST_PAGE, 200, Measure.WHOLE_LIST)
    yield beats_peer(Measure.WHOLE_LIST, None)
    yield beats_peer(Measure.ONE_TASK, 200)
    yield beats_peer(Measure.SEARCH, 500)
    yield beats_peer(Measure.MEMORY, 15)
    yield from (growth(page, 3) for page in PAGES)
    yield beats_peer(Measure.EDIT_SHOWS, 10)
    yield beats_peer(Measure.MOVE_SHOWS, 10, Measure.EDIT_SHOWS)
    yield Target(ours(Measure.EDIT_RECHECKS), None, "at most", 0)
    yield Target(ours(Measure.MOVE_RECHECKS), None, "at most", 0)
    yield Target(ours(Measure.APPROVAL), Key(BASELINE, large, Measure.GIT_COMMIT), "within", 10)
    yield growth(Measure.DESK_AFTER_APPROVAL, None)
    yield Target(Key(OURS, real, Measure.CHECK), Key(BASELINE, real, Measure.PYTHON), "within", 25)
    yield Target(Key(OURS, real, Measure.HEAVY_IMPORTS), None, "at most", 0)
    yield Target(ours(Measure.CROWD_IN_REINDEX), ours(Measure.CROWD), "within", 5, p95)
    yield Target(ours(Measure.CROWD_ERRORS), None, "at most", 0)
    yield Target(ours(Measure.IDLE), None, "at most", 0.01)
    yield growth(Measure.COLD_START, 12)
    yield growth(Measure.MEMORY, 3)
    if any(key.tool == OURS_ON_POSTGRES for key in figures):
        yield from (growth(page, None, OURS_ON_POSTGRES) for page in PAGES)
