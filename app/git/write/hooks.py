"""A checkout's commit hooks, run one by one. `git commit` would run `post-commit` before the commit has landed."""

import os
import re
import shlex
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

from app.errors import RefusedError
from app.git.command import Finished, Git, GitTimeoutError

BEFORE_COMMIT = ("pre-commit", "prepare-commit-msg", "commit-msg")
AFTER_COMMIT = "post-commit"

_HOOK_RUN_SINCE = (2, 36)
_MOST_OUTPUT = 4000


class Hooks:
    def __init__(self, home: Git, timeout: float, wanted: Collection[str]) -> None:
        self._home = home
        # Asked of the checkout, since a relative core.hooksPath (husky's) would find nothing from our worktree.
        self._folder = home.path("rev-parse", "--path-format=absolute", "--git-path", "hooks")
        self._configured = (home.ask("config", "--get-regexp", r"^hook\..*\.event$") or "").split()
        self._timeout = timeout
        self._wanted = wanted

    def __contains__(self, name: str) -> bool:
        return name in self._wanted and (name in self._configured or os.access(self._folder / name, os.X_OK))

    def run(self, name: str, directory: Path, *arguments: str, env: Mapping[str, str] | None = None) -> None:
        """Refuses, in the hook's words, if it fails."""
        if name not in self:
            return
        git = Git(directory)  # A hook may start a daemon, which must not inherit the write lock.
        if self._git_version >= _HOOK_RUN_SINCE:
            command = ["-c", f"core.hooksPath={self._folder}", "hook", "run", "--ignore-missing", name, "--"]
        else:
            command = ["-c", f"alias.run-hook=!{shlex.quote(str(self._folder / name))}", "run-hook"]
        run_program(f"The {name} hook", git, *command, *arguments, env=env, timeout=self._timeout)

    @cached_property
    def _git_version(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self._home.run("version"))[:2]))


def run_program(
    who: str, git: Git, *arguments: str, timeout: float, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> Finished:
    """A git command that runs a program of the user's: a hook, a filter or the signer. Refuses if it fails."""
    try:
        finished = git.attempt(*arguments, stdin=stdin, env=env, timeout=timeout)
    except GitTimeoutError:
        raise RefusedError(f"{who} was stopped after {timeout:g} s (TASKMEND_HOOK_TIMEOUT).") from None
    if finished.code:
        raise RefusedError(f"{who} failed.\n{finished.errors[-_MOST_OUTPUT:]}".strip())
    return finished
