"""Making the commit, in a worktree of our own, with the repository's hooks and signing."""

import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from app.errors import RefusedError, StaleError
from app.git.command import Git
from app.git.pending import APPROVED_COMMIT
from app.git.repository import Repository
from app.git.write.checkout import git_dir_of
from app.git.write.hooks import AFTER_COMMIT, BEFORE_COMMIT, Hooks, run_program
from app.git.write.index import PLAIN_INDEX, index_update
from app.git.write.journal import FileChange, Journal, Landing
from app.git.write.verify import require_as_previewed, unpreviewed_paths

_REGULAR_MODES = ("100644", "100755")
_PLAIN = (*PLAIN_INDEX, "-c", "core.hooksPath=/dev/null", "-c", "core.sparseCheckout=false")


@dataclass(frozen=True)
class CommitOrder:
    changes: Sequence[FileChange]
    message: str
    author: str
    """`Name <address>`."""
    timeout: float
    """Seconds that each hook, a filter or signing may take."""
    on_landed: Callable[[], object] = lambda: None
    """Called as soon as a local branch and its checkout have the commit. It must not wait: locks are held."""
    warn: Callable[[str], object] = logging.getLogger(__name__).warning
    """Told what went wrong after the commit had landed, and what is left to do."""
    hooks: Sequence[str] = (*BEFORE_COMMIT, AFTER_COMMIT)
    """Those that run, if the repository has them."""


class Builder:
    """Every commit that it gives has passed the last check."""

    def __init__(self, repository: Repository, git: Git, journal: Journal, order: CommitOrder) -> None:
        self._repository = repository
        self._git = git
        self._ref = journal.ref
        self._worktree = Path(journal.worktree)
        self._order = order
        self._message = order.message.encode()
        self._identity = _identity_variables(order.author, repository.identity() or order.author)
        self._home = repository.root
        self._latest: str | None = None
        self.landings: list[Landing] = []

    @cached_property
    def _hooks(self) -> Hooks:
        return Hooks(self._repository.git.at(self._home), self._order.timeout, self._order.hooks)

    def build(self, parent: str, home: Path) -> str:
        """`home` is the checkout whose hooks apply."""
        self._home = home
        self._plan(parent)
        self._try_filters()
        self._worktree.mkdir(mode=0o700)
        self._git.run(*_PLAIN, "worktree", "add", "--quiet", "--detach", "--no-checkout", str(self._worktree), parent)
        tree = self._tree_on(parent)
        # Hooks need every file; without hooks, checking them out is most of the cost for nothing.
        if any(name in self._hooks for name in BEFORE_COMMIT):
            self._check_out(tree)
            self._run_hooks(parent)
        return self._commit(tree, parent)

    def rebuild(self, parent: str) -> str:
        """The same change on another parent. As in a rebase, hooks do not run again."""
        self._plan(parent)
        return self._commit(self._tree_on(parent), parent)

    def run_post_commit(self) -> None:
        """Once the commit has landed: in the checkout, as git would, or in our worktree if no checkout is at it."""
        if self._latest is None or AFTER_COMMIT not in self._hooks:
            return
        checkout = self._repository.checkout_of(self._ref)
        if checkout is None or self._repository.resolve(self._ref) != self._latest:
            self._in_worktree("update-ref", "--no-deref", "HEAD", self._latest)
            self._check_out(self._latest)
            checkout = self._worktree
        self._hooks.run(AFTER_COMMIT, checkout)

    def _plan(self, parent: str) -> None:
        changes = self._order.changes
        entries = self._repository.files(parent, *(change.path for change in changes))
        self.landings = []
        for path, old_blob, content in changes:
            entry = entries.get(path)
            if (entry.blob if entry else None) != old_blob:
                raise StaleError(f"{path} has changed since the preview.")
            if entry and entry.mode not in _REGULAR_MODES:
                raise RefusedError(f"{path} is not a regular file.")
            new_blob = None if content is None else self._git.store_blob(content)
            self.landings.append(Landing(path, entry.mode if entry else "100644", old_blob, new_blob))

    def _try_filters(self) -> None:
        """A smudge filter that fails after the commit would leave the checkout without the file."""
        git = self._repository.git.at(self._home)
        if not git.ask("config", "--get-regexp", r"^filter\.") or not self._repository.checkout_of(self._ref):
            return
        for landing in self.landings:
            if landing.new_blob:
                smudge = ("cat-file", "--filters", f"--path={landing.path}", landing.new_blob)
                run_program(f"The filter that checks out {landing.path}", git, *smudge, timeout=self._order.timeout)

    def _tree_on(self, parent: str) -> str:
        self._in_worktree("read-tree", parent)
        for landing in self.landings:
            self._in_worktree(*index_update(landing))
        return self._in_worktree("write-tree")

    def _check_out(self, tree: str) -> None:
        git, command = self._git.at(self._worktree), ("read-tree", "--reset", "-u", "--no-recurse-submodules", tree)
        run_program("Checking the files out for the hooks", git, *_PLAIN, *command, timeout=self._order.timeout)
        modules, link = self._home / "node_modules", self._worktree / "node_modules"
        if modules.is_dir() and not os.path.lexists(link):
            link.symlink_to(modules)

    def _run_hooks(self, parent: str) -> None:
        """With the arguments and variables that `git commit` gives them, and one that tells our own hooks to pass."""
        git, git_dir = self._git.at(self._worktree), git_dir_of(self._repository, self._worktree)
        message = git_dir / "COMMIT_EDITMSG"
        message.write_bytes(self._message)
        env = {**self._identity, "GIT_INDEX_FILE": str(git_dir / "index"), "GIT_EDITOR": ":", APPROVED_COMMIT: "1"}
        self._hooks.run("pre-commit", self._worktree, env=env)
        self._hooks.run("prepare-commit-msg", self._worktree, str(message), "message", env=env)
        self._hooks.run("commit-msg", self._worktree, str(message), env=env)
        changed = unpreviewed_paths(self._repository, self._in_worktree("write-tree"), parent, self.landings)
        if changed or self._in_worktree("rev-parse", "HEAD") != parent:
            raise RefusedError(
                f"A commit hook changed {changed or 'the history'}, so the commit would not be what you "
                "previewed. Let the hook format the file in a commit of its own, then approve again."
            )
        self._message = git.attempt("stripspace", stdin=message.read_bytes()).output
        if not self._message:
            raise RefusedError("A commit hook left the commit's message empty.")

    def _commit(self, tree: str, parent: str) -> str:
        git = self._repository.git
        signing = ("-S",) if git.ask("config", "--type=bool", "commit.gpgSign") == "true" else ()
        # The setting only labels the commit's bytes, and ours are UTF-8.
        command = ("-c", "i18n.commitEncoding=UTF-8", "commit-tree", *signing, "-p", parent, tree)
        who = "Signing the commit" if signing else "Making the commit"
        made = run_program(who, git, *command, stdin=self._message, env=self._identity, timeout=self._order.timeout)
        require_as_previewed(self._repository, made.text(), parent, self.landings)
        self._latest = made.text()
        return self._latest

    def _in_worktree(self, *arguments: str) -> str:
        return self._git.at(self._worktree).run(*_PLAIN, *arguments)


def _identity_variables(author: str, committer: str) -> dict[str, str]:
    """Spelled out, since a conditional include that sets them may not match our worktree."""
    variables: dict[str, str] = {}
    for role, identity in (("AUTHOR", author), ("COMMITTER", committer)):
        name, _, address = identity.rpartition(" <")
        variables |= {f"GIT_{role}_NAME": name, f"GIT_{role}_EMAIL": address.removesuffix(">")}
    return variables
