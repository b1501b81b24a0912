"""Every run of an agent, reported or not. The Agents page, Insights and a night's summary all count these."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, func, or_, select, true
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import AttemptRow, ClaimEnding, ClaimRow
from app.model.skills import SkillSet
from app.project.handle import Project
from app.work.verdicts.verdict import SKILLS, concerns_the_task, does_the_work

ATTEMPTS = {
    "success": "succeeded",
    "already-done": "already done",
    "needs-definition": "unclear",
    "flagged": "flagged",
    "blocked": "blocked",
    "failed": "failed",
    "invalid": "gave no verdict",
    "expired": "went silent",
}
"""The kinds of run that count as an attempt at their task, each with the words that follow a number of them."""
OTHER_RUNS = {
    "drafted": "drafted",
    "unavailable": "unavailable",
    "interrupted": "interrupted",
    "uncounted": "not counted",
}
RUNNING = "running"
KINDS = {RUNNING: "running", **ATTEMPTS, **OTHER_RUNS}
ALL_TIME = datetime(1970, 1, 1, tzinfo=UTC)

_LONGEST_NIGHT = timedelta(hours=24)
_LONGEST_LULL = timedelta(hours=6)
"""A shorter pause does not end a night, as a usage limit takes up to five hours to pass."""
_CLAIM_END = func.coalesce(ClaimRow.ended_at, ClaimRow.expires_at)


@dataclass(frozen=True)
class PastRun:
    task: str
    agent: str
    outcome: str
    kind: str
    """One of `KINDS`: the outcome if the run was an attempt at its task, or else why it was not."""
    cause: str
    began: datetime
    ended: datetime
    """When it ended, or the present if it is still running."""
    run: str | None = None
    """The id of its report. None if nothing was reported."""
    claim: str | None = None
    branch: str | None = None
    cost: float | None = None
    tokens: int | None = None

    @property
    def seconds(self) -> float:
        return (self.ended - self.began).total_seconds()


@dataclass(frozen=True)
class Tally:
    counts: dict[str, int]
    """The number of runs of each kind that occurs, in the order of `KINDS`."""
    cost: float | None
    tokens: int | None

    @classmethod
    def of(cls, runs: Sequence[PastRun]) -> "Tally":
        counts = Counter(run.kind for run in runs)
        costs = [run.cost for run in runs if run.cost is not None]
        tokens = [run.tokens for run in runs if run.tokens is not None]
        in_order = {kind: counts[kind] for kind in KINDS if kind in counts}
        return cls(in_order, sum(costs) if costs else None, sum(tokens) if tokens else None)


def past_runs(
    session: Session, project: Project, since: datetime = ALL_TIME, *, identity: str = "", night: str = ""
) -> list[PastRun]:
    """The runs that have ended since then or still go on, newest first, perhaps of one task or one night."""

    def ours(table: type[RunRow | ClaimRow | AttemptRow]) -> ColumnElement[bool]:
        return (table.project_id == project.id) & (table.identity == identity if identity else true())

    of_night = ClaimRow.night == night if night else true()
    counted = set(session.scalars(select(AttemptRow.claim_id).where(ours(AttemptRow))))
    own = project.state.head.settings.skills
    found = [
        *_reported(session, ours(RunRow) & of_night & (RunRow.reported_at >= since), counted, own),
        *_unreported(session, ours(ClaimRow) & of_night & (since <= _CLAIM_END), counted),
    ]
    if not night:
        flags = select(AttemptRow).filter_by(claim_id=None, outcome="flagged").where(AttemptRow.at >= since)
        rows = session.scalars(flags.where(ours(AttemptRow)))
        found += (PastRun(row.task_id, "an agent", "flagged", "flagged", row.cause, row.at, row.at) for row in rows)
    return sorted(found, key=lambda run: run.began, reverse=True)


def last_night(session: Session, project: Project) -> list[PastRun]:
    """The latest stretch of runs with no long lull in it, whichever runners or scripts made them."""
    ends = (
        select(func.max(RunRow.reported_at)).filter_by(project_id=project.id),
        select(func.max(AttemptRow.at)).filter_by(project_id=project.id, claim_id=None),
        select(func.max(_CLAIM_END)).where(ClaimRow.project_id == project.id, _is_unreported()),
    )
    latest = min(max(filter(None, map(session.scalar, ends)), default=now()), now())
    runs = past_runs(session, project, latest - _LONGEST_NIGHT)
    by_end = sorted(runs, key=lambda run: run.ended, reverse=True)
    start = by_end[0].ended if by_end else latest
    for run in by_end:
        if run.ended >= start - _LONGEST_LULL:
            start = min(start, run.began)
    return [run for run in runs if run.began >= start]


def _reported(
    session: Session, chosen: ColumnElement[bool], counted: set[str | None], own: SkillSet
) -> Iterator[PastRun]:
    query = select(RunRow, ClaimRow).outerjoin(ClaimRow, ClaimRow.id == RunRow.claim_id).where(chosen)
    for row, claim in session.execute(query.order_by(RunRow.number.desc())).yield_per(500):
        verdict, kind = row.verdict, _kind_of(row, claim, counted, own)
        outcome = kind if kind in ("interrupted", "drafted") else verdict["outcome"]
        pull_request = f"Its work is in pull request #{verdict['pull_request']}." if verdict["pull_request"] else ""
        cause = verdict["cause"] or next(iter(verdict["problems"]), pull_request)
        agent = row.agent or (row.reported_by or "an agent").partition(" <")[0]
        facts = row.id, row.claim_id, row.branch, row.cost, row.tokens
        began, ended = _span_of(row, claim)
        yield PastRun(row.task_id, agent, outcome, kind, cause, began, ended, *facts)


def _kind_of(row: RunRow, claim: ClaimRow | None, counted: set[str | None], own: SkillSet) -> str:
    outcome: str = row.verdict["outcome"]
    if row.interrupted or outcome == "unavailable":
        return "interrupted" if row.interrupted else outcome
    if claim and claim.is_for_draft and outcome == "success":
        return "drafted"
    only_passed = outcome == "success" and row.skill in (*own.names, *SKILLS) and not does_the_work(row.skill, own)
    is_excused = claim and claim.id not in counted
    return (
        "uncounted"
        if only_passed or is_excused or not concerns_the_task(row.skill, row.verdict["marker"], own)
        else outcome
    )


def _span_of(row: RunRow, claim: ClaimRow | None) -> tuple[datetime, datetime]:
    length = timedelta(seconds=row.seconds or 0)
    if claim is None:
        return row.reported_at - length, row.reported_at
    # What a killed runner left is reported when it next starts, which may be long afterwards.
    last_seen = claim.ended_at if row.interrupted and claim.ended_at else row.reported_at
    return claim.claimed_at, min(claim.claimed_at + length, row.reported_at) if length else last_seen


def _is_unreported() -> ColumnElement[bool]:
    """A condition for the claims that count as runs which nobody reported. One that was only released does not."""
    return or_(ClaimRow.ending.is_(None), ClaimRow.ending.in_((ClaimEnding.EXPIRED, ClaimEnding.FLAGGED)))


def _unreported(session: Session, chosen: ColumnElement[bool], counted: set[str | None]) -> Iterator[PastRun]:
    query = select(ClaimRow, AttemptRow.cause).outerjoin(AttemptRow, AttemptRow.claim_id == ClaimRow.id)
    for claim, cause in dict(session.execute(query.where(chosen, _is_unreported())).all()).items():
        outcome = claim.ending or (ClaimEnding.EXPIRED if claim.has_expired else RUNNING)
        kind = "uncounted" if claim.ending and claim.id not in counted else outcome
        why = "Its claim expired, with no heartbeat and no report." if outcome == ClaimEnding.EXPIRED else cause or ""
        span = claim.claimed_at, claim.ended_at or min(claim.expires_at, now())
        yield PastRun(claim.task_id, claim.agent, outcome, kind, why, *span, claim=claim.id, branch=claim.branch)
