"""Geometry for the charts and the timeline of runs, in per cent of the plot, so that text keeps its size."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from app.tasks.run_history import PastRun

MOST_BARS = 600
_NARROWEST_BAR = 0.6
_MOST_TICKS = 5
_STEPS = (
    *(timedelta(seconds=count) for count in (1, 5, 15, 30)),
    *(timedelta(minutes=count) for count in (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)),
    *(timedelta(days=count) for count in (1, 2, 7, 14, 30, 90, 365)),
)
_SPELLINGS = ((timedelta(seconds=30), "%H:%M:%S"), (timedelta(hours=3), "%H:%M"), (timedelta(hours=12), "%a %Hh"))
"""How to write a time, by the longest step between two."""


class Band(NamedTuple):
    series: str
    points: str


class Segment(NamedTuple):
    series: str
    value: int
    start: float
    width: float


def round_top(highest: int) -> int:
    """The least multiple of four times a round number that holds the highest value."""
    magnitude: int = 10 ** max(0, math.floor(math.log10(max(highest, 1) / 4)))
    return next(4 * step * magnitude for step in (1, 2, 3, 4, 5, 8, 10) if 4 * step * magnitude >= highest)


def stacked_bands(columns: Sequence[Mapping[str, int]], order: Sequence[str], top: int) -> list[Band]:
    columns = list(columns) * 2 if len(columns) == 1 else columns
    xs = [100 * index / (len(columns) - 1) for index in range(len(columns))]
    floor = [0] * len(columns)
    bands = []
    for series in order:
        ceiling = [below + column[series] for below, column in zip(floor, columns, strict=True)]
        outline = (*zip(xs, ceiling, strict=True), *reversed(list(zip(xs, floor, strict=True))))
        bands.append(Band(series, " ".join(f"{x:.2f},{100 - 100 * y / top:.2f}" for x, y in outline)))
        floor = ceiling
    return bands


def stacked_bar(values: Mapping[str, int], widest: int) -> list[Segment]:
    segments: list[Segment] = []
    start = 0.0
    for series, value in values.items():
        if value:
            segments.append(Segment(series, value, round(start, 2), round(100 * value / widest, 2)))
            start += 100 * value / widest
    return segments


class Bar(NamedTuple):
    run: PastRun
    start: float
    width: float


class Timeline(NamedTuple):
    lanes: dict[str, list[Bar]]
    """By agent."""
    ticks: dict[float, str]
    """By place, a round time."""


def timeline_of(runs: Sequence[PastRun]) -> Timeline:
    """Lay out the first `MOST_BARS` runs, of which there must be at least one. Times are in the server's zone."""
    runs = runs[:MOST_BARS]
    first = min(run.began for run in runs)
    length = max(max(run.ended for run in runs) - first, _STEPS[0])

    def place(moment: datetime) -> float:
        return round(100 * (moment - first) / length, 2)

    lanes: dict[str, list[Bar]] = {}
    for run in sorted(runs, key=lambda run: (run.agent, run.began)):
        start = min(place(run.began), 100 - _NARROWEST_BAR)
        lanes.setdefault(run.agent, []).append(Bar(run, start, round(max(place(run.ended) - start, _NARROWEST_BAR), 2)))
    step = next((step for step in _STEPS if length / step <= _MOST_TICKS), length / _MOST_TICKS)
    midnight = first.astimezone().replace(hour=0, minute=0, second=0, microsecond=0)
    moments = (midnight + step * ((first - midnight) // step + count) for count in range(1, _MOST_TICKS + 1))
    spelling = next((spelling for longest, spelling in _SPELLINGS if step <= longest), "%d %b")
    # A label at the very edge would be cut through.
    return Timeline(lanes, {place(each): format(each, spelling) for each in moments if 5 <= place(each) <= 95})
