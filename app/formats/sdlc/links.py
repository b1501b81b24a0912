"""Wikilinks: `[[T-AB12-slug]]`, or `[[T-AB12-slug|label]]`."""

import re
from collections.abc import Sequence

from app.formats.links import Link
from app.formats.sdlc.names import id_in, link_target
from app.markdown.document import basename_of


class Wikilinks:
    pattern = re.compile(r"!?\[\[[^\[\]\n]{1,300}\]\]")

    def read(self, written: str) -> Link:
        inside = written.removeprefix("!")[2:-2]
        return Link(link_target(inside), inside.partition("|")[2] or inside)

    def names_of(self, entity_id: str, basename: str) -> set[str]:
        return {entity_id, basename, basename.removeprefix(f"{id_in(basename)}-")}

    def items_named(self, name: str, item_paths: Sequence[str]) -> list[str]:
        """As for tasks, any letter case will do, and the slug after an id may be outdated."""
        wanted = link_target(name).upper()
        by_id, by_slug = [], []
        for path in item_paths:
            basename = basename_of(path)
            if basename.upper() == wanted:
                return [path]
            if (item_id := id_in(basename)) and item_id == id_in(wanted):
                by_id.append(path)
            elif basename.upper() == f"{item_id}-{wanted}":
                by_slug.append(path)
        return by_id or by_slug
