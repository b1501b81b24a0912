"""Laying runs out along a line of time, in percent of its width. Times are shown in the server's zone."""

from collections.abc import Sequence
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
    """Lay out the first `MOST_BARS` runs. There must be at least one."""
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
