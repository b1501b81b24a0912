"""Tying up the loose ends of a post-mortem, in a format that has them."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Protocol

from app.markdown.splice import Edit
from app.model.loose_ends import LooseEnd
from app.model.task import Task


class Postmortems(Protocol):
    def link_checker(self, paths: Iterable[str]) -> Callable[[str], bool]:
        """Tells whether a loose end's link leads to one of these files."""

    def mark_verified(self, task: Task, end: LooseEnd, day: date, note: str) -> Sequence[Edit]: ...

    def link_to_item(self, task: Task, end: LooseEnd, item_path: str) -> Sequence[Edit]: ...

    def item_title(self, kind: str, text: str, task_id: str) -> str:
        """For a backlog item that is captured from a loose end, unless the operator gives one."""

    def item_text(self, text: str, task_basename: str) -> str: ...
