"""One look at a repository: all that an index depends on."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import app
from app.git.branches import BRANCH_REFS, task_named_by
from app.git.lease_refs import LEASE_REFS, active_leases
from app.git.leases import Lease, leases_in
from app.git.repository import Repository
from app.index.branch import Branch, Head
from app.index.snapshot import Snapshot
from app.index.tree import stamp_of
from app.model.findings import digest
from app.settings import Settings

ORCHESTRATOR_LOG = ".sdlc/orchestrator-log.md"


@cache
def _code_version() -> str:
    """Changes with the checks themselves, so that no one has to remember to raise a number."""
    package = Path(app.__file__).parent
    folders = ("markdown", "model", "checks", "formats", "index")
    files = [*sorted(file for folder in folders for file in (package / folder).rglob("*.py")), package / "git/log.py"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def checks_version(settings: Settings) -> str:
    return digest(_code_version(), settings)


def task_refs(repository: Repository) -> dict[str, str]:
    """Commits by ref, of task branches and active leases."""
    refs = repository.refs(*BRANCH_REFS, *LEASE_REFS)
    return {ref: tip for ref, tip in refs.items() if task_named_by(ref)} | active_leases(repository, refs)


def _uncommitted(repository: Repository, head: Head) -> dict[str, str | None]:
    if head.checkout is None:
        return {}
    paths = repository.uncommitted_paths(head.checkout, *head.settings.folders)
    return {path: stamp_of(head.checkout / path) for path in paths}


@dataclass(frozen=True)
class RepoState:
    branch: Branch
    head: Head
    uncommitted: dict[str, str | None]
    """Each such path, with its stamp on disk."""
    refs: dict[str, str]
    """Leases and task branches."""
    leases: list[Lease]
    unpushed: list[str] | None

    @classmethod
    def of(cls, branch: Branch) -> "RepoState":
        repository, head = branch.repository, branch.head()
        with ThreadPoolExecutor(1) as meanwhile:
            uncommitted = meanwhile.submit(_uncommitted, repository, head)
            unpushed = [] if head.remote else repository.unpushed(head.name)
            refs = task_refs(repository)
            leases = leases_in(repository, refs)
        return cls(branch, head, uncommitted.result(), refs, leases, unpushed)

    @property
    def checks_version(self) -> str:
        return checks_version(self.head.settings)

    @property
    def orchestrator_log(self) -> Path:
        return (self.head.checkout or self.branch.repository.root) / ORCHESTRATOR_LOG

    @cached_property
    def digest(self) -> str:
        repository = self.branch.repository
        # No row depends on the log, but open pages show it, and a new state makes them look again.
        on_disk = (repository.local_excludes(), repository.shallow_commits(), stamp_of(self.orchestrator_log))
        return digest(
            self.checks_version, self.head.ref, self.head.commit, self.uncommitted, self.refs, self.unpushed, on_disk
        )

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
