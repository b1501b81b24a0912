"""GitHub, through its `gh` command, which holds the credentials."""

import os
import re
import subprocess
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from app.environment import ENTERPRISE_TOKENS, GITHUB_TOKENS, child_environment, redacted
from app.errors import ForgeError
from app.forges.protocol import MOST_PULL_REQUESTS, OPEN, TIMEOUT_SECONDS, PullRequest, RateLimitError
from app.forges.sites import Site, site_at
from app.git.remote import without_credentials

_FIELDS = "--json=number,url,state,headRefName,updatedAt,baseRefName,mergeCommit,isCrossRepository"
_FORCED_STYLING = ("CLICOLOR_FORCE", "GH_FORCE_TTY")
"""Either makes gh colour its JSON, whatever `NO_COLOR` says."""
_UNREADABLE = "gh gave an answer that taskmend cannot read."


class _Listed(BaseModel):
    number: int
    url: str
    state: str
    branch: str = Field(alias="headRefName")
    updated_at: datetime = Field(alias="updatedAt")
    base: str = Field(alias="baseRefName")
    merge: dict[str, str] | None = Field(alias="mergeCommit")
    is_from_fork: bool = Field(False, alias="isCrossRepository")

    def plain(self) -> PullRequest:
        return PullRequest(**self.model_dump(exclude={"merge"}), merge_commit=(self.merge or {}).get("oid", ""))


@dataclass(frozen=True)
class GitHub:
    site: Site
    name: str = "GitHub"
    why_unasked: None = None

    def pull_requests(self, *, only_open: bool = False, most: int = MOST_PULL_REQUESTS) -> list[PullRequest]:
        return _read(self._pr("list", f"--state={'open' if only_open else 'all'}", f"--limit={most}", _FIELDS))

    def pull_request(self, number: int) -> PullRequest:
        return _read(f"[{self._pr('view', str(number), _FIELDS)}]")[0]

    def open(self, base: str, branch: str, title: str, body: str) -> PullRequest:
        said = self._pr("create", f"--base={base}", f"--head={branch}", f"--title={title}", "--body-file=-", stdin=body)
        if not (url := re.search(r"https?://\S+/pull/(\d+)", said)):
            raise ForgeError(_UNREADABLE)
        return PullRequest(int(url[1]), url[0], OPEN, branch, base=base)

    def edit(self, number: int, body: str) -> None:
        self._patch(number, "body", body)

    def close(self, number: int) -> None:
        self._patch(number, "state", "closed")

    def _patch(self, number: int, key: str, value: str) -> None:
        """Set one field through the API. `gh pr edit` needs a wider token, as it reads projects too."""
        address = urlsplit(self.site.url)
        # With `--input`, gh cannot send the body again when a renamed repository redirects it.
        options = (f"--hostname={address.netloc}", "--method=PATCH", f"--field={key}=@-")
        self._gh("api", *options, f"repos{address.path}/pulls/{number}", stdin=value)

    def _pr(self, command: str, *arguments: str, stdin: str = "") -> str:
        return self._gh("pr", command, f"--repo={self.site.url}", *arguments, stdin=stdin)

    def _gh(self, *arguments: str, stdin: str) -> str:
        # gh sends an enterprise token to any host but github.com.
        env = child_environment((*GITHUB_TOKENS, *(ENTERPRISE_TOKENS if self._is_operators_host() else ())))
        env = {name: value for name, value in env.items() if name not in _FORCED_STYLING}
        try:
            finished = subprocess.run(
                ["gh", *arguments],
                input=stdin,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
                env={**env, "GH_PROMPT_DISABLED": "1", "GH_NO_UPDATE_NOTIFIER": "1", "NO_COLOR": "1"},
                cwd="/",  # In a checkout, gh would take the branch and the remote from there.
                start_new_session=True,
                check=False,
            )
        except FileNotFoundError:
            raise ForgeError("gh is not installed.") from None
        except subprocess.TimeoutExpired:
            raise ForgeError(f"gh did not answer in {TIMEOUT_SECONDS} seconds.") from None
        if finished.returncode and "rate limit" in finished.stderr.lower():
            raise RateLimitError(self.name)
        if finished.returncode:
            raise ForgeError(f"gh failed: {redacted(without_credentials(' '.join(finished.stderr.split())))[:500]}")
        return finished.stdout

    def _is_operators_host(self) -> bool:
        """Whether the host may get an enterprise token. `github = true` does not count, as any commit can set it."""
        if named := os.environ.get("GH_HOST"):
            return named.lower() == urlsplit(self.site.url).netloc
        return site_at(self.site.url) is not None


def _read(listing: str) -> list[PullRequest]:
    try:
        return [each.plain() for each in TypeAdapter(list[_Listed]).validate_json(listing)]
    except ValidationError:
        raise ForgeError(_UNREADABLE) from None
