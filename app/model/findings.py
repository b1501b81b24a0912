"""What a check reports."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.markdown.splice import Edit
from app.model.history import Commit

CITE = "cite:"
"""Starts the tag of a fix that cites another path. That path follows."""
DEPEND_ON = "depend-on:"
"""Starts the tag of a fix that makes the task wait for another. That task's id follows."""


@dataclass(frozen=True)
class Fix:
    tag: str
    """Names it among a finding's fixes, in forms and stored proposals. The title may be reworded; the tag may not."""
    title: str
    edits: Sequence[Edit]
    safe: bool = False
    """One right answer, and no meaning lost. Any other fix is only a suggestion."""
    is_risky: bool = False
    """It may drop a live dependency or revive finished work. A person may choose it, but it is never suggested."""


class Evidence(NamedTuple):
    text: str
    commit: Commit | None = None

    def __str__(self) -> str:
        return f"{self.text} in {self.commit.id[:10]}, {self.commit.subject}" if self.commit else self.text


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
    topic: str = ""
    """Where no commit is the cause: what makes this the same question as another task's finding of its class."""
    variant: str = ""
    """Tells apart findings of one class that have the same place and subject."""
    is_mended_on_the_desk: bool = False
    """Its suggested fix changes several files, so it is not among `fixes`. The advice says what it does."""

    @property
    def safe_fix(self) -> Fix | None:
        return self.fixes[0] if self.fixes and self.fixes[0].safe else None

    @property
    def is_risky(self) -> bool:
        """Whether it has fixes, and none that we would suggest."""
        return bool(self.fixes) and self.fixes[0].is_risky

    @property
    def suggested_fix(self) -> Fix | None:
        return self.fixes[0] if self.fixes and not self.is_risky else None

    @property
    def takes_a_path(self) -> bool:
        return self.ask is not None and self.ask.kind == "path"


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = words
    return f"{', '.join(most)} {conjunction} {last}" if most else last
