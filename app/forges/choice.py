"""Which forge a remote is on. A forge's libraries are slow to import, so each is imported when it is needed."""

from dataclasses import dataclass

from app.environment import setting
from app.forges.protocol import MOST_PULL_REQUESTS, Forge, PullRequest
from app.forges.sites import Site, repository_on, site_at
from app.settings import Settings
from app.snapshot.branch import Branch

_FOR_GITHUB = "set `github = true` in `taskmend.toml` to ask through `gh`"
_FOR_GITEA = "set `TASKMEND_GITEA_URL` and `TASKMEND_GITEA_TOKEN`"


@dataclass(frozen=True)
class NoForge:
    """No forge to ask. Branches go to any git remote, and people open the pull requests."""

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


def forge_of(branch: Branch, settings: Settings) -> Forge:
    return forge_for(branch.remote(settings).address(), settings, *_gitea_settings())


def _gitea_settings() -> tuple[str, str]:
    if not setting("gitea_url"):
        return "", ""
    from app.config import read_config

    config = read_config()
    return str(config.gitea_url), config.gitea_token.get_secret_value()


def forge_for(address: str, settings: Settings, server: str = "", token: str = "") -> Forge:
    """The forge of the remote at that address. `server` is the one Gitea that may be sent the `token`."""
    site, server = site_at(address, is_github=settings.github), server.rstrip("/")
    if server and (repository := repository_on(server, address)):
        from app.forges.gitea import Gitea

        gitea = Gitea(server, repository, token)
        return gitea if gitea.token else NoForge(gitea.site, "`TASKMEND_GITEA_TOKEN` is not set.")
    if site and site.kind == "github":
        if not (settings.github or settings.delivery == "pull-request"):
            return NoForge(site, f"For GitHub, {_FOR_GITHUB}.")
        from app.forges.github import GitHub

        return GitHub(site)
    if settings.github:
        return NoForge(site, "The remote's address is not that of a GitHub repository.")
    if server:
        return NoForge(site, f"The remote is not on {server}, which `TASKMEND_GITEA_URL` names.")
    return NoForge(site, f"For GitHub, {_FOR_GITHUB}. For Gitea or Forgejo, {_FOR_GITEA}.")
