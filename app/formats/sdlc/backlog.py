"""A backlog item: an idea that is not a task yet. Its body is never gated."""

import re

from app.formats.sdlc.entity import SdlcEntity
from app.model.entity import UNTRIAGED, BacklogItem

FIRST_WITH_STATE = 3


class SdlcBacklogItem(SdlcEntity, BacklogItem):
    @property
    def declared_version(self) -> int | None:
        declared = self.value("schema_version")
        return int(declared) if re.fullmatch(r"[1-9][0-9]{0,3}", declared) else None

    @property
    def version(self) -> int:
        return self.declared_version or (FIRST_WITH_STATE if self.field("state") else 1)

    @property
    def status_key(self) -> str:
        return "state" if self.version >= FIRST_WITH_STATE else super().status_key

    @property
    def status(self) -> str:
        return self.value(self.status_key).lower() or UNTRIAGED

    @property
    def result(self) -> str:
        return "".join(self.frontmatter.items("result"))

    @property
    def last_reviewed(self) -> str:
        return self.value("last_reviewed")
