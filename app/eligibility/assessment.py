"""What a task's text and its checks say about starting it. This is the costly part, so the index stores it."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from app.checks.copies import finished_original
from app.checks.gate import Verdict, suggestions_after, verdict_of
from app.checks.report import summary
from app.checks.result import CheckResult
from app.eligibility.order import Rank, rank_of
from app.model.parking import AgentRules
from app.model.task import TaskCard


class Assessment(NamedTuple):
    verdict: Verdict
    faults: str
    """A summary of the blocking findings, or empty."""
    parked_by: str
    """What in its front matter keeps it from agents, as a clause, or empty."""
    parking_setting: str
    """The setting that makes it so, such as `agents.skip`. Empty if the format does."""
    copy_of: str
    """The path of the finished task of which it is a leftover copy, or empty."""
    is_empty: bool
    """Whether it has a title and nothing else, in a project that keeps such tasks from agents."""
    awaited_plans: tuple[str, ...]
    """The paths of the open decisions, milestones and the like that it depends on."""
    planned_changes: tuple[str, ...]
    rank: Rank
    mended: TaskCard | None
    """Its card once its faults are mended, each in the way that is offered first. None if that changes nothing."""


def assess(result: CheckResult, rules: AgentRules) -> Assessment:
    """Assess a checked task. `result` is that of `examine`, with the safe fixes."""
    task, verdict, mended = result.task, verdict_of(result), _once_mended(result)
    is_settled = task.is_closed or task.parked_by
    parking = None if is_settled else rules.parking(task.frontmatter, task.unmasked, result.repo.uses_ready_label)
    original = finished_original(result.repo, result.original)
    return Assessment(
        verdict,
        "" if verdict == "ready" else summary(result),
        parking.clause if parking else task.parked_by,
        f"agents.{parking.setting}" if parking else "",
        original.path if original else "",
        not (task.is_closed or rules.allow_empty) and task.is_empty,
        () if task.is_closed else tuple(result.repo.format.awaited_plans(result.context)),
        () if task.is_closed else task.planned_changes,
        rank_of(result.context),
        None if mended == result.original.card else mended,
    )


def load_assessment(stored: Any) -> Assessment:
    return _loader()(stored)


@cache
def _loader() -> Callable[[Any], Assessment]:
    from pydantic import TypeAdapter  # It is slow to import, and only a database needs it.

    return TypeAdapter(Assessment).validate_python


def _once_mended(result: CheckResult) -> TaskCard:
    if any(reported.finding.fixes for reported in result.open_findings):
        result = suggestions_after(result)
    card = result.task.card
    return card._replace(stage=result.repo.format.stage_once_mended(result.context)) if result.open_findings else card
