"""The skills of a tree, and the page that a name or a path leads to."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import takewhile

from app.agents.skills.page import Page
from app.markdown.document import Fault

_VARIABLE = re.compile(r"\A(?:\$\{?\w+\}?|<[\w-]+>)/")


def skill_paths(paths: Collection[str]) -> list[str]:
    """Each skill's file: `SKILL.md`, or under a `skills` folder, `skill.md` or the source `<name>/<name>.md`."""
    best: dict[str, tuple[int, str]] = {}
    for path in paths:
        *folders, name = path.lower().split("/")
        if not name.endswith(".md") or "node_modules" in folders:
            continue
        choices = (
            posixpath.basename(path) == "SKILL.md",
            name == "skill.md" and "skills" in folders[:-1],
            folders[-2:] == ["skills", name.removesuffix(".md")],
        )
        if any(choices):
            folder, choice = posixpath.dirname(path), (choices.index(True), path)
            best[folder] = min(choice, best.get(folder, choice))
    return sorted(path for _, path in best.values())


class Library:
    def __init__(self, paths: Collection[str], read: Callable[[str], bytes]) -> None:
        self.read = read
        self._pages: dict[str, Page] = {}
        self._by_file_name: dict[str, list[str]] = defaultdict(list)
        self._by_lower_path = {path.lower(): path for path in sorted(paths)}
        self._paths = set(paths)
        for path in sorted(paths):
            self._by_file_name[posixpath.basename(path).lower()].append(path)
        self.skills = [self._page(path, is_skill=True) for path in skill_paths(paths)]
        self._by_name: dict[str, list[Page]] = defaultdict(list)
        for skill in self.skills:
            for name in {skill.name.lower(), posixpath.basename(skill.folder).lower()}:
                self._by_name[name].append(skill)

    def find(self, path: str) -> str | None:
        """The path as the tree spells it. Plugins are often written on disks that ignore letter case."""
        return path if path in self._paths else self._by_lower_path.get(path.lower())

    def skill_named(self, name: str, plugin: str, caller: Page) -> Page | None:
        """The skill of that name nearest to the caller, unless `plugin` names a plugin beside the caller's own."""

        def rank(skill: Page) -> tuple[bool, int, bool]:
            folders, shared = skill.path.lower().split("/"), _shared_depth(skill.path, caller.path)
            return folders[shared : shared + 2] == [plugin.lower(), "skills"], shared, plugin.lower() in folders

        return max(self._by_name.get(name.lower(), ()), key=rank, default=None)

    def path_meant(self, written: str, caller: Page) -> str | None:
        relative = _VARIABLE.sub("", written).lstrip("/")
        folders = caller.path.split("/")[:-1]
        # The plugin's root is some folder above the caller. A bare file name is looked for beside it only.
        depths = range(len(folders), -1, -1) if "/" in written else [len(folders)]
        for depth in depths:
            if found := self.find(posixpath.normpath(posixpath.join(*folders[:depth], relative))):
                return found
        *parents, name = relative.lower().split("/")
        if name == "skill.md" and parents and (skill := self.skill_named(parents[-1], "", caller)):
            return skill.path
        namesakes = self._by_file_name.get(name, ()) if parents else ()
        endings = (path for path in namesakes if path.lower().endswith("/" + relative.lower()))
        return max(endings, key=lambda path: _shared_depth(path, caller.path), default=None)

    def is_skill(self, path: str) -> bool:
        return path in self._pages and self._pages[path].is_skill

    def page(self, path: str) -> Page:
        return self._pages.get(path) or self._page(path, is_skill=False)

    def _page(self, path: str, *, is_skill: bool) -> Page:
        try:
            page = Page(path, self.read(path), is_skill=is_skill)
        except OSError as error:
            page = Page(path, b"", is_skill=is_skill)
            page.fault = Fault(cannot_open(error), 0)
        self._pages[path] = page
        return page


def cannot_open(error: OSError) -> str:
    return f"The file cannot be opened: {error.strerror or error}."


def _shared_depth(path: str, other: str) -> int:
    folders = zip(path.split("/")[:-1], other.split("/")[:-1], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], folders)))
