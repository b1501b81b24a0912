"""Which of git's evidence does not count: what people have overruled, and what runs left that did not succeed."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from app.db.plain_sql import Reader, read_json, read_time, rows
from app.git.branches import branch_name
from app.model.findings import digest
from app.work.work import ELSEWHERE, Dismissed, Work

_UNSUCCESSFUL_CLAIMS = """
    claims WHERE project_id = :project AND NOT EXISTS (
        SELECT 1 FROM attempts
        WHERE project_id = claims.project_id AND identity = claims.identity AND claim_id = claims.id
        AND outcome = 'success'
    )
"""


def read_dismissed(reader: Reader, project_id: int, work: Work) -> Dismissed:
    found: dict[tuple[str, str], set[str]] = defaultdict(set)
    dismissals = "SELECT identity, cause, marks FROM dismissals WHERE project_id = :project"
    for identity, cause, marks in rows(reader, dismissals, project=project_id):
        found[identity, cause].update(read_json(marks))
    for identity, mark in _left_by_runs(reader, project_id, work):
        found[identity, ELSEWHERE].add(mark)
    return {key: frozenset(marks) for key, marks in found.items()}


def digest_of(dismissed: Dismissed) -> str:
    return digest(sorted((key, sorted(marks)) for key, marks in dismissed.items())) if dismissed else ""


def _left_by_runs(reader: Reader, project_id: int, work: Work) -> Iterator[tuple[str, str]]:
    """What unsuccessful runs left. One that still goes on counts too, so nothing needs indexing when it fails."""
    branches, spans = _branches_of_runs(reader, project_id), _spans_of_runs(reader, project_id)
    for path, found in work.elsewhere.items() if branches or spans else ():
        identity = work.pasts.of(path).life.identity
        for place in found:
            is_a_runs = not branches.isdisjoint(map(branch_name, place.refs))
            for mark, second in place.signs.items():
                during = (int(start.timestamp()) <= second <= end.timestamp() for start, end in spans[identity])
                if is_a_runs or any(during):
                    yield identity, mark


def _branches_of_runs(reader: Reader, project_id: int) -> set[str | None]:
    claims = f"SELECT branch FROM {_UNSUCCESSFUL_CLAIMS} AND branch IS NOT NULL"
    has_failed = {branch: True for (branch,) in rows(reader, claims, project=project_id)}
    runs = "SELECT branch, verdict FROM runs WHERE project_id = :project AND branch IS NOT NULL ORDER BY number"
    for branch, verdict in rows(reader, runs, project=project_id):
        has_failed[branch] = read_json(verdict)["outcome"] != "success"
    return {branch for branch in has_failed if has_failed[branch]}


def _spans_of_runs(reader: Reader, project_id: int) -> dict[str, list[tuple[datetime, datetime]]]:
    """The times of runs that name no branch, by which their work is known. Giving a claim back is no failure."""
    claims = f"""
        SELECT identity, claimed_at, coalesce(ended_at, expires_at) FROM {_UNSUCCESSFUL_CLAIMS}
        AND branch IS NULL AND coalesce(ending, '') != 'released'
    """
    spans = defaultdict(list)
    for identity, began, ended in rows(reader, claims, project=project_id):
        spans[identity].append((read_time(began), read_time(ended)))
    return spans
