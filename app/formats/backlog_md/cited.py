"""Finding what may be a path in a task's text. Only history can tell whether it is one."""

import posixpath
import re
from collections.abc import Iterator, Mapping

from app.markdown.body import Body
from app.markdown.document import Document
from app.markdown.splice import Span
from app.model.locations import LINE_SUFFIX, MAX_LENGTH, Location, has_extension, is_under, read_location, relative
from app.patterns import lazy_pattern

LIST_FIELDS = ("references", "documentation", "modified_files")

# The tool names its files after their titles, so these may stand in an entry that is a path.
_FROM_A_TITLE = lazy_pattern(r"[ ';$=\"…]|\(\)|\.{3}")
_LINE_WITH_A_SLASH = lazy_pattern(rb"^[^\n/]*+/.*", re.MULTILINE)
_WORD_WITH_A_SLASH = lazy_pattern(rb"(?<![^\s\x01])[^\s\x01/]{0,500}+/[^\s\x01]{0,1000}+")
_BARE_PATH = lazy_pattern(
    r"(?<![\w/.@:~$+%=?#&\\}>-])(?P<up>(?<=\]\()/|(?:\.\./)*)"
    r"(?P<path>[\w.@][\w.@+-]*(?:/(?:[\w.@+*-]|%20)*(?:(?<=/)(?:\[[\w.-]+\]|\([\w-]+\))[\w.-]*)?)+"
    r"(?::L?\d+(?:[-–]L?\d+)?|#[\w-]+)?)"
)
_BEFORE_A_REMARK = lazy_pattern(
    rf"([^\s:]+/[^\s:]+\.\w+(?:{LINE_SUFFIX})?)".encode()
    + rb"(?:(?<!\d):(?!L\d)[A-Za-z_][\w.]*(?:\(\))?|(?:, [\d-]+)+| \(.*\))"
)
"""As in `a/b.py:load`, `a/b.py:3, 9` and `a/b.py (the parser)`."""
_RUNS_OR_READS = lazy_pattern(
    rb"(?:bash|biome|bun|bunx|cat|deno|eslint|go|jest|mypy|node|npm|npx|php|pnpm|pytest|python3?|rspec|ruby|ruff|sh"
    rb"|shellcheck|tsc|tsx|uv|vitest|yarn) (?!.*\b(?:cd|mv|rm|cwd|dir|prefix|filter|workspace|C)\b)"
)
"""Starts a command that needs its files wherever they lie. Any other may mean the old name, or another folder."""


def in_list_fields(document: Document, folder: str) -> Iterator[Location]:
    """The tool folds a long value and escapes some characters. The span is then that of the whole entry."""
    for node in (node for key in LIST_FIELDS for node in document.frontmatter.entries(key)):
        value = node.text.strip().encode()
        if (start := document.body.raw.find(value, *node.span)) >= 0:
            location = _read(document.body.raw, Span(start, start + len(value)))
        else:
            location = _read(value, Span(0, len(value)))._replace(span=node.span)
        location = _in_project(location, folder)
        if location._replace(path=_FROM_A_TITLE.sub("-", location.path)).looks_like_path:
            yield location


def in_body(body: Body, start: int, task_path: str, folder: str) -> Iterator[Location]:
    """Code spans, arguments of commands, link targets and bare words. `folder` is the project's."""
    # A link starts at the task's file, and climbs to the project's folder or on to the repository's root.
    bases = {"../" * relative(task_path, base).count("/"): base for base in ("", folder)} | {"": folder, "/": ""}
    bare = list(_bare_paths(body.prose, start, bases))
    spans = [*((code.inner, folder) for code in body.code_spans), *bare]
    # People point an agent to a file with `@a/b.py`. A folder's name may start with that sign too, so both are kept.
    spans += [(Span(span.start + 1, span.end), base) for span, base in bare if body.raw.startswith(b"@", span.start)]
    for command in (code.inner for code in body.code_spans if _RUNS_OR_READS.match(body.raw, *code.inner)):
        spans += _paths_among_words(body.raw, command, {"": folder})
    for span, base in sorted(spans):
        location = _read(body.raw, span)
        # In `python tools/run.py` and `tools/run.py --fast`, the space ends a word of a command.
        is_command = " " in location.path.partition("/")[0] or (" " in location.path and not _ends_a_path(location))
        if "/" in location.path and len(location.path) <= MAX_LENGTH and not is_command:
            location = _in_project(location._replace(path=location.path.replace("%20", " ")), base)
            yield from [location] if _looks_like_path(location) else []


def _read(raw: bytes, span: Span) -> Location:
    path = _BEFORE_A_REMARK.fullmatch(raw, *span) if span.end - span.start <= MAX_LENGTH else None
    return read_location(raw, Span(*path.span(1)) if path else span)


def _in_project(location: Location, folder: str) -> Location:
    """With its path from the repository's root. One that starts with the project's folder is written so already."""
    if not folder or is_under(location.path, folder):
        return location
    path = posixpath.normpath(posixpath.join(folder, location.path))
    is_marked = "/" in location.path or location.says_directory or has_extension(location.path)
    is_plain = is_marked and relative(path, folder) == location.path and not location.path.startswith("~")
    return location._replace(path=path, base=folder) if is_plain else location


def _looks_like_path(location: Location) -> bool:
    """A file's name may hold spaces, as the names of the tool's own files do."""
    return location._replace(path=location.path.replace(" ", "-")).looks_like_path


def _ends_a_path(location: Location) -> bool:
    return location.says_directory or has_extension(location.path)


def _bare_paths(prose: bytes, start: int, bases: Mapping[str, str]) -> Iterator[tuple[Span, str]]:
    lines = _LINE_WITH_A_SLASH.finditer(prose, start)  # Few have one, and trying every word is slow.
    return (found for line in lines for found in _paths_among_words(prose, Span(*line.span()), bases))


def _paths_among_words(raw: bytes, span: Span, bases: Mapping[str, str]) -> Iterator[tuple[Span, str]]:
    for word in _WORD_WITH_A_SLASH.finditer(raw, *span):
        text = word[0].decode(errors="ignore")
        for match in _BARE_PATH.finditer(text):
            if match["up"] in bases:
                offset = word.start() + len(text[: match.start("path")].encode())
                yield Span(offset, offset + len(_without_punctuation(match["path"]).encode())), bases[match["up"]]


def _without_punctuation(path: str) -> str:
    """A full stop, or the stars that end bold text."""
    return path.rstrip(".").removesuffix("**").rstrip(".")
