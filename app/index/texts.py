"""Rows that depend on a file's text alone: its words, links and loose ends."""

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from app.db.bulk import batches, insert_all
from app.db.index_rows import LinkRow, LooseEndRow, TextRow
from app.documents.document import Document
from app.documents.postmortem import loose_ends
from app.documents.task import Task
from app.index.snapshot import Snapshot


def publish_texts(session: Session, project_id: int, snapshot: Snapshot, *, from_nothing: bool) -> None:
    files = snapshot.tree.files
    wanted = {path: files[path].blob for path in (*snapshot.task_paths, *snapshot.backlog_paths)}
    outdated = []
    for row_id, path, blob in session.execute(
        select(TextRow.id, TextRow.path, TextRow.blob).filter_by(project_id=project_id)
    ):
        if wanted.get(path) == blob and not from_nothing:
            del wanted[path]
        else:
            outdated.append(row_id)
    for ids in batches(outdated):
        session.execute(delete(TextRow).where(TextRow.id.in_(ids)))
    tasks = snapshot.catalog.cards
    for paths in batches(list(wanted)):
        _insert(
            session, project_id, wanted, [snapshot.task(p) if p in tasks else snapshot.backlog_item(p) for p in paths]
        )


def _insert(session: Session, project_id: int, blobs: dict[str, str], documents: list[Document]) -> None:
    texts = [
        {
            "project_id": project_id,
            "path": document.path,
            "blob": blobs[document.path],
            "kind": "task" if isinstance(document, Task) else "backlog",
            "name": document.id,
            "basename": document.basename,
            "title": document.title,
            "body": document.body_text,
        }
        for document in documents
    ]
    ids = dict(session.execute(insert(TextRow).returning(TextRow.path, TextRow.id), texts).all())
    insert_all(
        session, LinkRow, [{"text": ids[each.path], "target": link} for each in documents for link in each.links]
    )
    ends = [
        {
            "text": ids[task.path],
            "line": task.line(end.span.start),
            "kind": end.kind,
            "words": end.text,
            "link": end.link,
            "may_be_covered": end.may_be_covered,
        }
        for task in documents
        if isinstance(task, Task)
        for end in loose_ends(task)
    ]
    insert_all(session, LooseEndRow, ends)
