"""No forge to ask. Branches go to any git remote, and people open the pull requests."""

from dataclasses import dataclass

from app.forges.protocol import MOST_PULL_REQUESTS, PullRequest
from app.forges.sites import Site


@dataclass(frozen=True)
class NoForge:
    site: Site | None
    why_unasked: str
    name: str = "The forge"

    def pull_requests(self, *, only_open: bool = False, most: int = MOST_PULL_REQUESTS) -> list[PullRequest]:
        return []

    def pull_request(self, number: int) -> None:
        return None

    def open(self, base: str, branch: str, title: str, body: str) -> None:
        return None

    def edit(self, number: int, body: str) -> None:
        return None

    def close(self, number: int) -> None:
        return None
