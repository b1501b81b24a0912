"""All that taskmend asks of a forge."""

from datetime import datetime
from typing import NamedTuple, Protocol

from app.errors import ForgeError
from app.forges.sites import Site

OPEN, MERGED, CLOSED = "OPEN", "MERGED", "CLOSED"
MOST_PULL_REQUESTS = 1000
TIMEOUT_SECONDS = 45


class RateLimitError(ForgeError):
    def __init__(self, forge: str, seconds: float = 60) -> None:
        super().__init__(f"{forge} has had too many requests. taskmend waits before it asks again.")
        self.seconds = seconds


class PullRequest(NamedTuple):
    number: int | None
    url: str = ""
    state: str = ""
    """`OPEN`, `MERGED` or `CLOSED`; empty unless the forge said."""
    branch: str = ""
    updated_at: datetime | None = None
    base: str = ""
    merge_commit: str = ""
    is_from_fork: bool = False

    @property
    def label(self) -> str:
        return f"pull request #{self.number}" if self.number else "a pull request"


class Forge(Protocol):
    """One repository on a forge. Every call raises `ForgeError` if the forge refuses or is away."""

    @property
    def name(self) -> str: ...

    @property
    def site(self) -> Site | None:
        """Its pages, which may be known even if it cannot be asked."""

    @property
    def why_unasked(self) -> str | None:
        """If set, it knows of no pull request and opens none."""

    def pull_requests(self, *, only_open: bool = False, most: int = MOST_PULL_REQUESTS) -> list[PullRequest]:
        """The newest first."""

    def pull_request(self, number: int) -> PullRequest | None: ...

    def open(self, base: str, branch: str, title: str, body: str) -> PullRequest | None: ...

    def edit(self, number: int, body: str) -> None: ...

    def close(self, number: int) -> None: ...
