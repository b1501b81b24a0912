"""In Backlog.md a link is a bare id, such as `TASK-12` or `draft-3`."""

import posixpath
import re
from collections.abc import Sequence
from typing import NamedTuple

from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.entity import id_in_file_name
from app.formats.backlog_md.ids import DRAFT_PREFIX
from app.formats.links import Link


class IdLinks(NamedTuple):
    config: BacklogConfig

    @property
    def pattern(self) -> re.Pattern[str]:
        prefixes = f"{re.escape(self.config.prefix)}|{DRAFT_PREFIX}"
        return re.compile(rf"(?<![\w/-])(?:{prefixes})-[0-9]+(?:\.[0-9]+)*+(?![\w-])", re.IGNORECASE)

    def read(self, written: str) -> Link:
        return Link(written, written)

    def names_of(self, entity_id: str, basename: str) -> set[str]:
        return {self.config.id_key(entity_id)}

    def items_named(self, name: str, item_paths: Sequence[str]) -> list[str]:
        """The tool finds a draft by the id in its file's name."""
        key_of = self.config.id_key
        return [path for path in item_paths if key_of(id_in_file_name(posixpath.basename(path))) == key_of(name)]
