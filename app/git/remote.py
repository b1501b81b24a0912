"""Talking to a remote: never with a prompt, never for long, and never showing a credential."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from app.errors import RefusedError
from app.git.command import Finished, Git, GitTimeoutError
from app.git.repository import Repository
from app.patterns import lazy_pattern

_URL = lazy_pattern(r"[a-z][a-z0-9+.-]*://|[\w.-]+@[\w.-]+:", re.IGNORECASE)
_CREDENTIALS = lazy_pattern(r"(?:(?<=http://)|(?<=https://))[^/\s]+@|(?<=://)[^/\s:]*:[^/\s]*@", re.IGNORECASE)
_OBJECT_FORMATS = {40: "sha1", 64: "sha256"}
_NO_PROMPTS = {"SSH_ASKPASS_REQUIRE": "never", "GCM_INTERACTIVE": "never"}


class RemoteError(RefusedError):
    """A remote refused, or did not answer. The message has its own words."""


def is_url(source: str) -> bool:
    return bool(_URL.match(source))


def without_credentials(text: str) -> str:
    return _CREDENTIALS.sub("", text)


@dataclass(frozen=True)
class Remote:
    repository: Repository = field(repr=False)
    name: str
    timeout: float
    url: str | None = field(default=None, repr=False)
    """For a clone of our own. It reaches git through the environment, so no file or argument holds it."""

    def ref(self, branch: str) -> str:
        return f"refs/remotes/{self.name}/{branch}"

    def fetch(self, *also: str) -> None:
        """Fetch its branches, and these refspecs."""
        self.mirror(f"+refs/heads/*:{self.ref('*')}", *also)

    def mirror(self, *refspecs: str) -> None:
        """Overwrites and prunes the refs that these fetch into, and no other, whatever the remote is set to fetch."""
        options = ("--quiet", "--prune", "--refmap=", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
        with self.repository.lock("fetch"):  # Two fetches at once fail on each other's ref locks.
            self._require(self._run("fetch", *options, "--", self.name, *refspecs), "could not be fetched")

    def fetch_objects(self, objects: Sequence[str]) -> None:
        """Fetch what a partial clone lacks, with the options that git itself uses. It moves no ref."""
        options = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc")
        command = ("-c", "fetch.negotiationAlgorithm=noop", "fetch", *options, "--filter=blob:none", "--stdin")
        finished = self._run(*command, "--", self.name, stdin="\n".join(objects).encode())
        self._require(finished, "did not send the files that this partial clone lacks")

    def object_format(self) -> str | None:
        """The hash that it names objects by. None if it has no branch."""
        tips = self._require(self._run("ls-remote", "--heads", "--", self.name), "could not be fetched").split()
        return _OBJECT_FORMATS[len(tips[0])] if tips else None

    def note_default_branch(self) -> None:
        listing = self._require(self._run("ls-remote", "--symref", "--", self.name, "HEAD"), "could not be read")
        if default := re.match(r"ref: refs/heads/(\S+)\tHEAD", listing):
            self.repository.git.run("symbolic-ref", self.ref("HEAD"), self.ref(default[1]))

    def tip_of(self, ref: str) -> str | None:
        listing = self._require(self._run("ls-remote", "--", self.name, ref), "could not be read")
        return next((line.split()[0] for line in listing.splitlines() if line.split()[1] == ref), None)

    def push(self, *refspecs: str, options: tuple[str, ...] = ()) -> None:
        plain = ("--quiet", "--no-follow-tags", "--recurse-submodules=no")
        self._require(self._run("push", *plain, *options, "--", self.name, *refspecs), "refused the push")

    def address(self) -> str:
        return without_credentials(self.url or self.repository.git.ask("remote", "get-url", "--", self.name) or "")

    def _run(self, *arguments: str, stdin: bytes = b"") -> Finished:
        env = dict(_NO_PROMPTS)
        if self.url:
            env |= {
                "GIT_CONFIG_COUNT": "1",
                "GIT_CONFIG_KEY_0": f"remote.{self.name}.url",
                "GIT_CONFIG_VALUE_0": self.url,
            }
        try:
            return self.repository.git.signed_in().attempt(*arguments, stdin=stdin, env=env, timeout=self.timeout)
        except GitTimeoutError:
            raise RemoteError(f"The remote {self.name} did not answer in {self.timeout:g} seconds.") from None

    def _require(self, finished: Finished, failure: str) -> str:
        if not finished.code:
            return finished.output.decode(errors="replace")
        said = without_credentials("\n".join(line.rstrip() for line in finished.errors.splitlines()))
        if credentials := _CREDENTIALS.search(self.url or ""):
            secret = credentials[0].removesuffix("@").rpartition(":")[2]
            said = said.replace(secret, "…").replace(unquote(secret), "…") if secret else said
        raise RemoteError(f"The remote {self.name} {failure}.\n{said[-2000:]}")


def own_clone(folder: Path, url: str, timeout: float, *also: str) -> Remote:
    """A bare repository that holds nothing but what was fetched from the URL."""

    def opened(*options: str) -> Remote:
        if not (folder / "HEAD").exists():
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            Git(folder).run("init", "--quiet", "--bare", *options)
        return Remote(Repository(folder, is_own_clone=True), "origin", timeout, url)

    remote = opened()
    if remote.repository.resolve(remote.ref("HEAD")) is None:
        # A repository's hash is fixed when it is made. With another than the remote's, it can have fetched nothing.
        ours = remote.repository.git.run("rev-parse", "--show-object-format")
        if (theirs := remote.object_format()) not in (None, ours):
            shutil.rmtree(folder)
            remote = opened(f"--object-format={theirs}")
        remote.fetch(*also)
        remote.note_default_branch()
    return remote
