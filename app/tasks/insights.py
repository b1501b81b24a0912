"""The figures on the Insights page, from git history and from decisions."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app import trailers
from app.access.callers import Caller, Role
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.dispatch_rows import HoldKind, HoldRow
from app.db.index_rows import StatusIntervalRow, TaskRow
from app.errors import BadInputError
from app.model.stage import Stage
from app.project.handle import Project
from app.proposals.policy import committed_fixes
from app.proposals.states import REJECTED, UNDONE
from app.settings import AUTO_CLASSES
from app.snapshot.snapshot import Snapshot
from app.tasks.run_history import ALL_TIME, ATTEMPTS, OTHER_RUNS, Tally, past_runs
from app.trailers import FIX

MOST_DAYS = 3660
MOST_POINTS = 60
_HOUR, _DAY = 3600, 86400
BUCKETS = {
    "Under 1 hour": _HOUR,
    "1 to 6 hours": 6 * _HOUR,
    "6 to 24 hours": _DAY,
    "1 to 7 days": 7 * _DAY,
    "Over 7 days": math.inf,
}
TIMED_STAGES = ("needs-definition", "in-progress")

StatusInterval = tuple[int, str, int, int | None]
"""A task's row, a stage, and when the task entered and left it."""


class Period(NamedTuple):
    first: date
    last: date

    @classmethod
    def of_last(cls, days: int) -> "Period | None":
        """The period of so many days that ends today. For 0 it is None, which means all time."""
        if not 0 <= days <= MOST_DAYS:
            raise BadInputError(f"A period has from 1 to {MOST_DAYS:,} days, or 0 for all time.")
        today = now().date()
        return cls(today - timedelta(days=days - 1), today) if days else None

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first, time(), UTC)


@dataclass(frozen=True)
class StagesOn:
    day: date
    counts: dict[str, int]


@dataclass(frozen=True)
class TimeInStage:
    stage: str
    finished: int
    still_there: int
    median_hours: float | None
    longest_hours: float | None
    buckets: dict[str, int]


@dataclass
class FixRecord:
    rule: str
    approved: int = 0
    """How many a person approved, and nobody undid."""
    unattended: int = 0
    rejected: int = 0
    undone: int = 0


@dataclass(frozen=True)
class RunRecord:
    dispatched: int
    """The attempts that have ended. A claim that was only released is not an attempt."""
    needs_definition: int
    """The attempts that ended as `needs-definition`, or with an agent's flag."""
    outcomes: dict[str, int]
    others: dict[str, int]
    """By kind, the runs that were no attempt at their task."""
    cost: float | None
    """The cost that the runs reported, in US dollars."""


@dataclass(frozen=True)
class Insights:
    stages: list[StagesOn]
    time_in_stage: list[TimeInStage]
    fixes: list[FixRecord]
    runs: RunRecord
    time_held: TimeInStage
    """How long tasks were held for a person."""


def get_insights(caller: Caller, session: Session, project: Project, days: int = 0) -> Insights:
    """The figures for the last so many days, including today. With 0, they cover all time."""
    caller.require(Role.READ)
    period = Period.of_last(days)
    return project.remembered(
        "insights", (period, project.row(session).revision), lambda: _insights_of(project, period)
    )


def _insights_of(project: Project, period: Period | None) -> Insights:
    """The figures for a period. They read no clock, so they stay right until the project's revision changes."""
    since = period.start if period else ALL_TIME
    with project.database.reading() as session:
        columns = select(
            StatusIntervalRow.task, StatusIntervalRow.status, StatusIntervalRow.began, StatusIntervalRow.ended
        ).join(TaskRow)
        rows = session.execute(
            columns.where(TaskRow.project_id == project.id).order_by(StatusIntervalRow.task, StatusIntervalRow.position)
        )
        stage_of = project.format.stage_of
        intervals = _by_stage([(task, stage_of(status), began, ended) for task, status, began, ended in rows])
        rejected = select(ProposalRow.classes).filter_by(project_id=project.id, kind=FIX, state=REJECTED)
        rejections = session.scalars(rejected.where(ProposalRow.decided_at >= since) if period else rejected).all()
        fixes = select(ProposalRow).filter_by(project_id=project.id, kind=FIX)
        merged = session.scalars(fixes.where(ProposalRow.branch.is_not(None), ProposalRow.commit.is_not(None))).all()
        runs, time_held = _runs(session, project, since), _time_in("held", _holds(session, project), since)
    timed = [_time_in(stage, intervals, since) for stage in TIMED_STAGES]
    records = _fix_records(project.state.committed, merged, rejections, since)
    return Insights(_stages_over_time(intervals, period), timed, records, runs, time_held)


