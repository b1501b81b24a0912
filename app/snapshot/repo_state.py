"""One look at a repository: all that an index depends on."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from app.cache import code_version
from app.formats.protocol import Format
from app.git.branches import branches_by_task, is_work_branch, tasks_of_ref
from app.git.command import GitError
from app.git.leases import LeaseRefs, leases_in
from app.git.repository import Repository, Worktree
from app.model.findings import digest
from app.model.leases import Lease
from app.model.locations import is_under
from app.settings import Settings
from app.snapshot.branch import Branch, Head
from app.snapshot.snapshot import Snapshot
from app.snapshot.tree import stamp_of

_OUR_OWN = re.compile(r"taskmend-[0-9a-f]{16}")


class OtherCheckout(NamedTuple):
    """What is under way in another worktree, and not committed yet."""

    path: Path
    branch: str | None
    detached_at: str | None
    task_files: dict[str, str | None]
    """The uncommitted ones, each with its stamp on disk."""
    other_files: dict[str, str | None]
    """Likewise, but only on a branch that is named for a task, as only there do they tell whose work they are."""


def _other_worktrees(repository: Repository, head: Head) -> Iterator[Worktree]:
    """Every worktree except the target branch's checkout and those in which we make our own commits."""
    linked = (each for each in repository.common_dir.glob("worktrees/*") if not _OUR_OWN.fullmatch(each.name))
    if head.checkout is None or any(linked):
        for each in repository.worktrees():
            is_ours = not is_work_branch(each.branch) if each.branch else _OUR_OWN.fullmatch(each.path.name)
            if each.path != head.checkout and not is_ours:
                yield each


def other_checkouts(repository: Repository, head: Head) -> list[OtherCheckout]:
    found, task_format = [], head.settings.format
    for path, branch, commit in _other_worktrees(repository, head):
        within = () if tasks_of_ref(task_format.workflow, branch or "") else task_format.task_folders
        with suppress(GitError):  # It may be half made, or half removed.
            changed = repository.uncommitted_paths(path, *within)
            tasks = [each for each in changed if any(is_under(each, folder) for folder in task_format.task_folders)]
            stamps = {each: stamp_of(path / each) for each in tasks}
            others = {each: stamp_of(path / each) for each in changed if each not in stamps}
            found.append(OtherCheckout(path, branch, None if branch else commit, stamps, others))
    return found


def checks_version(settings: Settings) -> str:
    """A digest of what rows depend on: the code, the format as it is set up and the `[agents]` settings."""
    return f"{code_version()}:{digest(settings.format, settings.agents)}"


def task_refs(repository: Repository, task_format: Format) -> dict[str, str]:
    """The commit of each active lease, and of each branch on which work may show, by ref."""
    leases = LeaseRefs(repository, task_format.leases) if task_format.leases else None
    refs = repository.refs("refs/heads", "refs/remotes", *(leases.patterns if leases else ()))
    return {ref: tip for ref, tip in refs.items() if is_work_branch(ref)} | (leases.active(refs) if leases else {})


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
    """Leases, and the branches on which work may show."""
    leases: list[Lease]
    unpushed: list[str] | None
    other_checkouts: list[OtherCheckout]

    @classmethod
    def of(cls, branch: Branch, *, with_snapshot: bool = False) -> "RepoState":
        """`with_snapshot` has the commit read now, while git is still looking for uncommitted files."""
        repository, head = branch.repository, branch.head()
        with ThreadPoolExecutor(1) as meanwhile:
            uncommitted = meanwhile.submit(_uncommitted, repository, head)
            unpushed = [] if head.remote else repository.unpushed(head.name)
            refs = task_refs(repository, head.settings.format)
            leases = leases_in(repository, head.settings.format.leases, refs)
            others = other_checkouts(repository, head)
            if with_snapshot:
                branch.snapshot(head.commit, head.settings)
        return cls(branch, head, uncommitted.result(), refs, leases, unpushed, others)

    @property
    def orchestrator_log(self) -> Path | None:
        log = self.head.settings.format.workflow.orchestrator_log
        return (self.head.checkout or self.branch.repository.root) / log.path if log else None

    @cached_property
    def branches_by_task(self) -> dict[str, dict[str, str]]:
        return branches_by_task(self.head.settings.format.workflow, self.refs)

    @cached_property
    def digest(self) -> str:
        repository = self.branch.repository
        # No row depends on the log, but open pages show it, and a new state makes them look again.
        log_stamp = self.orchestrator_log and stamp_of(self.orchestrator_log)
        on_disk = (repository.local_excludes(), repository.gaps_stamp(), log_stamp, self.other_checkouts)
        head = (self.head.ref, self.head.commit, self.head.settings)
        return digest(code_version(), head, self.uncommitted, self.refs, self.unpushed, on_disk)

    @cached_property
    def committed(self) -> Snapshot:
        return self.branch.snapshot(self.head.commit, self.head.settings)

    @cached_property
    def saved(self) -> Snapshot:
        """The snapshot with uncommitted task files as they are on disk. One that is only deleted there still shows."""
        checkout, committed = self.head.checkout, self.committed
        if checkout is None or not self.uncommitted:
            return committed
        present = [path for path, stamp in self.uncommitted.items() if stamp]
        tree = committed.tree.with_changes(checkout, present)
        return Snapshot(tree, committed.history, committed.settings, committed.cards)

    def snapshot_for(self, path: str) -> Snapshot:
        """The snapshot to check a task in. A committed task sees only commits, as its fix will when it is approved."""
        return self.saved if path in self.uncommitted else self.committed
