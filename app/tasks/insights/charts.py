"""Geometry for the charts, in per cent of the plot, so that their text keeps its size at any width."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple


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
