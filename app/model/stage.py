"""Where a task stands, in words that mean the same in every format."""

from enum import StrEnum


class Stage(StrEnum):
    """The values are stored in the index and are part of the API."""

    PLANNING = "planning"
    NEEDS_DEFINITION = "needs-definition"
    READY = "ready"
    IN_PROGRESS = "in-progress"
    CLOSED = "closed"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()
