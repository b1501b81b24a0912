"""What has happened to a task's files since anyone vouched for the task."""

from datetime import UTC, datetime, time
from typing import NamedTuple

from app.checks.context import CheckContext
from app.model.history import Commit
from app.model.task import Task
from app.snapshot.snapshot import Snapshot


class Touch(NamedTuple):
    commit: Commit
    paths: list[str]


def commits_since_verified(context: CheckContext[Task], snapshot: Snapshot) -> list[Touch]:
    """The commits to the task's cited files since the gate's stamp, or else since its review, newest first."""
    if context.review_day is None:
        return []
    since = context.task.verified_at or datetime.combine(context.review_day, time.max, UTC)
    touches: dict[Commit, list[str]] = {}
    for cited in context.task.cited_paths:
        for change in snapshot.history.touching(cited.path):
            if change.commit.timestamp > since.timestamp():
                touches.setdefault(change.commit, []).append(cited.path)
    return sorted((Touch(*touch) for touch in touches.items()), key=lambda touch: -touch.commit.timestamp)
