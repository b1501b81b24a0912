"""Gitea and Forgejo, through the API that they share."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import TypeVar

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from app.errors import ForgeError
from app.forges.protocol import (
    CLOSED,
    MERGED,
    MOST_PULL_REQUESTS,
    OPEN,
    TIMEOUT_SECONDS,
    PullRequest,
    RateLimitError,
)
from app.forges.sites import Site

Shape = TypeVar("Shape")
_PAGE_SIZE = 50
"""A server may be set to give fewer."""
_LONGEST_WAIT_SECONDS = 3600


class _End(BaseModel):
    label: str
    """The branch's name. `ref` loses it once the branch is deleted."""
    repo_id: int


class _Listed(BaseModel):
    number: int
    state: str
    merged: bool
    merge_commit_sha: str | None
    updated_at: datetime
    head: _End
    base: _End


class _Refusal(BaseModel):
    message: str


@dataclass(frozen=True)
class Gitea:
    server: str
    """As the operator named it. No request goes anywhere else, as no redirect is followed."""
    repository: str
    """`owner/name`."""
    token: str = field(repr=False)
    name: str = "Gitea"
    why_unasked: None = None

    @property
    def site(self) -> Site:
        return Site("gitea", f"{self.server}/{self.repository}")

    def pull_requests(self, *, only_open: bool = False, most: int = MOST_PULL_REQUESTS) -> list[PullRequest]:
        found: list[PullRequest] = []
        for page in count(1):
            answer = self._ask("GET", f"?state={'open' if only_open else 'all'}&limit={_PAGE_SIZE}&page={page}")
            # Gitea lists one that it cannot load as null.
            listed = _read(list[_Listed | None], answer)
            found += [self._plain(each) for each in listed if each]
            if not listed or len(found) >= most or "next" not in answer.links:
                break
        return found[:most]

    def pull_request(self, number: int) -> PullRequest:
        return self._plain(_read(_Listed, self._ask("GET", f"/{number}")))

    def open(self, base: str, branch: str, title: str, body: str) -> PullRequest:
        return self._plain(_read(_Listed, self._ask("POST", "", base=base, head=branch, title=title, body=body)))

    def edit(self, number: int, body: str) -> None:
        self._ask("PATCH", f"/{number}", body=body)

    def close(self, number: int) -> None:
        self._ask("PATCH", f"/{number}", state="closed")

    def _plain(self, listed: _Listed) -> PullRequest:
        return PullRequest(
            listed.number,
            self.site.pull_request(listed.number),
            MERGED if listed.merged else OPEN if listed.state == "open" else CLOSED,
            listed.head.label,
            listed.updated_at,
            listed.base.label,
            listed.merge_commit_sha or "",
            is_from_fork=listed.head.repo_id != listed.base.repo_id,
        )

    def _ask(self, method: str, rest: str, **body: str) -> httpx2.Response:
        url = f"{self.server}/api/v1/repos/{self.repository}/pulls{rest}"
        headers = {"Authorization": f"token {self.token}"}
        try:
            answer = httpx2.request(method, url, json=body or None, headers=headers, timeout=TIMEOUT_SECONDS)
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise ForgeError(f"{self.server} could not be reached: {error}") from None
        except httpx2.RequestError:
            raise ForgeError(f"{self.server} did not answer.") from None
        if answer.status_code == httpx2.codes.TOO_MANY_REQUESTS:
            wait = answer.headers.get("Retry-After", "")
            raise RateLimitError(self.name, min(int(wait), _LONGEST_WAIT_SECONDS) if wait.isdecimal() else 60)
        if not answer.is_success:
            cause = _cause_of(answer).replace(self.token, "…")
            raise ForgeError(f"{self.server} answered HTTP {answer.status_code}. {cause}".strip())
        return answer


def _cause_of(answer: httpx2.Response) -> str:
    if answer.is_redirect:
        return "The repository or the server has moved, and the token follows no redirect."
    if answer.status_code == httpx2.codes.UNAUTHORIZED:
        return "It does not accept TASKMEND_GITEA_TOKEN."
    try:
        return _Refusal.model_validate_json(answer.content).message[:500]
    except ValidationError:
        return ""


def _read(shape: type[Shape], answer: httpx2.Response) -> Shape:
    try:
        return TypeAdapter(shape).validate_json(answer.content)
    except ValidationError:
        raise ForgeError("Gitea gave an answer that taskmend cannot read. Check TASKMEND_GITEA_URL.") from None
