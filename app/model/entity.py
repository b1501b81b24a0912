"""What tasks and backlog items have in common, in any format."""

from abc import ABC, abstractmethod

from app.markdown.document import Document

MAX_ID_LENGTH = 255
"""That of a file's name, which starts with the id. PostgreSQL cannot index one that is far longer."""

UNTRIAGED = "untriaged"
"""The status of a backlog item that nobody has settled, in any format."""


class Entity(Document, ABC):
    @property
    @abstractmethod
    def id(self) -> str: ...

    @property
    def written_id(self) -> str:
        """The `id` field, if it can serve as one."""
        return written if len(written := self.value("id")) <= MAX_ID_LENGTH else ""

    @property
    @abstractmethod
    def status(self) -> str:
        """In the format's own words."""

    @property
    @abstractmethod
    def version(self) -> int:
        """The version of the format's schema that the file is written in."""

    @property
    @abstractmethod
    def tags(self) -> list[str]: ...

    @property
    @abstractmethod
    def created(self) -> str:
        """The day that the file gives, or empty."""

    @property
    @abstractmethod
    def links(self) -> set[str]:
        """The names of the tasks and backlog items that it refers to."""


class BacklogItem(Entity):
    """An idea that is not a task yet. Its body is never checked."""

    @property
    @abstractmethod
    def result(self) -> str:
        """What became of it, once it is settled."""

    @property
    @abstractmethod
    def last_reviewed(self) -> str: ...
