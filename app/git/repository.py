"""A repository on disk, and short questions about it."""

import fcntl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.cache import Cache
from app.errors import BadInputError, MissingObjectError
from app.git.command import Git, name_on_disk
from app.git.objects import ObjectReader
from app.model.history import Gaps

SYMLINK = "120000"
SUBMODULE = "160000"


class TreeEntry(NamedTuple):
    mode: str
    blob: str


class Worktree(NamedTuple):
    path: Path
    branch: str | None
    commit: str | None
    """None on a branch that has none yet."""


class Repository:
    def __init__(self, path: Path, *, is_own_clone: bool = False) -> None:
        path = path.expanduser().resolve()
        if not path.is_dir():
            raise BadInputError(f"{path} is not a folder.")
        git = Git(path, own_clone=path if is_own_clone else None)
        asking = ("rev-parse", "--path-format=absolute", "--git-common-dir", "--git-dir", "--is-inside-work-tree")
        if (asked := git.attempt(*asking, "--show-toplevel")).code:  # A bare repository has no top level.
            asked = git.attempt(*asking)
        if asked.code:
            said = asked.errors.partition("\n")[0]
            raise BadInputError(f"{path} is not a git repository." if "not a git repo" in said else said)
        common, own, in_work_tree, *top = name_on_disk(asked.text()).split("\n")
        self.common_dir = Path(common)
        self.state_folder = self.common_dir / "taskmend"
        """Where taskmend keeps its own files, for every worktree to find."""
        self.has_checkout = in_work_tree == "true"
        self.root = Path(top[0] if self.has_checkout else own)
        is_below = self.has_checkout and self.root in path.parents
        self.opened_in = path.relative_to(self.root).as_posix() if is_below else ""
        """The folder that was given, from the root. It tells which project is meant."""
        self.promisor = _promisor_of(git)
        """In a partial clone, the remote that has the missing objects."""
        git = git.at(self.root)
        self.git = git.signed_in()._replace(timeout=_remote_timeout()) if self.promisor else git
        self.objects = ObjectReader(self.git)
        self.has_lacked_an_object = False

    @cached_property
    def cache(self) -> Cache:
        if self.replaces_commits():
            return Cache(None)
        return Cache.outside((self.root, self.main_checkout))

    @property
    def main_checkout(self) -> Path:
        """The folder that holds `.git`, whichever worktree was opened. Failing that, git's own folder."""
        return self.common_dir.parent if self.common_dir.name == ".git" else self.common_dir

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Exclude every other thread and process that takes the lock of this name."""
        self.state_folder.mkdir(exist_ok=True)
        with (self.state_folder / name).open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def replaces_commits(self) -> bool:
        """Whether `git replace` or a graft is in use, so that an id may not tell what an object holds."""
        return bool(self._text_of("info/grafts") or self.refs("refs/replace/"))

    def resolve(self, revision: str) -> str | None:
        return self.git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")

    def commit_at(self, revision: str) -> str:
        if commit := self.resolve(revision):
            return commit
        if not self.common_dir.is_dir():
            raise BadInputError(f"The repository at {self.root} is gone.")
        if not self.git.ask("rev-list", "--all", "--max-count=1"):
            raise BadInputError(f"{self.root} has no commits yet.")
        raise BadInputError(f"{self.root} has no commit named {revision}.")

    def main_branch(self, namespace: str = "refs/heads") -> str:
        """The remote's default branch, else a usual name, else the one checked out."""
        for name in self._likely_main_branches():
            if name and self.resolve(f"{namespace}/{name}"):
                return name
        self.commit_at("HEAD")
        raise BadInputError(f"{self.root} has no main branch. Check one out, or name it in taskmend.toml.")

    def _likely_main_branches(self) -> Iterator[str]:
        remote = self._named_by("refs/remotes/origin/HEAD").removeprefix("refs/remotes/origin/")
        yield remote if remote or self.has_checkout else self._named_by("HEAD").removeprefix("refs/heads/")
        yield from ("main", "master", "trunk")
        yield self._named_by("HEAD").removeprefix("refs/heads/")

    def _named_by(self, symbolic_ref: str) -> str:
        return self.git.ask("symbolic-ref", "--quiet", symbolic_ref) or ""

    def shallow_commits(self) -> str:
        """Where a shallow clone's history is cut off; empty if it is complete."""
        return self._text_of("shallow")

    def gaps(self) -> Gaps:
        """What this clone lacks. A first commit is no gap, even where git lists it as shallow."""
        headers = {each: (self.find(each) or b"").partition(b"\n\n")[0] for each in self.shallow_commits().split()}
        cuts = frozenset(commit for commit, header in headers.items() if b"\nparent " in header)
        return Gaps(cuts, frozenset(self.objects.missing))

    def gaps_stamp(self) -> tuple[str, int]:
        """A value that changes when a fetch may have filled a gap."""
        packs = self.common_dir / "objects/pack"
        return self.shallow_commits(), packs.stat().st_mtime_ns if self.promisor and packs.is_dir() else 0

    def refs(self, *patterns: str) -> dict[str, str]:
        """Object ids by ref name."""
        lines = self.git.run("for-each-ref", "--format=%(refname) %(objectname)", *patterns).split("\n")
        return {ref: commit for ref, _, commit in (line.partition(" ") for line in lines if line)}

    def is_ancestor(self, commit: str, of: str) -> bool:
        return self.git.ask("merge-base", "--is-ancestor", commit, of) is not None

    def files(self, commit: str, *paths: str) -> dict[str, TreeEntry]:
        listing = self.git.run("--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", *paths)
        found = {}
        for line in filter(None, listing.split("\0")):
            about, _, path = line.partition("\t")
            mode, _, blob = about.split()
            found[sys.intern(path)] = TreeEntry(sys.intern(mode), sys.intern(blob))
        return found

    def differences(self, old: str, new: str) -> dict[str, TreeEntry | None] | None:
        """The files that differ between two commits, as they are in the new one. None if the old one is gone."""
        listing = self.git.ask("diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", old, new)
        if listing is None:
            return None
        fields = listing.split("\0")
        changes = ((path, *about.split()) for about, path in zip(fields[::2], fields[1::2], strict=False))
        return {path: None if status == "D" else TreeEntry(mode, blob) for path, _, mode, _, blob, status in changes}

    def find(self, name: str) -> bytes | None:
        return self.objects.read(name)

    def read(self, blob: str) -> bytes:
        content = self.objects.read(blob)
        if content is None:
            self.has_lacked_an_object = True
            raise MissingObjectError(blob)
        return content

    def local_excludes(self) -> str:
        return self._text_of("info/exclude")

    def _text_of(self, name: str) -> str:
        file = self.common_dir / name
        return file.read_text(errors="replace") if file.is_file() else ""

    def worktrees(self) -> list[Worktree]:
        found = []
        for block in self.git.run("worktree", "list", "--porcelain").split("\n\n"):
            facts = {key: value for key, _, value in (line.partition(" ") for line in block.split("\n"))}
            path = Path(name_on_disk(facts.get("worktree", "")))
            # With a separate git directory, as a submodule has, git lists that in the checkout's place.
            if path == self.common_dir and (self.root / ".git").is_file() and "bare" not in facts:
                path = self.root
            if "worktree" in facts and "bare" not in facts and path.is_dir():
                commit = facts.get("HEAD", "")
                found.append(Worktree(path, facts.get("branch"), commit if commit.strip("0") else None))
        return found

    def worktree_on(self, ref: str) -> Worktree | None:
        return next((worktree for worktree in self.worktrees() if worktree.branch == ref), None)

    def checkout_of(self, ref: str) -> Path | None:
        return worktree.path if (worktree := self.worktree_on(ref)) else None

    def uncommitted_paths(self, checkout: Path, *within: str) -> list[str]:
        """Edited, staged, deleted and untracked files."""
        options = ("--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules")
        status = self.git.at(checkout).run("--literal-pathspecs", "status", *options, "--", *within)
        return sorted({line[3:] for line in status.split("\0") if line})

    def blob_on_disk(self, checkout: Path, path: str) -> str | None:
        """The id that the file would have if it were committed as it is. None if it is gone."""
        hashed = self.git.at(checkout).attempt("hash-object", "--", path)
        return None if hashed.code else hashed.text()

    def unpushed(self, branch: str) -> list[str] | None:
        """The commits that the branch's own remote branch lacks, as of the last fetch. None if there is no remote."""
        remotes = self.git.run("remote").split()
        if not remotes:
            return None
        # A task branch or a fork may hold a commit too, but agents elsewhere do not start from those.
        upstream = self.git.run("for-each-ref", "--format=%(upstream)", f"refs/heads/{branch}")
        namesakes = [f"refs/remotes/{name}/{branch}" for name in (["origin"] if "origin" in remotes else remotes)]
        theirs = [upstream] if upstream.startswith("refs/remotes/") and upstream.endswith(f"/{branch}") else namesakes
        return self.git.run("rev-list", "--ignore-missing", f"refs/heads/{branch}", "--not", *theirs, "--").split()

    def identity(self) -> str | None:
        """`Name <address>` as configured. Git's guess from the host's name does not count."""
        asked = self.git.attempt("-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT")
        if asked.code:
            return None
        try:
            ident = asked.output.decode()
        except UnicodeDecodeError:  # Git takes the name to be in the commit encoding, or else in Latin-1.
            ident = asked.output.decode(self.git.ask("config", "i18n.commitEncoding") or "latin-1", "replace")
        return ident.rsplit(" ", 2)[0]


def _promisor_of(git: Git) -> str | None:
    settings = git.ask("config", "--get-regexp", r"^(remote\..*\.promisor|extensions\.partialclone)$") or ""
    for key, _, value in (line.partition(" ") for line in settings.splitlines()):
        if key == "extensions.partialclone":
            return value
        if value == "true":
            return key.removeprefix("remote.").removesuffix(".promisor")
    return None


def _remote_timeout() -> float:
    from app.config import read_config  # It is slow to import, and `check` needs it for nothing else.

    return read_config().remote_timeout
