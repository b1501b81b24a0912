"""A repository's target branch: which it is, its settings, and snapshots of it."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app.errors import BadInputError, RefusedError
from app.git.leases import copy_refspec, named_authority
from app.git.log import read_history
from app.git.remote import Remote, is_url
from app.git.repository import Repository
from app.settings import FILE, Settings, read_settings, settings_path
from app.snapshot.catalog import CardCache, ParsedTasks
from app.snapshot.project_folders import project_folder, require_unignored
from app.snapshot.root_files import CheckoutFiles, CommitFiles
from app.snapshot.snapshot import Snapshot


class Head(NamedTuple):
    """Where the branch stands now."""

    name: str
    ref: str
    commit: str
    checkout: Path | None
    settings: Settings
    remote: Remote | None
    """If set, the branch is this remote's, and approvals are pushed to it."""


class Branch:
    def __init__(
        self,
        repository: Repository,
        timeout: float = 60,
        origin: Remote | None = None,
        folder: str | None = None,
        new_parsed: Callable[[], ParsedTasks] = ParsedTasks,
    ) -> None:
        """`origin` is given for a clone of our own, which has no local branches. `folder` is the project's."""
        self.repository = repository
        self._folder = project_folder(repository) if folder is None else folder
        self._new_parsed = new_parsed
        self._timeout = timeout
        self._origin = origin
        self._namespace = "refs/remotes/origin" if origin else "refs/heads"
        self._default = repository.main_branch(self._namespace)
        self._latest: tuple[tuple[object, ...], Snapshot] | None = None
        self._lock = threading.Lock()

    def head(self) -> Head:
        """Where the branch stands. The main branch's settings may name another branch, whose own then apply."""
        head = self._head_of(self._default, f"{self._namespace}/{self._default}")
        named = head.settings.branch
        if named and named != head.name:
            refs = (f"{self._namespace}/{named}", self.remote(head.settings).ref(named))
            if not (ref := next(filter(self.repository.resolve, refs), None)):
                raise BadInputError(
                    f"{FILE} names the branch {named}, and there is no such branch. Correct the name, or fetch it."
                )
            other = self._head_of(named, ref)
            has_own = settings_path(CommitFiles(self.repository, other.commit), self._folder)
            head = other if has_own else other._replace(settings=head.settings)
        return self._on_remote(head, head.settings) if head.settings.remote and not self._origin else head

    def published_head(self) -> Head:
        """The head of the remote's copy, even where the project follows a local branch with unpublished commits."""
        head = self.head()
        head.settings.require_sound()  # A pull request must not be moved to a branch that is only a guess.
        try:
            return head if head.remote else self._on_remote(head, replace(head.settings, remote="origin"))
        except BadInputError:
            raise RefusedError(f"There is no origin/{head.name} here, and {FILE} names no other remote.") from None

    def _on_remote(self, head: Head, settings: Settings) -> Head:
        remote = self.remote(settings)
        commit = self.repository.resolve(remote.ref(head.name))
        if commit is None:
            raise BadInputError(
                f"{FILE} has taskmend follow the remote {remote.name}, and {head.name} was never fetched from it."
            )
        return head._replace(ref=remote.ref(head.name), commit=commit, settings=settings, remote=remote)

    def remote(self, settings: Settings) -> Remote:
        """The remote on which task branches live, whether or not approvals are pushed there."""
        return self._origin or Remote(
            self.repository, settings.remote or settings.lease_authority or "origin", self._timeout
        )

    def lease_authority(self, settings: Settings) -> Remote | None:
        """Where leases live. None if the format has no leases, or this repository no such remote."""
        if settings.format.leases is None:
            return None
        name = named_authority(settings.format.leases, settings.lease_authority)
        if is_url(name) or Path(name).is_absolute():
            return Remote(self.repository, "lease-authority", self._timeout, name)
        # A clone of our own knows one remote, whatever a checkout calls it.
        remote = Remote(self.repository, name, self._timeout) if name and not self._origin else self.remote(settings)
        return remote if remote.address() else None

    def fetch(self, remote: Remote, settings: Settings) -> None:
        """Fetch the remote's branches and the leases."""
        scheme = settings.format.leases
        if scheme and self.lease_authority(settings) == remote:
            remote.fetch(copy_refspec(scheme))
        else:
            remote.fetch()
            self.fetch_leases(settings)

    def fetch_leases(self, settings: Settings) -> None:
        """Bring our copy of the authority's leases up to date, if there is one."""
        if (scheme := settings.format.leases) and (authority := self.lease_authority(settings)):
            authority.mirror(copy_refspec(scheme))

    def local_ref(self, head: Head) -> str:
        """The ref to commit to. A branch that was read from a remote's copy is made now, as `git switch` would."""
        ref = f"refs/heads/{head.name}"
        if head.ref != ref and not self.repository.resolve(ref):
            self.repository.git.run("branch", "--", head.name, head.ref)
        return ref

    def _head_of(self, name: str, ref: str) -> Head:
        repository = self.repository
        worktree = None if self._origin else repository.worktree_on(ref)
        checkout, commit = (worktree.path, worktree.commit) if worktree else (None, None)
        commit = commit or repository.commit_at(ref)
        # From the checkout if there is one, so that turning something off needs no commit.
        files = CheckoutFiles(checkout) if checkout else CommitFiles(repository, commit)
        return Head(name, ref, commit, checkout, read_settings(files, self._folder), self._origin)

    def snapshot(self, commit: str, settings: Settings) -> Snapshot:
        """A snapshot of the committed state alone. The last one is kept, and the next is built on it."""
        repository = self.repository
        key = (commit, settings, repository.local_excludes(), repository.gaps_stamp())
        with self._lock:
            if self._latest is None or self._latest[0] != key:
                snapshot = self._next_snapshot(commit, settings)
                if not snapshot.task_paths:
                    require_unignored(repository, self._folder)
                self._latest = key, snapshot
            return self._latest[1]

    def _next_snapshot(self, commit: str, settings: Settings) -> Snapshot:
        last = self._latest[1] if self._latest else None
        changed = self.repository.differences(last.history.tip, commit) if last else None
        if last is None or changed is None:
            return Snapshot.at(self.repository, commit, settings, self._new_cards())
        cards = last.cards if last.format == settings.format else self._new_cards()
        history = read_history(self.repository, commit, last.history)
        return Snapshot(last.tree.updated(changed), history, settings, cards)

    def _new_cards(self) -> CardCache:
        self.drop_parsed()
        return CardCache(self._new_parsed())

    def drop_parsed(self) -> None:
        """Free the parsed tasks, as no checks follow."""
        if latest := self._latest:
            latest[1].cards.parsed.drop()

    def forget(self) -> None:
        """Drop the last snapshot, so that the next comes from git alone."""
        with self._lock:
            self._latest = None
            self.repository.cache.clear()

    def current(self) -> Snapshot:
        head = self.head()
        return self.snapshot(head.commit, head.settings)