def _runs(session: Session, project: Project, since: datetime) -> RunRecord:
    tally = Tally.of(past_runs(session, project, since))
    outcomes, others = ({kind: tally.counts.get(kind, 0) for kind in kinds} for kinds in (ATTEMPTS, OTHER_RUNS))
    unclear = outcomes["needs-definition"] + outcomes["flagged"]
    return RunRecord(sum(outcomes.values()), unclear, outcomes, others, tally.cost)


def _holds(session: Session, project: Project) -> list[StatusInterval]:
    spans = select(HoldRow.id, HoldRow.began_at, HoldRow.ended_at).filter_by(project_id=project.id)
    return [
        (hold, "held", int(began.timestamp()), int(ended.timestamp()) if ended else None)
        for hold, began, ended in session.execute(spans.where(HoldRow.kind != HoldKind.REVIEW))
    ]


def _by_stage(intervals: Sequence[StatusInterval]) -> list[StatusInterval]:
    """Join consecutive intervals of one stage, such as `in-progress` and then `in-progress/blocked`."""
    merged: list[StatusInterval] = []
    for task, stage, began, ended in intervals:
        goes_on = merged and merged[-1][:2] == (task, stage)
        merged.append((task, stage, merged.pop()[2] if goes_on else began, ended))
    return merged


def _day(timestamp: int) -> date:
    return datetime.fromtimestamp(timestamp, UTC).date()


def _stages_over_time(intervals: Sequence[StatusInterval], period: Period | None) -> list[StagesOn]:
    changes: dict[date, Counter[str]] = defaultdict(Counter)
    for _, stage, began, ended in intervals:
        changes[_day(began)][stage] += 1
        if ended is not None:
            changes[_day(ended)][stage] -= 1
    if not changes:
        return []
    first, last = period or (min(changes), max(changes))
    step = (last - first).days // MOST_POINTS + 1
    pending = sorted(changes, reverse=True)
    counts: Counter[str] = Counter()
    points = []
    for day in (last - timedelta(days=back) for back in reversed(range(0, (last - first).days + 1, step))):
        while pending and pending[-1] <= day:
            counts.update(changes[pending.pop()])
        points.append(StagesOn(day, {stage: counts[stage] for stage in Stage}))
    return points


def _time_in(stage: str, intervals: Sequence[StatusInterval], since: datetime) -> TimeInStage:
    """How long tasks stay in a stage, counting the stays that ended since then or still go on."""
    start = since.timestamp()
    ours = [
        (began, ended) for _, each, began, ended in intervals if each == stage and (ended is None or ended >= start)
    ]
    seconds = [ended - began for began, ended in ours if ended is not None]
    buckets = Counter(next(name for name, limit in BUCKETS.items() if each < limit) for each in seconds)
    median, longest = (round(figure(seconds) / _HOUR, 2) if seconds else None for figure in (statistics.median, max))
    return TimeInStage(stage, len(seconds), len(ours) - len(seconds), median, longest, {n: buckets[n] for n in BUCKETS})


def _fix_records(
    snapshot: Snapshot, merged: Sequence[ProposalRow], rejections: Sequence[list[str]], since: datetime
) -> list[FixRecord]:
    """Each class's record of fixes, from git, and from the database for rejections and merges that lost trailers."""
    fixes = [(row.subject, row.decided_by, row.state == UNDONE) for row in merged if (row.decided_at or since) >= since]
    known = {row.id for row in merged}
    for commit, is_undone in committed_fixes(snapshot.history):
        if commit.trailer(trailers.PROPOSAL) not in known and commit.moment >= since:
            fixes.append((commit.subject, commit.trailer(trailers.APPROVER), is_undone))
    records = {rule.name: FixRecord(rule.name) for rule in snapshot.format.rules if rule.name in AUTO_CLASSES.values()}
    for subject, approver, is_undone in fixes:
        for rule in subject.partition("auto-fix ")[2].partition(" ")[0].split(","):
            record = records.setdefault(rule, FixRecord(rule))
            is_unattended = approver == trailers.NOBODY
            record.undone += is_undone
            record.unattended += is_unattended and not is_undone
            record.approved += not is_unattended and not is_undone
    for rule in (rule for rules in rejections for rule in rules):
        records.setdefault(rule, FixRecord(rule)).rejected += 1
    return [records[rule] for rule in sorted(records) if rule]
