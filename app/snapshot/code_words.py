"""The words in a repository's code, to tell whether an identifier is there now, and whether it once was."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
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


def file_with_word(repository: Repository, commit: str, word: str) -> str:
    """A file of code that held the word in that commit, or empty. Git searches once, and the answer is kept."""

    def search() -> str:
        left_out = (f":(top,exclude,icase)*{ending}" for ending in _NOT_CODE)
        options = ("--no-color", "--no-textconv", "--no-recurse-submodules", "--full-name", "-lIzwF", "-e", word)
        found = repository.git.attempt("grep", *options, commit, "--", *left_out)
        if found.code == 1 and not found.errors:
            return ""
        return found.text().partition("\0")[0].removeprefix(f"{commit}:")

    if repository.promisor:
        return ""
    try:
        return Shelf[str](repository.cache, "file with word").get_or_make((commit, word), search)
    except GitError:  # An old object is missing. That is not kept as an answer.
        return ""
