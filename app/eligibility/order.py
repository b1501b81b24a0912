"""The order in which tasks are offered, and which of them a claim takes."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from app.checks.context import CheckContext
from app.model.locations import parents
from app.model.task import Task

Candidate = TypeVar("Candidate")

_LAST = 10**12 - 1


class Rank(NamedTuple):
    """What a task's own text gives to its place in the order."""

    is_priority: bool
    impact_rank: int
    ordinal: float | None
    created: str


def rank_of(context: CheckContext[Task]) -> Rank:
    task = context.task
    created = task.created_at or (context.written.day.isoformat() if context.written else "")
    return Rank(task.is_priority, task.impact_rank, task.ordinal, created[: len("YYYY-MM-DD HH:MM:SS")])


def order_key(rank: Rank, waiter_count: int, task_id: str) -> str:
    """The key that sorts by priority, then how many tasks wait, then `ordinal`, age, and the id by its numbers."""
    ordinal = _LAST if rank.ordinal is None else min(max(rank.ordinal, 0), _LAST)
    numbers = f"{not rank.is_priority:d}{rank.impact_rank:04}{_LAST - waiter_count}{ordinal:019.6f}"
    # In hexadecimal, so that every database's collation sorts it as Python does.
    return f"{numbers}{rank.created}\t{id_order(task_id)}".encode(errors="replace").hex()


def id_order(task_id: str) -> str:
    """An id that sorts by its numbers: 2 before 10, and 2.1 between them. It is cut to fit a database's index."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), task_id.upper())[:200]


def best_to_claim(
    candidates: Iterable[tuple[Candidate, Sequence[str]]], claimed_changes: Iterable[str], wanted: int
) -> list[Candidate]:
    """The first candidates, each given with the paths that it plans to change.

    One that would change what a claimed task or an earlier choice changes is taken only if no other is left.
    """
    busy = set(claimed_changes)
    above_busy = {folder for path in busy for folder in parents(path)}
    chosen: list[Candidate] = []
    passed_over: list[Candidate] = []
    for candidate, paths in candidates:
        if any(path in above_busy or not busy.isdisjoint((path, *parents(path))) for path in paths):
            passed_over.append(candidate)
            continue
        chosen.append(candidate)
        if len(chosen) >= wanted:
            break
        busy.update(paths)
        above_busy.update(folder for path in paths for folder in parents(path))
    return [*chosen, *passed_over][:wanted]
