"""What a check reports."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.markdown.splice import Edit
from app.model.history import Commit


@dataclass(frozen=True)
class Fix:
    title: str
    edits: Sequence[Edit]
    safe: bool = False
    """One right answer, and no meaning lost. Any other fix is only a suggestion."""


class Evidence(NamedTuple):
    text: str
    commit: Commit | None = None


class Ask(NamedTuple):
    """A fix that needs the operator's own path or words."""

    label: str
    kind: Literal["path", "words", "lines"]
    edits: Callable[[str], Sequence[Edit]]


class Cause(NamedTuple):
    """The commit that broke a task, and the file or directory that it took away."""

    commit: Commit
    path: str


@dataclass(frozen=True)
class Finding:
    rule: str
    offset: int
    subject: str
    """The path or value at fault."""
    message: str
    fixes: Sequence[Fix] = ()
    """Best first. Only the first may be safe."""
    advice: str = ""
    """What to do, if no fix says it."""
    evidence: Sequence[Evidence] = ()
    blocking: bool = True
    ask: Ask | None = None
    cause: Cause | None = None
    rests_on_review: bool = False
    """It arises from what happened since the task's review, so “still right” answers it."""
    terms: Sequence[str] = ()
    """Other paths and values by which a recorded gap may name this fault."""
    variant: str = ""
    """Tells apart findings of one class that have the same place and subject."""

    @property
    def safe_fix(self) -> Fix | None:
        return self.fixes[0] if self.fixes and self.fixes[0].safe else None


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = words
    return f"{', '.join(most)} {conjunction} {last}" if most else last
