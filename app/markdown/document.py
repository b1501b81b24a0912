"""A markdown file: bytes, front matter, a body, and perhaps a fault."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from app.markdown.body import Body, read_body
from app.markdown.frontmatter import (
    BOM,
    Field,
    Frontmatter,
    UnreadableError,
    YamlSyntaxError,
    read_frontmatter,
)
from app.markdown.quoting import quoting_edits
from app.markdown.splice import Edit, Span, line_number, splice

MAX_BYTES = 1_000_000

_CONFLICT = re.compile(rb"^<{7}(?: |\r?$)", re.MULTILINE)
_LEADING_H1 = re.compile(rb"\s*# +([^\r\n]*[^\s#])[ \t]*\r?\n")
_SALVAGE = re.compile(rb"^(id|status|state): *['\"]?([\w/-]+(?:[. ]\w[\w/-]*)*)", re.MULTILINE)


class Fault(NamedTuple):
    """Why a file cannot be read as it stands. `repair` is empty unless quoting values mends it."""

    cause: str
    offset: int
    repair: tuple[Edit, ...] = ()


class Document:
    """Reading never raises: a broken file has a `fault`, and what values could be made out."""

    last_keys: tuple[str, ...] = ()
    """Keys that by convention end the front matter, so that a new key goes before them."""

    def __init__(self, path: str, raw: bytes, *, is_symlink: bool = False) -> None:
        self.path = path
        self.raw = raw
        self.fault: Fault | None = None
        self.frontmatter = Frontmatter({}, Span(0, 0), 0)
        self._readable = b""
        try:
            if is_symlink:
                raise UnreadableError("The file is a symbolic link, and links are not followed.")
            self._read()
        except UnreadableError as error:
            self.fault = Fault(str(error), error.offset)

    def _read(self) -> None:
        _require_text(self.raw)
        self._readable = self.raw
        examples = read_body(self.raw, 0).code_blocks if b"<<<<<<<" in self.raw else None
        for marker in () if examples is None else _CONFLICT.finditer(self.raw):
            if not any(block.holds(marker.start()) for block in examples or ()):
                raise UnreadableError("The file holds unresolved merge conflict markers.", marker.start())
        try:
            self.frontmatter = read_frontmatter(self.yaml_source)
        except YamlSyntaxError as error:
            repair = quoting_edits(self.yaml_source)
            try:
                self.frontmatter = read_frontmatter(splice(self.yaml_source, repair))
            except UnreadableError:
                raise error from None
            # Values now come from the repaired text, so their spans must not be edited.
            self._readable = splice(self.raw, repair)
            self.fault = Fault(str(error), repair[0].start, repair)

    @property
    def yaml_source(self) -> bytes:
        """What the YAML parser is given. A format may mask what its tool forgives, keeping every offset."""
        return self.raw

    @property
    def is_unreadable(self) -> bool:
        return self.fault is not None and not self.fault.repair

    @property
    def is_editable(self) -> bool:
        """Whether it is text that can be shown whole, broken or not."""
        return bool(self._readable)

    @property
    def basename(self) -> str:
        return basename_of(self.path)

    @cached_property
    def title(self) -> str:
        if title := self.value("title"):
            return " ".join(title.split())
        # Most files are closed tasks, whose bodies need never be parsed.
        if heading := _LEADING_H1.match(self._readable, self.frontmatter.body_start):
            return " ".join(heading[1].decode().split())
        return next((h.text for h in self.body.headings if h.level == 1 and h.text), self.basename)

    @cached_property
    def body(self) -> Body:
        start = self.frontmatter.body_start or (len(BOM) if self._readable.startswith(BOM) else 0)
        return read_body(self._readable, start)

    @property
    def body_text(self) -> str:
        return self._readable[self.frontmatter.body_start :].decode("utf-8-sig")

    @cached_property
    def newline(self) -> str:
        return "\r\n" if self.raw.count(b"\r\n") * 2 > self.raw.count(b"\n") else "\n"

    def value(self, key: str) -> str:
        return self._salvaged.get(key, "") if self.is_unreadable else self.frontmatter.text(key)

    @cached_property
    def _salvaged(self) -> dict[str, str]:
        found = _SALVAGE.findall(self.raw[:2000].removeprefix(BOM))
        return {key.decode(): value.decode() for key, value in reversed(found)}

    def field(self, key: str) -> Field | None:
        return self.frontmatter.fields.get(key)

    def offset_of(self, key: str) -> int:
        field = self.field(key)
        return field.lines.start if field else 0

    def text(self, span: Span) -> str:
        return self._readable[span.start : span.end].decode()

    def line(self, offset: int) -> int:
        return line_number(self.raw, offset)


def basename_of(path: str) -> str:
    """A markdown file's name, without its folder and its `.md`."""
    return posixpath.basename(path)[: -len(".md")]


def _require_text(raw: bytes) -> None:
    if len(raw) > MAX_BYTES:
        raise UnreadableError("The file is larger than the limit of 1 MB.")
    try:
        text = raw.decode("utf-8")
    except UnicodeDecodeError as error:
        raise UnreadableError("The file is not UTF-8 text. Save it as UTF-8.", error.start) from None
    if "\0" in text:
        raise UnreadableError("The file holds NUL bytes, so it is not UTF-8 text.", raw.index(b"\0"))
    if not text.strip():
        raise UnreadableError("The file is empty.")
