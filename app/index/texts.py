"""Rows that depend on a file's text alone: its words, links and loose ends."""

from typing import NamedTuple, TypedDict

from app.db.words import folded_for_index
from app.formats.protocol import Format
from app.model.entity import Entity
from app.model.task import Task


class TextValues(TypedDict):
    """The columns of a `TextRow`."""

    path: str
    blob: str
    kind: str
    name: str
    basename: str
    title: str
    body: str
    folded_name: str | None
    folded_title: str | None
    folded_body: str | None


class LooseEndValues(TypedDict):
    line: int
    kind: str
    words: str
    link: str
    may_be_covered: bool


class Text(NamedTuple):
    values: TextValues
    links: set[str]
    loose_ends: list[LooseEndValues]

    @classmethod
    def of(cls, document: Entity, blob: str, task_format: Format) -> "Text":
        start = 0 if document.fault else document.frontmatter.body_start
        body = task_format.without_markers(document.raw[start:].decode()) if document.is_editable else ""
        # Search finds a task by its labels and assignees as by its title.
        beside = [*document.tags, *document.assignees] if isinstance(document, Task) else []
        heading = " ".join((document.title, *beside))
        values = TextValues(
            path=document.path,
            blob=blob,
            kind="task" if isinstance(document, Task) else "backlog",
            name=document.id,
            basename=document.basename,
            title=document.title,
            body=body,
            folded_name=folded_for_index(document.id),
            folded_title=folded_for_index(heading) or (heading if beside else None),
            folded_body=folded_for_index(body),
        )
        ends = [
            LooseEndValues(
                line=document.line(end.span.start),
                kind=end.kind,
                words=end.text,
                link=end.link,
                may_be_covered=end.may_be_covered,
            )
            for end in (document.loose_ends if isinstance(document, Task) else ())
        ]
        return cls(values, document.links, ends)
