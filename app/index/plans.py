"""The decisions, milestones, backlog items and other documents that are kept beside the tasks."""

import posixpath
import re
from collections import defaultdict

from app.checks.view import Plan
from app.documents.document import Document
from app.index.tree import Tree
from app.settings import Settings

_ID = re.compile(r"[a-z]+-[0-9a-z]{4}(?![^-_ ])")
_FRONT_PAGES = ("readme.md", "index.md")


class Plans:
    def __init__(self, tree: Tree, settings: Settings) -> None:
        self._tree = tree
        self._by_name: dict[str, list[str]] = defaultdict(list)
        beside = tree.children.get(posixpath.dirname(settings.tasks_dir), ())
        for folder in sorted({*beside, *settings.backlog_dirs} - {settings.tasks_dir}):
            for name, path in self._documents_in(folder):
                for key in _keys(name):
                    self._by_name[key].append(path)

    def _documents_in(self, folder: str) -> list[tuple[str, str]]:
        """Names and paths. A document with attachments is a folder, named by its id, with a front page."""
        found = [(posixpath.basename(path)[: -len(".md")], path) for path in self._tree.entities(folder)]
        for child in sorted(self._tree.children.get(folder, ())):
            name = posixpath.basename(child)
            if _ID.match(name.casefold()) and f"{child}.md" not in self._tree.files:
                pages = self._tree.children.get(child, ())
                found += [(name, page) for page in sorted(pages) if posixpath.basename(page).lower() in _FRONT_PAGES]
        return found

    def named(self, name: str) -> tuple[Plan, ...]:
        """By basename, or else by id, as a link may carry an outdated slug."""
        paths = next(filter(None, map(self._by_name.get, _keys(posixpath.basename(name)))), [])
        documents = (Document(path, self._tree.read_path(path) or b"") for path in paths)
        return tuple(Plan(each.path, each.value(each.status_key).lower()) for each in documents)


def _keys(name: str) -> list[str]:
    folded = name.casefold()
    return list(dict.fromkeys((folded, *(match[0] for match in [_ID.match(folded)] if match))))
