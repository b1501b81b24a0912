"""How a format's text refers to other tasks and backlog items."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Link(NamedTuple):
    target: str
    label: str


class Links(Protocol):
    @property
    def pattern(self) -> re.Pattern[str]:
        """Finds a link in running text."""

    def read(self, written: str) -> Link:
        """What the pattern found."""

    def names_of(self, entity_id: str, basename: str) -> set[str]:
        """The names by which another file's `links` may mean this one."""

    def items_named(self, name: str, item_paths: Sequence[str]) -> list[str]:
        """The paths of the backlog items that a link, or a name that someone typed, may mean."""
