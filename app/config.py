"""This installation's settings, from `TASKMEND_…` environment variables."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import BadInputError


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TASKMEND_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("taskmend", appauthor=False))
    database_url: str = ""
    """Empty means SQLite in `data_dir`."""
    hook_timeout: float = Field(default=300, gt=0)
    remote_timeout: float = Field(default=120, gt=0)
    fetch_interval: float = Field(default=30, gt=0)


def read_config() -> Config:
    try:
        return Config()
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInputError(f"TASKMEND_{str(first['loc'][0]).upper()}: {first['msg']}.") from None
