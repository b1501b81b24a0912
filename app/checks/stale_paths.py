"""Cited paths that were moved or deleted. A format says which they are; the shared rules report them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from app.checks.path_history import PathHistory
from app.model.citations import CitedPath, Origin
from app.model.findings import Fix
from app.model.task import Task

REMOVAL_DOUBT = "the task speaks of moving or removing it, and that may be done"

_VERBS = r"(?:move|rename|relocate|delete|remove|drop|retire|convert|port|replace|split|keep|get rid of)"
_DONE_TO_IT = re.compile(rf"\b{_VERBS}\s+(?:the\s+)?(?:old\s+|file\s+|directory\s+)?`$", re.IGNORECASE)
_SAID_OF_IT = re.compile(
    r"[^`]*`\s+(?:\((?:delete|remove|rename)|no longer exists|(?:does|must|should) not exist"
    r"|(?:is|are|has been|must be) (?:gone|deleted|removed|moved|renamed))",
    re.IGNORECASE,
)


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


def speaks_of_removal(task: Task, cited: CitedPath) -> bool:
    """Rewriting “`a.py` no longer exists” would tell an agent to delete the file in its new place."""
    for start, end in (mention.location.span for mention in cited.mentions):
        around = (task.raw[max(0, start - 60) : start], task.raw[end : end + 100])
        before, after = (part.decode(errors="ignore") for part in around)
        if _DONE_TO_IT.search(before) or _SAID_OF_IT.match(after):
            return True
    return False
