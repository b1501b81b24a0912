"""One look at a repository: all that an index depends on."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import app
from app.checks.model import digest
from app.git.leases import Lease, read_leases
from app.index.branch import Branch, Head
from app.index.snapshot import Snapshot
from app.index.tree import stamp_of


@cache
def _code_version() -> str:
    """Changes with the checks themselves, so that no one has to remember to raise a number."""
    package = Path(app.__file__).parent
    files = sorted(file for folder in ("checks", "documents", "index") for file in (package / folder).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in (*files, package / "history.py"))).hexdigest()


@dataclass(frozen=True)
class Observation:
    branch: Branch
    head: Head
    uncommitted: dict[str, str | None]
    """Each such path, with its stamp on disk."""
    leases: list[Lease]
    unpushed: list[str] | None

    @classmethod
    def of(cls, branch: Branch) -> "Observation":
        repository, head = branch.repository, branch.head()
        folders = (head.settings.tasks_dir, *head.settings.backlog_dirs)
        uncommitted = {}
        if checkout := head.checkout:
            uncommitted = {path: stamp_of(checkout / path) for path in repository.uncommitted_paths(checkout, *folders)}
        return cls(branch, head, uncommitted, read_leases(repository), repository.unpushed(head.name))

    @property
    def checks_version(self) -> str:
        return digest(_code_version(), self.head.settings)

    @cached_property
    def state(self) -> str:
        repository = self.branch.repository
        rules = (repository.local_excludes(), repository.shallow_commits())
        return digest(self.checks_version, self.head, self.uncommitted, self.leases, self.unpushed, rules)

    @cached_property
    def committed(self) -> Snapshot:
        return self.branch.snapshot(self.head.commit, self.head.settings)

    @cached_property
    def saved(self) -> Snapshot:
        """With uncommitted task files as they are on disk. One that is only deleted there still shows."""
        checkout, committed = self.head.checkout, self.committed
        if checkout is None or not self.uncommitted:
            return committed
        present = [path for path, stamp in self.uncommitted.items() if stamp]
        tree = committed.tree.with_changes(checkout, present)
        return Snapshot(tree, committed.history, committed.settings, committed.cards)

    def snapshot_for(self, path: str) -> Snapshot:
        """A committed task is checked against commits alone, as its fix will be when it is approved."""
        return self.saved if path in self.uncommitted else self.committed
