"""Rows that depend on a file's text alone: its words, links and loose ends."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.bulk import batches, insert_all, insert_for_ids
from app.db.index_rows import LinkRow, LooseEndRow, TextRow
from app.documents.document import Document
from app.documents.postmortem import loose_ends
from app.documents.task import Task
from app.index.snapshot import Snapshot

_LOOSE_END_COLUMNS = ("line", "kind", "words", "link", "may_be_covered")


class TextFacts(NamedTuple):
    """Taken while a document is parsed anyway. Its body is read again later, as all of them would fill memory."""

    kind: str
    name: str
    basename: str
    title: str
    body_start: int | None
    links: tuple[str, ...]
    loose_ends: tuple[tuple[int, str, str, str, bool], ...]

    @classmethod
    def of(cls, document: Document) -> "TextFacts":
        ends = loose_ends(document) if isinstance(document, Task) else ()
        return cls(
            "task" if isinstance(document, Task) else "backlog",
            document.id,
            document.basename,
            document.title,
            None if not document.is_editable else 0 if document.fault else document.frontmatter.body_start,
            tuple(map(sys.intern, document.links)),
            tuple((document.line(end.span.start), end.kind, end.text, end.link, end.may_be_covered) for end in ends),
        )


def publish_texts(
    session: Session, project_id: int, snapshot: Snapshot, checked: Mapping[str, TextFacts], *, from_nothing: bool
) -> None:
    """`checked` has every task whose text is new."""
    files = snapshot.tree.files
    wanted = {path: files[path].blob for path in (*snapshot.task_paths, *snapshot.backlog_paths)}
    stored = select(TextRow.id, TextRow.path, TextRow.blob).filter_by(project_id=project_id)
    outdated = []
    for row_id, path, blob in session.execute(stored):
        if wanted.get(path) == blob and not from_nothing:
            del wanted[path]
        else:
            outdated.append(row_id)
    for ids in batches(outdated):
        session.execute(delete(TextRow).where(TextRow.id.in_(ids)))
    for paths in batches(list(wanted)):
        facts = {path: checked.get(path) or TextFacts.of(snapshot.backlog_item(path)) for path in paths}
        _insert(session, project_id, snapshot, facts)


def _insert(session: Session, project_id: int, snapshot: Snapshot, facts: Mapping[str, TextFacts]) -> None:
    texts = []
    for path, text in facts.items():
        blob = snapshot.tree.files[path].blob
        body = "" if text.body_start is None else snapshot.read(blob)[text.body_start :].decode(errors="replace")
        about = {"kind": text.kind, "name": text.name, "basename": text.basename, "title": text.title}
        texts.append({"project_id": project_id, "path": path, "blob": blob, "body": body, **about})
    ids = insert_for_ids(session, TextRow, texts)
    insert_all(session, LinkRow, [{"text": ids[path], "target": link} for path in facts for link in facts[path].links])
    ends = ((path, dict(zip(_LOOSE_END_COLUMNS, end, strict=True))) for path in facts for end in facts[path].loose_ends)
    insert_all(session, LooseEndRow, [{"text": ids[path], **end} for path, end in ends])
