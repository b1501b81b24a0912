"""Running git, the same on every machine."""

import os
import subprocess
from pathlib import Path

NAME, EMAIL = "Benchmark", "benchmark@example.com"


def clean_environment(**extra: str) -> dict[str, str]:
    """Without the user's hooks, signing or database, which would change what is measured."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "TASKMEND_"))}
    return {**kept, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", **extra}


def git(repository: Path, *arguments: str) -> str:
    command = ["git", "-C", str(repository), *arguments]
    return subprocess.check_output(command, env=clean_environment(), text=True).strip()


def create_repository(path: Path) -> None:
    path.mkdir(parents=True)
    git(path, "init", "--quiet", "--initial-branch=main")
    git(path, "config", "user.name", NAME)
    git(path, "config", "user.email", EMAIL)
    # Housekeeping in the background would take a core from whatever is being timed.
    git(path, "config", "gc.auto", "0")
    git(path, "config", "maintenance.auto", "false")
