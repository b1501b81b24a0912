"""This installation's settings, from `TASKMEND_…` environment variables."""

import re
import shlex
from pathlib import Path

from platformdirs import user_data_path
from pydantic import BaseModel, Field, HttpUrl, SecretStr, ValidationError, field_validator

from app.environment import setting
from app.errors import BadInputError


class Config(BaseModel):
    data_dir: Path = Field(default_factory=lambda: user_data_path("taskmend", appauthor=False))
    database_url: str = ""
    """Empty means SQLite in `data_dir`."""
    repos: SecretStr = SecretStr("")
    """What `serve` serves if it is given no `--repo`. A git URL may hold a password."""
    first_token: SecretStr = SecretStr("")
    first_token_holder: str = ""
    """`Name <address>`."""
    token: SecretStr = SecretStr("")
    """What `run --server` signs in with."""
    hook_timeout: float = Field(default=300, gt=0)
    remote_timeout: float = Field(default=120, gt=0)
    fetch_interval: float = Field(default=30, gt=0)
    notify: SecretStr = SecretStr("")
    """Addresses in apprise's notation, with spaces between them."""
    notify_delay: float = Field(default=5, gt=0, le=3600)
    public_url: HttpUrl | None = None
    """Where people reach the server, for the links in notifications."""
    gitea_url: HttpUrl | None = None
    """The home page of a Gitea or Forgejo server: the only place to which `gitea_token` is sent."""
    gitea_token: SecretStr = SecretStr("")

    @field_validator("gitea_url")
    @classmethod
    def _is_a_home_page(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query or url.fragment):
            raise ValueError("give the server's home page alone, and the token in TASKMEND_GITEA_TOKEN")
        return url

    @field_validator("gitea_token", "token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[!-~]*", text := token.get_secret_value().strip()):
            raise ValueError("a token has no spaces, and only ASCII characters")
        return SecretStr(text)

    @property
    def names_a_database(self) -> bool:
        """Whether one was chosen, as opposed to found in the user's data directory."""
        return bool(self.database_url) or "data_dir" in self.model_fields_set

    def sources(self) -> list[str]:
        """`repos`, split as a shell would, so that a path with a space in it can be quoted."""
        try:
            return shlex.split(self.repos.get_secret_value())
        except ValueError as error:
            raise BadInputError(f"TASKMEND_REPOS: {error}.") from None


def read_config(**instead: object) -> Config:
    try:
        return Config.model_validate({name: text for name in Config.model_fields if (text := setting(name))} | instead)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInputError(f"TASKMEND_{str(first['loc'][0]).upper()}: {first['msg']}.") from None
