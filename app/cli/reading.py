"""What the commands that need no database share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from app.cli.choosing import chosen_paths, named_or_all, warn_about_settings, warn_if_empty
from app.errors import BadInputError
from app.git.leases import read_leases
from app.git.repository import Repository
from app.model.leases import Lease
from app.snapshot.comparison import Comparison, compare_staged, compare_with_base
from app.snapshot.snapshot import Snapshot
from app.snapshot.uncommitted import working_snapshot

T = TypeVar("T")


@dataclass(frozen=True)
class Scope:
    """What the command line asks to look at."""

    repo: Path
    revision: str | None = None
    names: Sequence[str] = ()
    base: str | None = None
    staged: bool = False

    def __post_init__(self) -> None:
        if self.staged and (self.base is not None or self.revision is not None):
            raise BadInputError("--staged goes with neither --base nor --rev.")

    @property
    def is_a_change(self) -> bool:
        return self.staged or self.base is not None


class Reading(NamedTuple):
    repository: Repository
    snapshot: Snapshot
    leases: list[Lease]
    paths: list[str]
    """The tasks that were named, or else all."""


def read(repo: Path, revision: str | None, names: Sequence[str]) -> Reading:
    repository = Repository(repo)
    if revision is None:
        snapshot = working_snapshot(repository)
        leases = read_leases(repository, snapshot.format.leases)
    else:
        snapshot, leases = Snapshot.at(repository, repository.commit_at(revision)), []
    warn_about_settings(snapshot)
    return Reading(repository, snapshot, leases, chosen_paths(snapshot, names))


def read_change(scope: Scope, work: Callable[[Reading, Comparison], T], *, asks_the_policy: bool = False) -> T:
    """Does the work on the tasks that the change can have affected. It may be done more than once."""
    if scope.base is not None:
        reading = read(scope.repo, scope.revision, scope.names)
        return work(reading, compare_with_base(reading.repository, reading.snapshot, scope.base))
    repository = Repository(scope.repo)

    def on_the_index(comparison: Comparison) -> tuple[Snapshot, T]:
        now = comparison.now
        paths = [path for path in named_or_all(now, scope.names) if path not in comparison.unaffected]
        return now, work(Reading(repository, now, read_leases(repository, now.format.leases), paths), comparison)

    snapshot, result = compare_staged(repository, on_the_index, asks_the_policy=asks_the_policy)
    warn_about_settings(snapshot)
    warn_if_empty(snapshot)
    return result
