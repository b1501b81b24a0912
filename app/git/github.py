"""Pull requests, through GitHub's `gh` command."""

import json
import os
import subprocess
from datetime import datetime
from typing import NamedTuple

from app.errors import RefusedError
from app.git.remote import without_credentials

FIELDS = ("number", "url", "state", "headRefName", "updatedAt", "baseRefName", "mergeCommit")
MOST_PULL_REQUESTS = 1000
_TIMEOUT_SECONDS = 45
_FORCED_STYLING = ("CLICOLOR_FORCE", "GH_FORCE_TTY")
"""Either makes gh colour its JSON, whatever `NO_COLOR` says."""


class ForgeError(RefusedError):
    pass


class PullRequest(NamedTuple):
    number: int | None
    url: str = ""
    state: str = ""
    """`OPEN`, `MERGED` or `CLOSED`; empty unless the forge said."""
    branch: str = ""
    updated_at: datetime | None = None
    base: str = ""
    merge_commit: str = ""

    @property
    def label(self) -> str:
        return f"pull request #{self.number}" if self.number else "a pull request"


def list_pull_requests(site: str) -> list[PullRequest]:
    """The newest, in one call."""
    output = _gh("list", f"--repo={site}", "--state=all", f"--limit={MOST_PULL_REQUESTS}", f"--json={','.join(FIELDS)}")
    try:
        return [
            PullRequest(
                each["number"],
                each["url"],
                each["state"],
                each["headRefName"],
                datetime.fromisoformat(each["updatedAt"]),
                each["baseRefName"],
                (each["mergeCommit"] or {}).get("oid", ""),
            )
            for each in json.loads(output)
        ]
    except (ValueError, KeyError, TypeError):
        raise ForgeError("gh gave an answer that taskmend cannot read.") from None


def create_pull_request(site: str, base: str, branch: str, title: str, body: str) -> str:
    return _gh(
        "create", f"--repo={site}", f"--base={base}", f"--head={branch}", f"--title={title}", f"--body={body}"
    ).strip()


def _gh(*arguments: str) -> str:
    env = {name: value for name, value in os.environ.items() if name not in _FORCED_STYLING}
    try:
        finished = subprocess.run(
            ["gh", "pr", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            env={**env, "GH_PROMPT_DISABLED": "1", "GH_NO_UPDATE_NOTIFIER": "1", "NO_COLOR": "1"},
            cwd="/",  # In a checkout, gh would take the branch and the remote from there.
            start_new_session=True,
            check=False,
        )
    except FileNotFoundError:
        raise ForgeError("gh is not installed.") from None
    except subprocess.TimeoutExpired:
        raise ForgeError(f"gh did not answer in {_TIMEOUT_SECONDS} seconds.") from None
    if finished.returncode:
        raise ForgeError(f"gh failed: {without_credentials(' '.join(finished.stderr.split()))[:500]}")
    return finished.stdout
