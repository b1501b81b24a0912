"""The files of one commit, perhaps with a checkout's uncommitted changes laid over them."""

import os
import stat
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from app.cache import Cache, Shelf
from app.checks.view import Entry, folded
from app.formats.protocol import Format
from app.git.ignoring import is_ignored
from app.git.repository import SUBMODULE, SYMLINK, Repository, TreeEntry
from app.markdown.document import MAX_BYTES
from app.model.findings import digest
from app.model.locations import glob_matcher, parents
from app.model.task import Task
from app.snapshot.code_words import Code, CodeWords, code_files, words_in

ON_DISK = "disk:"
"""Starts a stamp. Unlike a blob id it does not name the content, so nothing is cached under it."""


def stamp_of(file: Path) -> str | None:
    """A stand-in for the blob id of a file or link on disk. It changes when the file does."""
    try:
        found = file.lstat()
    except OSError:
        return None
    if not (stat.S_ISREG(found.st_mode) or stat.S_ISLNK(found.st_mode)):
        return None
    return ON_DISK + digest(str(file), found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


class Tree:
    def __init__(
        self,
        repository: Repository,
        files: Mapping[str, TreeEntry],
        on_disk: Mapping[str, Path] | None = None,
    ) -> None:
        self._repository = repository
        self.files = files
        self.local_excludes = repository.local_excludes()
        self._on_disk = on_disk or {}
        self._entities: dict[tuple[Format, tuple[str, ...]], list[str]] = {}
        self._ignored: dict[str, bool] = {}
        self._rules: dict[str, bytes | None] = {}
        self._earlier_count: CodeWords | None = None
        """Of the last tree before this one whose words were counted."""

    @property
    def cache(self) -> Cache:
        return self._repository.cache

    @property
    def is_in_partial_clone(self) -> bool:
        return self._repository.promisor is not None

    @property
    def is_whole(self) -> bool:
        """Whether every object that was asked for could be read."""
        return not (self._repository.has_lacked_an_object or self._repository.objects.missing)

    def with_changes(self, checkout: Path, paths: Sequence[str]) -> "Tree":
        """This tree with these paths as they are on disk."""
        files = dict(self.files)
        on_disk = {}
        for path in paths:
            file = checkout / path
            files.pop(path, None)
            # Below a link, a path may lead anywhere on this machine.
            if file.parent.resolve() == file.parent and (blob := stamp_of(file)):
                files[path] = TreeEntry(SYMLINK if file.is_symlink() else "100644", blob)
                on_disk[blob] = file
        return self._with(files, on_disk, paths)

    def updated(self, differences: Mapping[str, TreeEntry | None]) -> "Tree":
        files = dict(self.files)
        for path, entry in differences.items():
            if entry:
                files[path] = entry
            else:
                del files[path]
        return self._with(files, {}, differences)

    def _with(self, files: dict[str, TreeEntry], on_disk: Mapping[str, Path], changed: Collection[str]) -> "Tree":
        tree = Tree(self._repository, files, on_disk)
        tree._earlier_count = self._code.last_count if "_code" in vars(self) else self._earlier_count
        if all(tree._mode(path) == self._mode(path) for path in changed):
            tree.children = self.children
            for (task_format, folders), paths in tuple(self._entities.items()):
                inside = (path for path in changed if path.rpartition("/")[0] in folders)
                if all(tree._is_entity(task_format, path) == (path in paths) for path in inside):
                    tree._entities[task_format, folders] = paths
        return tree

    def read(self, blob: str) -> bytes:
        if blob not in self._on_disk:
            return self._repository.read(blob)
        try:
            with os.fdopen(os.open(self._on_disk[blob], os.O_RDONLY | os.O_NOFOLLOW), "rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError:  # A link, or gone since we looked.
            return b""

    def find(self, blob: str) -> bytes | None:
        """The content of a blob that may be on no branch, or None if git no longer has it."""
        return self._repository.find(blob)

    def read_each(self, blobs: Sequence[str]) -> Iterator[bytes]:
        """Read many blobs, far more quickly than one `read` after another."""
        found = zip(blobs, self.find_each(blobs), strict=True)
        return (self.read(blob) if content is None else content for blob, content in found)

    def find_each(self, blobs: Sequence[str]) -> Iterator[bytes | None]:
        """As `read_each`, but with None for a blob that the clone lacks."""
        stored = self._repository.objects.read_each([blob for blob in blobs if blob not in self._on_disk])
        return (self.read(blob) if blob in self._on_disk else next(stored) for blob in blobs)

    def read_at(self, commit: str, path: str) -> bytes | None:
        return self._repository.find(f"{commit}:{path}")

    def read_path(self, path: str) -> bytes | None:
        entry = self.files.get(path)
        return self.read(entry.blob) if entry and entry.mode not in (SYMLINK, SUBMODULE) else None

    def has_folder(self, path: str) -> bool:
        return path in self.children

    def entities(self, task_format: Format, folders: tuple[str, ...]) -> list[str]:
        """The paths of the tasks or backlog items in these folders."""
        if (task_format, folders) not in self._entities:
            paths = (path for folder in folders for path in sorted(self.children.get(folder, ())))
            self._entities[task_format, folders] = [path for path in paths if self._is_entity(task_format, path)]
        return self._entities[task_format, folders]

    def _is_entity(self, task_format: Format, path: str) -> bool:
        is_file = self._mode(path) not in (None, SUBMODULE)
        return is_file and task_format.is_entity(path.rpartition("/")[2], lambda: self.read_path(path) or b"")

    def _mode(self, path: str) -> str | None:
        return self.files[path].mode if path in self.files else None

    def task(self, task_format: Format, path: str, raw: bytes) -> Task:
        return task_format.read_task(path, raw, is_symlink=self.files[path].mode == SYMLINK)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {"": []}
        for path in self.files:
            while (directory := path.rpartition("/")[0]) not in found:
                found[directory] = [path]
                path = directory
            found[directory].append(path)
        return found

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for paths in self.children.values():
            for path in paths:
                found[folded(path.rpartition("/")[2])].append(path)
        return found

    def entry(self, path: str) -> Entry | None:
        if file := self.files.get(path):
            return "directory" if file.mode == SUBMODULE else "file"
        if path and path in self.children:
            return "directory"
        above = (self.files[parent].mode for parent in parents(path) if parent in self.files)
        return "beyond" if next(above, None) in (SYMLINK, SUBMODULE) else None

    def code_has(self, word: str) -> bool:
        return word.encode() in self._words_on_disk or self._code.has(word)

    @cached_property
    def _code(self) -> Code:
        committed = frozenset(each for each in code_files(self.files) if each[1] not in self._on_disk)
        return Code(self._repository, committed, self._earlier_count)

    @cached_property
    def _words_on_disk(self) -> set[bytes]:
        files = code_files({path: entry for path, entry in self.files.items() if entry.blob in self._on_disk})
        return {word for words in words_in(list(files), self.find_each) for word in words or ()}

    def file_with_word(self, commit: str, word: str) -> str:
        return self._code.former_file_with(commit, word)

    def glob_matches(self, pattern: str) -> bool:
        return self._glob_answers.get_or_make(pattern, lambda: self._glob_matches(pattern))

    @cached_property
    def _glob_answers(self) -> Shelf[bool]:
        return Shelf(self.cache, "glob", "\0".join(self.files))

    def _glob_matches(self, pattern: str) -> bool:
        start = next((parent for parent in parents(pattern) if parent in self.children), "")
        matches = glob_matcher(pattern[len(start) :].lstrip("/"))
        return any(matches(path[len(start) :].lstrip("/")) for path in self._walk(start))

    def _walk(self, directory: str) -> Iterator[str]:
        paths = list(self.children[directory])
        for path in paths:  # The list grows as we go.
            yield path
            paths += self.children.get(path, ())

    def is_ignored(self, path: str) -> bool:
        """Whether this tree's own rules ignore the path."""
        if path not in self._ignored:
            self._ignored[path] = is_ignored(self._repository, path, self._read_rules, self.local_excludes)
        return self._ignored[path]

    def _read_rules(self, path: str) -> bytes | None:
        if path not in self._rules:
            self._rules[path] = self.read_path(path)
        return self._rules[path]
