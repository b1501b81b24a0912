"""A backlog item: an idea that is not a task yet. Its body is never gated."""

from app.documents.document import Document

UNTRIAGED = "untriaged"
FIRST_WITH_STATE = 3


class BacklogItem(Document):
    @property
    def version(self) -> int:
        declared = self.value("schema_version")
        return int(declared) if declared in ("1", "2", "3") else FIRST_WITH_STATE if self.field("state") else 1

    @property
    def status_key(self) -> str:
        return "state" if self.value("schema_version") == str(FIRST_WITH_STATE) else super().status_key

    @property
    def status(self) -> str:
        return self.value(self.status_key).lower() or UNTRIAGED
