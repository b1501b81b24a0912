"""Which of git's evidence does not count: what people have overruled, and what runs left that did not succeed."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import exists, func, or_, select
from sqlalchemy.orm import Session

from app.db.decision_rows import RunRow
from app.db.dispatch_rows import AttemptRow, ClaimEnding, ClaimRow, DismissalRow
from app.git.branches import branch_name
from app.model.findings import digest
from app.work.work import ELSEWHERE, Dismissed, Work

_HAS_NOT_SUCCEEDED = ~exists().where(
    AttemptRow.project_id == ClaimRow.project_id,
    AttemptRow.identity == ClaimRow.identity,
    AttemptRow.claim_id == ClaimRow.id,
    AttemptRow.outcome == "success",
)


def read_dismissed(session: Session, project_id: int, work: Work) -> Dismissed:
    found: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in session.scalars(select(DismissalRow).filter_by(project_id=project_id)):
        found[row.identity, row.cause].update(row.marks)
    for identity, mark in _left_by_runs(session, project_id, work):
        found[identity, ELSEWHERE].add(mark)
    return {key: frozenset(marks) for key, marks in found.items()}


def digest_of(dismissed: Dismissed) -> str:
    return digest(sorted((key, sorted(marks)) for key, marks in dismissed.items())) if dismissed else ""


def _left_by_runs(session: Session, project_id: int, work: Work) -> Iterator[tuple[str, str]]:
    """What unsuccessful runs left. One that still goes on counts too, so nothing needs indexing when it fails."""
    branches, spans = _branches_of_runs(session, project_id), _spans_of_runs(session, project_id)
    for path, found in work.elsewhere.items() if branches or spans else ():
        identity = work.pasts.of(path).life.identity
        for place in found:
            is_a_runs = not branches.isdisjoint(map(branch_name, place.refs))
            for mark, second in place.signs.items():
                during = (int(start.timestamp()) <= second <= end.timestamp() for start, end in spans[identity])
                if is_a_runs or any(during):
                    yield identity, mark


def _branches_of_runs(session: Session, project_id: int) -> set[str | None]:
    claims = select(ClaimRow.branch).filter_by(project_id=project_id).where(ClaimRow.branch.is_not(None))
    has_failed = dict.fromkeys(session.scalars(claims.where(_HAS_NOT_SUCCEEDED)), True)
    runs = select(RunRow.branch, RunRow.verdict).filter_by(project_id=project_id).where(RunRow.branch.is_not(None))
    for branch, verdict in session.execute(runs.order_by(RunRow.number)):
        has_failed[branch] = verdict["outcome"] != "success"
    return {branch for branch in has_failed if has_failed[branch]}


def _spans_of_runs(session: Session, project_id: int) -> dict[str, list[tuple[datetime, datetime]]]:
    """The times of runs that name no branch, by which their work is known. Giving a claim back is no failure."""
    end = func.coalesce(ClaimRow.ended_at, ClaimRow.expires_at)
    was_kept = or_(ClaimRow.ending.is_(None), ClaimRow.ending != ClaimEnding.RELEASED)
    claims = select(ClaimRow.identity, ClaimRow.claimed_at, end).filter_by(project_id=project_id, branch=None)
    spans = defaultdict(list)
    for identity, began, ended in session.execute(claims.where(was_kept, _HAS_NOT_SUCCEEDED)):
        spans[identity].append((began, ended))
    return spans
