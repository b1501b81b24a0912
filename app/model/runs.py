"""What is known of agents' runs, in any format."""

from datetime import datetime
from typing import NamedTuple


class LogEvent(NamedTuple):
    """A line of an orchestrator's log."""

    at: datetime
    kind: str
    skill: str | None
    slug: str | None
    fields: dict[str, str]
    line: str


class UnreadRun(NamedTuple):
    """A run whose verdict its orchestrator could not read."""

    at: datetime
    task: str
    skill: str
    last_line: str
