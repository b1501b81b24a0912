"""What only the database knows of work on tasks: reported runs, claims, and waits for a review."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple


class EndedRun(NamedTuple):
    at: datetime
    skill: str
    outcome: str
    cause: str | None
    pull_request: int | None
    source: str


class ReviewWait(NamedTuple):
    """A run has finished the work, so the task is not handed out again."""

    since: datetime
    pull_request: int | None


@dataclass(frozen=True)
class Records:
    """Each is by task id."""

    last_runs: Mapping[str, EndedRun] = field(default_factory=dict)
    claimed_by: Mapping[str, str] = field(default_factory=dict)
    """The agent of each live claim."""
    review_waits: Mapping[str, ReviewWait] = field(default_factory=dict)

    @property
    def in_review(self) -> dict[str, int | None]:
        return {task_id: wait.pull_request for task_id, wait in self.review_waits.items()}
