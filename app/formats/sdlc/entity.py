"""What the plugin's tasks and backlog items share."""

import re
from functools import cached_property

from app.formats.sdlc import schema
from app.formats.sdlc.names import id_in, link_target
from app.model.entity import Entity

_WIKILINK = re.compile(rb"\[\[([^\[\]\n]{1,300})\]\]")


class SdlcEntity(Entity):
    last_keys = schema.STAMPS

    @cached_property
    def id(self) -> str:
        fallback = id_in(self.basename) if self.is_unreadable else None
        return self.written_id or fallback or self.basename

    @property
    def status_key(self) -> str:
        """Newer schemas say `state`, and may use `status` for something else."""
        return "state" if "state" in self.frontmatter.fields or self.value("state") else "status"

    @cached_property
    def tags(self) -> list[str]:
        return self.frontmatter.items("tags")

    @property
    def created(self) -> str:
        return self.value("created")

    @property
    def links(self) -> set[str]:
        """By id where a link has one, as slugs change."""
        written = (*(link.decode() for link in _WIKILINK.findall(self._readable)), *self.frontmatter.items("related"))
        return {id_in(target) or target for target in map(link_target, written) if 0 < len(target) <= 200}
