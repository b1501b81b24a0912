"""What the commands that need no database share."""

from dataclasses import dataclass
from pathlib import Path

from app.cli.terminal import warn
from app.git.leases import read_leases
from app.git.repository import Repository
from app.index.snapshot import Snapshot
from app.model.leases import Lease


@dataclass(frozen=True)
class Reading:
    snapshot: Snapshot
    leases: list[Lease]
    paths: list[str]
    """The tasks that were named, or else all."""


def read(repo: Path, revision: str | None, names: list[str]) -> Reading:
    repository = Repository(repo)
    if revision is None:
        snapshot = Snapshot.of_working_tree(repository)
        leases = read_leases(repository, snapshot.format.leases)
    else:
        snapshot, leases = Snapshot.at(repository, repository.commit_at(revision)), []
    for mistake in snapshot.settings.mistakes:
        warn(f"taskmend: {mistake}")
    return Reading(snapshot, leases, chosen_paths(snapshot, names))


def chosen_paths(snapshot: Snapshot, names: list[str]) -> list[str]:
    if not snapshot.task_paths and not names:
        folder = snapshot.format.task_folders[0]
        warn(
            f"taskmend: there are no tasks in {folder}/. If they are elsewhere, tasks_dir in taskmend.toml must say so."
        )
    return list(dict.fromkeys(snapshot.catalog.find(name).path for name in names)) or snapshot.task_paths
