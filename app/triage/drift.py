"""What has happened to a task's files since anyone vouched for the task."""

from datetime import UTC, datetime, time
from typing import NamedTuple

from app.checks.case import Case
from app.history import Commit
from app.index.snapshot import Snapshot


class Touch(NamedTuple):
    commit: Commit
    paths: list[str]


def commits_since_verified(case: Case, snapshot: Snapshot) -> list[Touch]:
    """Newest first. With no stamp from the gate, the task's review stands in for one."""
    if case.review_day is None:
        return []
    since = case.task.verified_at or datetime.combine(case.review_day, time.max, UTC)
    touches: dict[Commit, list[str]] = {}
    for citation in case.citations:
        for change in snapshot.history.touching(citation.path):
            if change.commit.timestamp > since.timestamp():
                touches.setdefault(change.commit, []).append(citation.path)
    return sorted((Touch(*touch) for touch in touches.items()), key=lambda touch: -touch.commit.timestamp)
