"""A backlog item: an idea that is not a task yet. Its body is never gated."""

from app.documents.document import Document

UNTRIAGED = "untriaged"


class BacklogItem(Document):
    @property
    def status(self) -> str:
        return self.value(self.status_key).lower() or UNTRIAGED
