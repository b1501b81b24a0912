"""Running git."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from app.errors import TaskmendError

# Set inside a hook, these would point every command at the caller's repository and index.
_REPOSITORY_VARIABLES = {
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_NAMESPACE",
    "GIT_PREFIX",
}
_QUIET = {"GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}

Stream = IO[bytes] | int


class GitError(TaskmendError):
    title = "Git failed"


class GitTimeoutError(GitError):
    pass


class Finished(NamedTuple):
    code: int
    output: bytes
    errors: str

    def text(self) -> str:
        """Its output, less the last line feed."""
        if self.code:
            raise GitError(f"git failed: {' '.join(self.errors.split()) or f'exit {self.code}'}")
        return self.output.decode(errors="replace").removesuffix("\n")


class Git(NamedTuple):
    """Git in one directory."""

    directory: Path
    inherit: tuple[int, ...] = ()
    """Descriptors that its processes keep open, such as the write lock's."""

    def at(self, directory: Path) -> "Git":
        return Git(directory, self.inherit)

    def start(
        self,
        arguments: Sequence[str],
        env: Mapping[str, str] | None = None,
        stdin: Stream = subprocess.PIPE,
        stdout: Stream = subprocess.PIPE,
        stderr: Stream = subprocess.PIPE,
    ) -> subprocess.Popen[bytes]:
        inherited = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
        try:
            return subprocess.Popen(
                ["git", "-C", self.directory, *arguments],
                bufsize=1 << 16,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env={**inherited, **_QUIET, **(env or {})},
                pass_fds=self.inherit,
                # Without a terminal nothing can wait at a prompt, and Ctrl-C cannot cut a write short.
                start_new_session=True,
            )
        except FileNotFoundError:
            raise GitError("git is not installed, or is not on the PATH.") from None

    def attempt(
        self,
        *arguments: str,
        stdin: bytes = b"",
        env: Mapping[str, str] | None = None,
        timeout: float | None = None,
    ) -> Finished:
        with self.start(arguments, env) as process:
            try:
                output, errors = process.communicate(stdin, timeout)
            except subprocess.TimeoutExpired:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise GitTimeoutError(f"git did not finish in {timeout:g} seconds.") from None
        return Finished(process.returncode, output, errors.decode(errors="replace").strip())

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        return self.attempt(*arguments, stdin=stdin, env=env).text()

    def run_long(self, *arguments: str) -> str:
        """By way of a file, as a pipe would hold git up whenever another thread has the interpreter."""
        with tempfile.TemporaryFile() as output, self.start(arguments, stdout=output) as process:
            errors = process.communicate()[1].decode(errors="replace")
            output.seek(0)
            return Finished(process.returncode, output.read(), errors).text()

    def ask(self, *arguments: str) -> str | None:
        """The output of a command whose failure only means no."""
        finished = self.attempt(*arguments)
        return None if finished.code else finished.text()
