"""Making the commit, in a worktree of our own, with the repository's hooks and signing."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from app.errors import RefusedError, StaleError
from app.git.command import Finished, Git, GitTimeoutError
from app.git.repository import Repository
from app.git.write.checkout import NO_MONITOR, index_update
from app.git.write.journal import FileChange, Landing

_COMMIT_HOOKS = ("pre-commit", "prepare-commit-msg", "commit-msg", "post-commit")
_REGULAR_MODES = ("100644", "100755")
_PLAIN = (*NO_MONITOR, "-c", "core.hooksPath=/dev/null", "-c", "core.sparseCheckout=false")
_MOST_OUTPUT = 4000


@dataclass(frozen=True)
class CommitOrder:
    changes: Sequence[FileChange]
    message: str
    author: str
    """`Name <address>`."""
    timeout: float
    """Seconds that hooks and signing may take."""
    on_landed: Callable[[], object] = lambda: None
    """Called as soon as a local branch and its checkout have the commit. It must not wait: locks are held."""


class Builder:
    def __init__(self, repository: Repository, git: Git, worktree: Path, order: CommitOrder) -> None:
        self._repository = repository
        self._git = git
        self._worktree = worktree
        self._order = order
        self._message = order.message
        self._identity = _identity_variables(order.author, repository.identity() or order.author)
        self.landings: list[Landing] = []

    def build(self, parent: str, home: Path) -> str:
        """`home` is the checkout whose hooks apply."""
        self._plan(parent)
        at_home = self._repository.git.at(home)
        # Asked of the checkout, since a relative core.hooksPath (husky's) would find nothing from ours.
        hooks = Path(at_home.run("rev-parse", "--path-format=absolute", "--git-path", "hooks"))
        has_hooks = any(os.access(hooks / name, os.X_OK) for name in _COMMIT_HOOKS)
        has_hooks = has_hooks or bool(at_home.ask("config", "--get-regexp", r"^hook\..*\.event$"))
        self._worktree.mkdir(mode=0o700)
        # Hooks need every file; without hooks, checking them out is most of the cost for nothing.
        files = "--checkout" if has_hooks else "--no-checkout"
        self._git.run(*_PLAIN, "worktree", "add", "--quiet", "--detach", files, str(self._worktree), parent)
        if not has_hooks:
            return self._commit_without_hooks(parent)
        if (home / "node_modules").is_dir() and not os.path.lexists(self._worktree / "node_modules"):
            (self._worktree / "node_modules").symlink_to(home / "node_modules")
        return self._commit_with_hooks(parent, hooks)

    def rebuild(self, parent: str) -> str:
        """The same change on another parent. As in a rebase, hooks do not run again."""
        self._plan(parent)
        return self._commit_without_hooks(parent)

    def _commit_without_hooks(self, parent: str) -> str:
        self._in_worktree("read-tree", parent)
        tree = self._staged_tree()
        is_signed = self._repository.git.ask("config", "--type=bool", "commit.gpgSign") == "true"
        signing = ("-S",) if is_signed else ()
        made = self._commit(self._repository.git, "commit-tree", *signing, "-p", parent, tree)
        return made.output.decode().strip()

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
            hashing = ("hash-object", "-w", "--no-filters", "--stdin")
            new_blob = None if content is None else self._git.run(*hashing, stdin=content)
            self.landings.append(Landing(path, entry.mode if entry else "100644", old_blob, new_blob))

    def _staged_tree(self) -> str:
        for landing in self.landings:
            self._in_worktree(*index_update(landing))
        return self._in_worktree("write-tree")

    def _commit_with_hooks(self, parent: str, hooks: Path) -> str:
        wanted = self._staged_tree()
        for landing in self.landings:
            if landing.new_blob:
                self._in_worktree("checkout-index", "--force", "--index", "--", landing.path)
            else:
                (self._worktree / landing.path).unlink()
        settings = (
            *NO_MONITOR,
            "-c",
            f"core.hooksPath={hooks}",
            "-c",
            "gc.auto=0",
            "-c",
            "maintenance.auto=false",
        )
        # Not `self._git`: a hook may start a daemon, which must not inherit the write lock.
        self._commit(Git(self._worktree), *settings, "commit", "--quiet", "--cleanup=whitespace", "--file=-")
        commit, tree, *parents = self._in_worktree("rev-parse", "HEAD", "HEAD^{tree}", "HEAD^@").split()
        if tree != wanted or parents != [parent]:
            changed = ", ".join(self._in_worktree("diff-tree", "-r", "--name-only", wanted, tree).splitlines()[:5])
            raise RefusedError(
                f"A commit hook changed {changed or 'the history'}, so the commit would not be what you "
                "previewed. Let the hook format the file in a commit of its own, then approve again."
            )
        self._message = self._in_worktree("cat-file", "commit", commit).partition("\n\n")[2] + "\n"
        return commit

    def _commit(self, git: Git, *arguments: str) -> Finished:
        timeout = self._order.timeout
        try:
            finished = git.attempt(*arguments, stdin=self._message.encode(), env=self._identity, timeout=timeout)
        except GitTimeoutError:
            limit = f"{timeout:g} s (TASKMEND_HOOK_TIMEOUT)"
            raise RefusedError(f"A commit hook or the signing program was stopped after {limit}.") from None
        if finished.code:
            said = f"{finished.output.decode(errors='replace')}\n{finished.errors}".strip()[-_MOST_OUTPUT:]
            raise RefusedError(f"A commit hook or the signing program refused the commit.\n{said}".strip())
        return finished

    def _in_worktree(self, *arguments: str) -> str:
        return self._git.at(self._worktree).run(*_PLAIN, *arguments)


def _identity_variables(author: str, committer: str) -> dict[str, str]:
    """Spelled out, since a conditional include that sets them may not match our worktree."""
    variables: dict[str, str] = {}
    for role, identity in (("AUTHOR", author), ("COMMITTER", committer)):
        name, _, address = identity.rpartition(" <")
        variables |= {f"GIT_{role}_NAME": name, f"GIT_{role}_EMAIL": address.removesuffix(">")}
    return variables
