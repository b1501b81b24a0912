"""Running git."""

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from app.environment import ENTERPRISE_TOKENS, GITHUB_TOKENS, child_environment, redacted, secret_names
from app.errors import TaskmendError

_PLAIN_LOG = ("--root", "--no-follow", "--no-relative", "--no-color", "--no-notes", "--no-show-signature")
LOG = ("log", *_PLAIN_LOG, "--encoding=UTF-8")
"""`git log`, with the settings undone by which a user may have changed its output."""
NO_HOOKS = ("-c", f"core.hooksPath={os.devnull}", "-c", "core.fsmonitor=")
_QUIET = {"GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}

_ESCAPED_BYTE = re.compile(r"\\x([89a-f][0-9a-f])")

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
        r"""Its output, less the last line feed. A byte that is not UTF-8 is spelled out, as in `caf\xe9.md`."""
        if self.code:
            raise GitError(f"git failed: {' '.join(self.errors.split()) or f'exit {self.code}'}")
        return self.output.decode(errors="backslashreplace").removesuffix("\n")


class Git(NamedTuple):
    """Git in one directory."""

    directory: Path
    inherit: tuple[int, ...] = ()
    """Descriptors that its processes keep open, such as the write lock's."""
    own_clone: Path | None = None
    """A bare repository of ours. It is named to git outright, as `safe.bareRepository` may demand."""
    timeout: float | None = None
    """For every command. It is set in a partial clone, where any of them may wait for the remote."""
    credentials: tuple[str, ...] = ()
    """The secret variables that its processes get, for a credential helper to read."""

    def at(self, directory: Path) -> "Git":
        return self._replace(directory=directory)

    def signed_in(self) -> "Git":
        """Git for talking to a remote, with those of our secrets that a credential helper names, or that `gh` reads."""
        if not (secrets := secret_names()):
            return self
        helpers = self.ask("config", "--get-regexp", r"^credential\..*helper$") or ""
        for_gh = (*GITHUB_TOKENS, *ENTERPRISE_TOKENS) if "auth git-credential" in helpers else ()
        return self._replace(credentials=tuple(name for name in secrets if name in helpers or name in for_gh))

    def start(
        self,
        arguments: Sequence[str],
        env: Mapping[str, str] | None = None,
        stdin: Stream = subprocess.PIPE,
        stdout: Stream = subprocess.PIPE,
        stderr: Stream = subprocess.PIPE,
    ) -> subprocess.Popen[bytes]:
        git_dir = ["--git-dir=."] if self.directory == self.own_clone else []
        try:
            return subprocess.Popen(
                ["git", "-C", self.directory, *git_dir, *arguments],
                bufsize=1 << 16,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env={**child_environment(self.credentials), **_QUIET, **(env or {})},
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
        """Run a command that may fail.

        Its streams are files. A pipe would wait for whatever a hook leaves in the background, and would delay git
        whenever another thread has the interpreter.
        """
        timeout = timeout or self.timeout
        with scratch_file(stdin) as given, scratch_file() as output, scratch_file() as errors:
            with self.start(arguments, env, given, output, errors) as process:
                try:
                    process.wait(timeout)
                except subprocess.TimeoutExpired:
                    kill(process)
                    raise GitTimeoutError(f"git did not finish in {timeout:g} seconds.") from None
            output.seek(0)
            errors.seek(0)
            return Finished(process.returncode, output.read(), redacted(errors.read().decode(errors="replace").strip()))

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        return self.attempt(*arguments, stdin=stdin, env=env).text()

    def path(self, *arguments: str) -> Path:
        return Path(name_on_disk(self.run(*arguments)))

    def store_blob(self, content: bytes) -> str:
        """Store these exact bytes, and give their id."""
        return self.run("hash-object", "-w", "--no-filters", "--stdin", stdin=content)

    def ask(self, *arguments: str) -> str | None:
        """The output of a command whose failure only means no."""
        finished = self.attempt(*arguments)
        return None if finished.code else finished.text()


def name_on_disk(path: str) -> str:
    """A path from git's output, with the bytes that `Finished.text` spelled out put back."""
    return _ESCAPED_BYTE.sub(lambda escape: os.fsdecode(bytes.fromhex(escape[1])), path)


def scratch_file(content: bytes = b"") -> IO[bytes]:
    """A temporary file. It is in memory where the system can do that, so that reading goes on when the disk is full."""
    file = os.fdopen(os.memfd_create("git"), "w+b") if hasattr(os, "memfd_create") else tempfile.TemporaryFile()  # noqa: SIM115
    file.write(content)
    file.seek(0)
    return file


def kill(process: subprocess.Popen[bytes]) -> None:
    """Kill a process and all that it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
