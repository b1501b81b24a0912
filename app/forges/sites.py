"""From a remote's address to pages on its forge. A forge that we do not know gets no link."""

import re
from typing import Literal, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from app.text import inert

Kind = Literal["github", "gitlab", "gitea", "bitbucket"]

_PATH = r"(?P<path>[\w.~-]+/[\w./~-]+?)(?:\.git)?/?"
_URL = re.compile(rf"(?P<scheme>[a-z+]+)://(?:[^/@]+@)?(?P<host>[\w.-]+)(?P<port>:\d+)?/{_PATH}", re.IGNORECASE)
_SCP = re.compile(rf"(?:[^/@]+@)?(?P<host>[\w.-]+):/?{_PATH}")
# A forge's second SSH host, or an alias such as `github.com-work`, which picks a key in `~/.ssh/config`.
_SSH_NAME = re.compile(r"(?:(?:alt)?ssh\.)?((?:github|gitlab)\.com|(?:bitbucket|codeberg)\.org)(?:[-_].*|\.\w+)?")
_WEB_NAME = re.compile(r"[a-z0-9-]+(?:\.[a-z0-9-]+)*\.(?:[a-z]+|xn--\w+|\d+)")
_KINDS: dict[Kind, str] = {
    "github": r"(?:^|\.)github\.|\.ghe\.com$",
    "gitlab": r"(?:^|\.)gitlab\.",
    "gitea": r"(?:^|\.)(?:gitea|forgejo)\.|^codeberg\.org$",
    "bitbucket": r"^bitbucket\.org$",
}
_WEB_PORTS = {"http": 80, "https": 443}
_PULL_REQUESTS = {"github": "pull", "gitlab": "-/merge_requests", "gitea": "pulls", "bitbucket": "pull-requests"}


class Site(NamedTuple):
    """A repository's home page."""

    kind: Kind
    url: str

    def pull_request(self, number: int) -> str:
        return f"{self.url}/{_PULL_REQUESTS[self.kind]}/{number}"

    def new_pull_request(self, base: str, branch: str, title: str, body: str) -> str:
        """The forge's form, filled in as far as it allows."""
        title = inert(title)
        if self.kind == "bitbucket":
            return f"{self.url}/pull-requests/new?{urlencode({'source': branch, 'dest': base})}"
        if self.kind == "gitlab":
            fields = {"source_branch": branch, "target_branch": base, "title": title, "description": body}
            query = {f"merge_request[{name}]": value for name, value in fields.items()}
            return f"{self.url}/-/merge_requests/new?{urlencode(query)}"
        query = {"expand": "1", "title": title, "body": body}
        return f"{self.url}/compare/{quote(base)}...{quote(branch)}?{urlencode(query)}"


def site_at(address: str, *, is_github: bool = False) -> Site | None:
    """The home page of the remote at that address. With `is_github`, a host that we do not know counts as GitHub."""
    match = _URL.fullmatch(address) or _SCP.fullmatch(address)
    if match is None:
        return None
    host, scheme = match["host"].lower(), match.groupdict().get("scheme", "ssh").lower()
    if scheme in _WEB_PORTS:
        root = f"{scheme}://{host}{match['port'] or ''}"
    else:  # The port is that of SSH, and says nothing of the web server's.
        host = known[1] if (known := _SSH_NAME.fullmatch(host)) else host
        if not _WEB_NAME.fullmatch(host):
            return None
        root = f"https://{host}"
    fallback: Kind | None = "github" if is_github else None
    kind = next((kind for kind, pattern in _KINDS.items() if re.search(pattern, host)), fallback)
    return Site(kind, f"{root}/{match['path']}") if kind else None


def repository_on(server: str, address: str) -> str | None:
    """`owner/name`, if the remote's address is on the server that has this home page."""
    match, home = _URL.fullmatch(address) or _SCP.fullmatch(address), urlsplit(server)
    if match is None or match["host"].lower() != home.hostname:
        return None
    path = match["path"]
    if (scheme := match.groupdict().get("scheme", "ssh").lower()) in _WEB_PORTS:
        port = int(match["port"][1:]) if match["port"] else _WEB_PORTS[scheme]
        if port != (home.port or _WEB_PORTS[home.scheme]) or not f"/{path}".startswith(f"{home.path}/"):
            return None
        path = path[len(home.path) :]
    return path if path.count("/") == 1 and ".." not in path.split("/") else None
