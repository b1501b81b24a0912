"""What only the database knows of work on tasks: reported runs, claims, and waits for a review."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from app.work.task_facts import ReviewWait


class EndedRun(NamedTuple):
    at: datetime
    skill: str
    outcome: str
    cause: str | None
    pull_request: int | None
    source: str


@dataclass(frozen=True)
class Records:
    """The runs, claims and waits for review, each by task id."""

    last_runs: Mapping[str, EndedRun] = field(default_factory=dict)
    claimed_by: Mapping[str, str] = field(default_factory=dict)
    """The agent of each live claim."""
    review_waits: Mapping[str, ReviewWait] = field(default_factory=dict)
    claims_ended: Mapping[str, datetime] = field(default_factory=dict)
    """When the last claim on a task in progress ended, or will unless it is renewed."""
