"""The words in a repository's code, to tell whether an identifier is there now, and whether it once was."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from app.cache import Shelf
from app.git.command import GitError
from app.git.repository import SUBMODULE, SYMLINK, Repository, TreeEntry

_NOT_CODE = (".md", ".mdx", ".markdown", ".txt", ".rst", ".adoc", ".log", ".jsonl", ".csv", ".svg", ".map", ".lock")
_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".mp3", ".mp4", ".wav", ".zip", ".gz", ".woff2")
_GAPS = bytes(byte if re.fullmatch(rb"\w", bytes([byte])) else ord(" ") for byte in range(256))
_WORTH_SAVING = 50

Reader = Callable[[Sequence[str]], Iterator[bytes | None]]


class CodeWords(NamedTuple):
    files: frozenset[tuple[str, str]]
    """The path and the blob of each file that was counted."""
    counts: Counter[bytes]
    """How many of those hold each word, in their path or their text."""


_NONE = CodeWords(frozenset(), Counter())


def code_files(files: Mapping[str, TreeEntry]) -> frozenset[tuple[str, str]]:
    readable = ((path, blob) for path, (mode, blob) in files.items() if mode not in (SYMLINK, SUBMODULE))
    return frozenset(each for each in readable if not each[0].lower().endswith(_NOT_CODE + _MEDIA))


def count_words(repository: Repository, files: frozenset[tuple[str, str]], earlier: CodeWords | None) -> CodeWords:
    """Count the words in the code, reading only the files that differ from an earlier count or the cached one."""
    if repository.promisor:  # A partial clone would fetch each file on its own.
        return _NONE
    shelf = Shelf[CodeWords](repository.cache, "code words")
    known = earlier or shelf.get(repository.common_dir) or _NONE
    if known.files == files:
        return known
    counts, gone, new = known.counts.copy(), list(known.files - files), list(files - known.files)
    for words in words_in(gone, repository.objects.read_each):
        if words is None:  # Git has pruned it.
            return count_words(repository, files, _NONE)
        counts.subtract(words)
    unread = set()
    for file, words in zip(new, words_in(new, repository.objects.read_each), strict=True):
        if words is None:
            unread.add(file)  # A later count tries it again.
        counts.update(words or ())
    found = CodeWords(files - unread, counts)
    if known is _NONE or len(new) > _WORTH_SAVING:
        shelf.put(repository.common_dir, found)
    return found


def words_in(files: Sequence[tuple[str, str]], read_each: Reader) -> Iterator[set[bytes] | None]:
    for (path, _), text in zip(files, read_each([blob for _, blob in files]), strict=True):
        if text is None:
            yield None
        else:
            words = path.encode() if b"\0" in text else b"%b %b" % (path.encode(), text)
            yield set(words.translate(_GAPS).split())


class Code:
    """The committed code of one tree. Its words are counted only if the cache lacks an answer."""

    def __init__(self, repository: Repository, files: frozenset[tuple[str, str]], earlier: CodeWords | None) -> None:
        self._repository = repository
        self._files = files
        self.last_count = earlier
        """Of these files once they have been counted, and until then of an earlier tree's."""
        self._answers = Shelf[bool](repository.cache, "code has", sorted(files))
        self._former: tuple[str, list[tuple[str, bytes | None]]] = "", []
        """The last commit that was searched, with its texts. Tasks are often written together."""

    @cached_property
    def _count(self) -> CodeWords:
        self.last_count = count_words(self._repository, self._files, self.last_count)
        return self.last_count

    def has(self, word: str) -> bool:
        if (answer := self._answers.get(word)) is None:
            answer = self._count.counts[word.encode()] > 0
            if len(self._count.files) == len(self._files):
                self._answers.put(word, answer)
        return answer

    def former_file_with(self, commit: str, word: str) -> str:
        """The first file that held the word in that commit, or empty. It must be a word that the code now lacks."""
        shelf = Shelf[str](self._repository.cache, "file with word")
        if (path := "" if self._repository.promisor else shelf.get((commit, word))) is not None:
            return path
        try:
            texts = self._changed_since(commit)
        except GitError:  # An old tree is missing.
            return ""
        asked = word.encode()
        holding = ((path, text) for path, text in texts if text and asked in text and b"\0" not in text)
        path = next((path for path, text in holding if asked in text.translate(_GAPS).split()), "")
        if all(text is not None for _, text in texts):
            shelf.put((commit, word), path)
        return path

    def _changed_since(self, commit: str) -> list[tuple[str, bytes | None]]:
        """The paths and texts of that commit's files that differ now. No other can hold a word that is lost."""
        if (former := self._former)[0] != commit:
            changed = sorted(code_files(self._repository.files(commit)) - self._files)
            texts = self._repository.objects.read_each([blob for _, blob in changed])
            former = self._former = commit, [(path, text) for (path, _), text in zip(changed, texts, strict=True)]
        return former[1]
