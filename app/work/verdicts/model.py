"""What a run's output is judged to say."""

import re
from dataclasses import dataclass, field

from app.model.skills import Outcome

_PULL_REQUEST = re.compile(r"/(?:pulls?|merge_requests|pull-requests)/([0-9]{1,9})(?![^/?#])")


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    problems: list[str] = field(default_factory=list)
    """What is wrong with the report. One that states its failure properly has none."""
    unverified: list[str] = field(default_factory=list)
    """Claims that text alone cannot prove."""
    marker: str | None = None
    cause: str | None = None
    """Why the run did not succeed, in one sentence, if the output says."""
    pull_request: int | None = None
    task: str | None = None
    resets_at: str | None = None
    """When a usage limit passes, in ISO 8601, if the output says."""


def pull_request_in(url: str) -> int | None:
    match = _PULL_REQUEST.search(url)
    return int(match[1]) if match else None
