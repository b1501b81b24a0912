"""Ranked search over tasks and backlog."""

import re
from typing import NamedTuple

from sqlalchemy import ColumnElement, Subquery, select
from sqlalchemy.orm import Session

from app.db import fulltext
from app.db.index_rows import BacklogRow, TaskRow, TextRow
from app.db.paging import Page, Window, paginate
from app.index.project import Project

Snippet = list[tuple[str, bool]]
"""Pieces of text, each of which does or does not match."""

_BEFORE, _LENGTH = 60, 200
_HEADING = re.compile(r"#{2,6} +([^\r\n]*)")
_TABLE_HEAD = re.compile(r"\n\|[^\n]*\n\|[-:| ]*-[-:| ]*")
_COMMON = {"with", "from", "that", "this", "into", "when", "then", "than", "have", "should", "task", "make"}


class Hit(NamedTuple):
    kind: str
    id: str
    basename: str
    path: str
    title: str
    status: str
    snippet: Snippet


def search(session: Session, project: Project, query: str, window: Window) -> Page[Hit]:
    return _hits(session, project, fulltext.matching(session, query), fulltext.words_in(query), window)


def similar_to(session: Session, project: Project, path: str, title: str, most: int = 5) -> list[Hit]:
    """By the title's words. The ranking makes the rare ones count."""
    words = [word for word in dict.fromkeys(fulltext.words_in(title)) if len(word) > 3 and word not in _COMMON]
    hits = _hits(session, project, fulltext.matching_any(session, words), words, Window(most + 1)).items
    return [hit for hit in hits if hit.path != path][:most]


def _hits(session: Session, project: Project, found: Subquery, words: list[str], window: Window) -> Page[Hit]:
    # Ids first: the sort would otherwise carry the body of every match.
    ids = select(TextRow.id).join(found, found.c.id == TextRow.id).where(is_ours(project))
    page = paginate(session, ids, (found.c.rank, TextRow.id), window, lambda row: row[0])
    task = (TaskRow.project_id == TextRow.project_id) & (TaskRow.path == TextRow.path)
    item = (BacklogRow.project_id == TextRow.project_id) & (BacklogRow.path == TextRow.path)
    query = (
        select(TextRow, TextRow.body, TaskRow.status, BacklogRow.status)
        .outerjoin(TaskRow, task)
        .outerjoin(BacklogRow, item)
    )
    hits = {
        text.id: Hit(
            text.kind, text.name, text.basename, text.path, text.title, status or other or "", snippet(body, words)
        )
        for text, body, status, other in session.execute(query.where(TextRow.id.in_(page.items)))
    }
    return page.map(lambda text_id: hits[text_id])


def is_ours(project: Project) -> ColumnElement[bool]:
    """`+ 0` keeps SQLite from walking the project's texts and running the match once for each."""
    return TextRow.project_id + 0 == project.id


def snippet(body: str, words: list[str]) -> Snippet:
    pattern = re.compile(rf"((?<![^\W_])(?:{'|'.join(w for w in words if len(w) > 1) or '$^'})[^\W_]*)", re.IGNORECASE)
    text = body.lstrip().partition("\n")[2] if body.lstrip().startswith("# ") else body
    match = pattern.search(text)
    start = max(0, match.start() - _BEFORE) if match else 0
    start = text.find(" ", start, match.start()) + 1 or start if match and start else start
    piece = _HEADING.sub(r" \1: ", _TABLE_HEAD.sub(" ", text[start : start + _LENGTH]))
    piece = " ".join(re.sub(r"[`*|]|-{3,}|\[\[|\]\]", " ", piece).split())
    piece = ("… " if start else "") + piece + (" …" if len(text) > start + _LENGTH else "")
    return [(part, bool(index % 2)) for index, part in enumerate(pattern.split(piece)) if part]
