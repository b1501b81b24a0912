"""Which forge a remote is on."""

from dataclasses import dataclass

from app.config import Config, read_config
from app.forges.github import GitHub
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
    return forge_for(branch.remote(settings).address(), settings, read_config())


def forge_for(address: str, settings: Settings, config: Config) -> Forge:
    """The forge of the remote at that address. Only the environment can say where the Gitea token goes."""
    site = site_at(address, is_github=settings.github)
    server = str(config.gitea_url or "").rstrip("/")
    if server and (repository := repository_on(server, address)):
        from app.forges.gitea import Gitea  # Its HTTP client is slow to import, and most never need it.

        gitea = Gitea(server, repository, config.gitea_token.get_secret_value())
        return gitea if gitea.token else NoForge(gitea.site, "`TASKMEND_GITEA_TOKEN` is not set.")
    if site and site.kind == "github":
        is_wanted = settings.github or settings.delivery == "pull-request"
        return GitHub(site) if is_wanted else NoForge(site, f"For GitHub, {_FOR_GITHUB}.")
    if settings.github:
        return NoForge(site, "The remote's address is not that of a GitHub repository.")
    if server:
        return NoForge(site, f"The remote is not on {server}, which `TASKMEND_GITEA_URL` names.")
    return NoForge(site, f"For GitHub, {_FOR_GITHUB}. For Gitea or Forgejo, {_FOR_GITEA}.")
