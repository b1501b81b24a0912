"""Cited paths that were moved or deleted. A format says which they are; the shared rules report them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from app.checks.path_history import PathHistory
from app.model.citations import CitedPath, Origin
from app.model.findings import Fix
from app.model.locations import glob_matcher, is_glob, parents


class Reliance(Enum):
    """How much of the task rests on the path."""

    BINDING = auto()
    """The work rests on it. The finding blocks, and its fix may be safe."""
    CRITERION = auto()
    """Only a criterion does, whose sense may have changed. The finding blocks, and a person decides."""
    PASSING = auto()
    """The text only mentions it. The finding is a note."""


@dataclass(frozen=True)
class StalePath:
    cited: CitedPath
    history: PathHistory
    reliance: Reliance
    doubts: Sequence[str] = ()
    """Why the task's own text keeps following the move from being safe."""
    statement: str = ""
    """What to say, where it is not the cited path itself that moved."""
    removal: Fix | None = None
    """A way to stop citing the path."""
    rests_on_review: bool = False
    """Whether a person may answer that the task is still right."""

    @property
    def offset(self) -> int:
        criterion = self.cited.first_in(Origin.CRITERION) if self.reliance is Reliance.CRITERION else None
        return criterion.location.span.start if criterion else self.cited.offset


def wider_paths(paths: Collection[str]) -> set[str]:
    """The directories and globs that take in another of these paths."""
    files = [path for path in paths if not is_glob(path)]
    globs = {path for path in paths if is_glob(path) and any(map(glob_matcher(path), files))}
    return globs | {directory for path in paths for directory in parents(path)}.intersection(paths)
