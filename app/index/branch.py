"""A repository's target branch: which it is, its settings, and snapshots of it."""

import threading
from pathlib import Path
from typing import NamedTuple

from app.documents.document import MAX_BYTES
from app.errors import BadInputError
from app.git.log import read_history
from app.git.repository import Repository
from app.index.snapshot import CardCache, Snapshot
from app.index.tree import Tree
from app.settings import FILE, Settings, read_settings


class Head(NamedTuple):
    """Where the branch stands now."""

    name: str
    commit: str
    checkout: Path | None
    settings: Settings

    @property
    def ref(self) -> str:
        return f"refs/heads/{self.name}"


class Branch:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.cards: CardCache = {}
        self._default = repository.main_branch()
        self._latest: tuple[tuple[object, ...], Snapshot] | None = None
        self._lock = threading.Lock()

    def head(self) -> Head:
        """The main branch's settings may name another branch, whose own settings then apply."""
        head = self._head_of(self._default)
        named = head.settings.branch
        if named and named != head.name:
            if not self.repository.resolve(f"refs/heads/{named}"):
                raise BadInputError(f"{FILE} names the branch {named}, and there is no such branch.")
            other = self._head_of(named)
            return other if other.settings != Settings() else other._replace(settings=head.settings)
        return head

    def _head_of(self, name: str) -> Head:
        repository = self.repository
        commit = repository.commit_at(f"refs/heads/{name}")
        checkout = repository.checkout_of(f"refs/heads/{name}")

        def read(file_name: str) -> bytes | None:
            """From the checkout if there is one, so that turning something off needs no commit."""
            if checkout is None:
                return repository.find(f"{commit}:{file_name}")
            file = checkout / file_name
            if file.is_symlink() or not file.is_file():
                return None
            with file.open("rb") as opened:
                return opened.read(MAX_BYTES)

        return Head(name, commit, checkout, read_settings(read))

    def snapshot(self, commit: str, settings: Settings) -> Snapshot:
        """The committed state alone. The last one is kept, and the next is built on it."""
        repository = self.repository
        key = (commit, settings, repository.local_excludes(), repository.shallow_commits())
        with self._lock:
            if self._latest is None or self._latest[0] != key:
                history = read_history(repository, commit, self._latest[1].history if self._latest else None)
                tree = Tree(repository, repository.files(commit))
                self._latest = key, Snapshot(tree, history, settings, self.cards)
            return self._latest[1]
