"""What tasks and drafts share, and a draft as a backlog item."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property

from app.formats.backlog_md.config import BacklogConfig, split_id
from app.formats.backlog_md.strictness import repeated_key
from app.markdown.frontmatter import Node
from app.model.entity import UNTRIAGED, BacklogItem, Entity

_PEOPLE = re.compile(rb"\n(?:assignee|reporter): *[^\r\n]*")
_BARE_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?---\r?\n")


class BacklogMdEntity(Entity):
    def __init__(self, path: str, raw: bytes, config: BacklogConfig, *, is_symlink: bool = False) -> None:
        super().__init__(path, raw, is_symlink=is_symlink)
        self.config = config
        nested = (field.value for field in self.frontmatter.fields.values() if field.value.children)
        self.fault = self.fault or next(filter(None, map(repeated_key, nested)), None)

    @cached_property
    def yaml_source(self) -> bytes:
        """The tool accepts `assignee: @me`, which is not YAML, unless a space follows the opening `---`."""
        if not _BARE_OPENING.match(self.raw):
            return self.raw
        return _PEOPLE.sub(lambda line: line[0].replace(b"@", b"_"), self.raw)

    def unmasked(self, node: Node) -> str:
        """A value's text with each `@` that `yaml_source` hid."""
        marks = iter(re.findall(r"[@_]", self.text(node.span)))
        return re.sub(r"[@_]", lambda mark: next(marks, mark[0]), node.text.strip())

    @property
    def file_name(self) -> str:
        return posixpath.basename(self.path)

    @cached_property
    def id(self) -> str:
        return self.written_id or id_in_file_name(self.file_name)

    @property
    def version(self) -> int:
        return 1

    @cached_property
    def tags(self) -> list[str]:
        return self.frontmatter.items("labels")

    @property
    def created(self) -> str:
        return self.value("created_date")[: len("YYYY-MM-DD")]

    @property
    def links(self) -> set[str]:
        listed = (*self.frontmatter.items("dependencies"), self.value("parent_task_id"))
        text = " ".join((*self.frontmatter.items("references"), self.body_text))
        written = (name for prefix in (self.config.prefix, "draft") for name in _ids_in(text, prefix))
        return {self.config.id_key(name) for name in (*listed, *written) if 0 < len(name) <= 200}


class BacklogMdDraft(BacklogMdEntity, BacklogItem):
    """A draft leaves its folder when it is settled, so each one there is still to be triaged."""

    @property
    def status(self) -> str:
        return UNTRIAGED

    @property
    def result(self) -> str:
        return ""

    @property
    def last_reviewed(self) -> str:
        return self.value("updated_date")[: len("YYYY-MM-DD")]


def _ids_in(text: str, prefix: str) -> Iterator[str]:
    # The pattern starts with the dash and looks behind it, so that the engine can skip to each candidate.
    numbers = re.findall(rf"-(?<=(?<![\w/-])(?i:{re.escape(prefix)})-)([0-9]+(?:\.[0-9]+)*)(?![\w-])", text)
    return (name for number in numbers if split_id(name := f"{prefix}-{number}")[1])


def id_in_file_name(file_name: str) -> str:
    """A file is named `task-12 - Some-title.md`."""
    return file_name[: -len(".md")].partition(" ")[0]
