"""The places where a task names a path, and what it means by each."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from app.model.locations import Location


class Intent(Enum):
    """What the task says that it will do with the path."""

    DESCRIBES = auto()
    """It tells how the path stands today."""
    NEEDS = auto()
    CREATES = auto()
    REMOVES = auto()
    MENTIONS = auto()


class Origin(Enum):
    """What kind of text holds the path."""

    ROW = auto()
    LIST_FIELD = auto()
    PROSE = auto()
    CRITERION = auto()
    RECORD = auto()
    """A section that tells what happened. An old path is right there, so it is never edited."""


class Citation(NamedTuple):
    location: Location
    intent: Intent
    origin: Origin

    @property
    def is_entry(self) -> bool:
        """Whether the path stands alone, in a row or a list, and not in a sentence."""
        return self.origin in (Origin.ROW, Origin.LIST_FIELD)


class CitedPath(NamedTuple):
    """One path, and every citation of it. Entries come first."""

    path: str
    citations: tuple[Citation, ...]

    @property
    def locations(self) -> list[Location]:
        return [citation.location for citation in self.citations]

    @property
    def shown(self) -> str:
        return self.citations[0].location.shown

    @property
    def offset(self) -> int:
        return self.citations[0].location.span.start

    @property
    def entries(self) -> list[Citation]:
        return [citation for citation in self.citations if citation.is_entry]

    @property
    def mentions(self) -> list[Citation]:
        return [citation for citation in self.citations if not citation.is_entry]

    @property
    def must_exist(self) -> bool:
        return self.has(Intent.DESCRIBES, Intent.NEEDS, Intent.REMOVES)

    def has(self, *intents: Intent) -> bool:
        return any(citation.intent in intents for citation in self.citations)

    def first_in(self, origin: Origin) -> Citation | None:
        return next((citation for citation in self.citations if citation.origin is origin), None)


def by_path(citations: Iterable[Citation]) -> list[CitedPath]:
    grouped: dict[str, list[Citation]] = {}
    for citation in sorted(citations, key=lambda each: not each.is_entry):
        grouped.setdefault(citation.location.path, []).append(citation)
    return [CitedPath(path, tuple(found)) for path, found in grouped.items()]
