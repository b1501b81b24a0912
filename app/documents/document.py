"""What tasks and backlog items share: bytes, front matter, a body, and perhaps a fault."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from app.documents.frontmatter import (
    BOM,
    Field,
    Frontmatter,
    UnreadableError,
    YamlSyntaxError,
    read_frontmatter,
)
from app.documents.markdown import Body, read_body
from app.documents.quoting import quoting_edits
from app.documents.splice import Edit, Span, line_number, splice

MAX_BYTES = 1_000_000
MAX_ID_LENGTH = 255
"""That of a file's name, which starts with the id. PostgreSQL cannot index one that is far longer."""

_NOT_ENTITIES = {"readme.md", "index.md", "log.md"}
_CONFLICT = re.compile(rb"^<{7}(?: |\r?$)", re.MULTILINE)
_LEADING_H1 = re.compile(rb"\s*# +([^\r\n]*[^\s#])[ \t]*\r?\n")
_SALVAGE = re.compile(rb"^(id|status|state): *['\"]?([\w/-]+)", re.MULTILINE)
_WIKILINK = re.compile(rb"\[\[([^\[\]\n]{1,300})\]\]")
_ID = re.compile(r"[A-Z]+-[0-9A-Z]{4}(?=-|$)")


class Fault(NamedTuple):
    """Why a file cannot be read as it stands. `repair` is empty unless quoting values mends it."""

    cause: str
    offset: int
    repair: tuple[Edit, ...] = ()


def is_entity(path: str, folder: str) -> bool:
    parent, _, name = path.rpartition("/")
    return parent == folder and (name := name.lower()).endswith(".md") and name not in _NOT_ENTITIES


def id_in(name: str) -> str | None:
    match = _ID.match(name)
    return match[0] if match else None


def link_target(link: str) -> str:
    """`[[T-AB12-slug|alias]]` gives `T-AB12-slug`."""
    return re.split(r"[|#]", link.strip().strip("![]"))[0].strip().removesuffix(".md")


class Document:
    """Reading never raises: a broken file has a `fault`, and what values could be made out."""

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
            self.frontmatter = read_frontmatter(self.raw)
        except YamlSyntaxError as error:
            repair = quoting_edits(self.raw)
            try:
                self.frontmatter = read_frontmatter(repaired := splice(self.raw, repair))
            except UnreadableError:
                raise error from None
            # Values now come from the repaired text, so their spans must not be edited.
            self._readable = repaired
            self.fault = Fault(str(error), repair[0].start, repair)

    @property
    def is_unreadable(self) -> bool:
        return self.fault is not None and not self.fault.repair

    @property
    def is_editable(self) -> bool:
        """Whether it is text that can be shown whole, broken or not."""
        return bool(self._readable)

    @property
    def basename(self) -> str:
        return posixpath.basename(self.path)[: -len(".md")]

    @cached_property
    def id(self) -> str:
        fallback = id_in(self.basename) if self.is_unreadable else None
        written = self.value("id")
        return written if 0 < len(written) <= MAX_ID_LENGTH else fallback or self.basename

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

    @property
    def links(self) -> set[str]:
        """What it links to: by id where a link has one, as slugs change."""
        written = (*(link.decode() for link in _WIKILINK.findall(self._readable)), *self.frontmatter.items("related"))
        return {id_in(target) or target for target in map(link_target, written) if 0 < len(target) <= 200}

    @cached_property
    def newline(self) -> str:
        return "\r\n" if self.raw.count(b"\r\n") * 2 > self.raw.count(b"\n") else "\n"

    @property
    def status_key(self) -> str:
        """Newer schemas say `state`, and may use `status` for something else."""
        return "state" if "state" in self.frontmatter.fields or self.value("state") else "status"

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
