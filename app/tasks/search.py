"""Finding tasks and backlog items: by their words, by their likeness to a text, or by their links."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import ColumnElement, Double, Subquery, func, literal, select, union_all
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db import fulltext
from app.db.index_rows import BacklogRow, LinkRow, TaskRow, TextRow
from app.db.paging import Page, Window, paginate
from app.db.words import SPACED_LETTER, fold_letters, index_words, is_unspaced, split_words
from app.eligibility.order import id_order
from app.project.handle import Project

Snippet = list[tuple[str, bool]]
"""Pieces of text, each of which does or does not match."""

_BEFORE, _LENGTH = 60, 200
_BEST_RANK = -1e9
_MOST_BACKLINKS = 200
_NUMBERED_ID = re.compile(r"(?P<prefix>[\w-]{1,40}-)?[0-9]{1,20}(\.[0-9]{1,20}){0,5}")
_HEADING = re.compile(r"#{2,6} +([^\r\n]*)")
_TABLE_HEAD = re.compile(r"\n\|[^\n]*\n\|[-:| ]*-[-:| ]*")

MOST_SIMILAR = 5
_CANDIDATES = 50
_MOST_WORDS_COMPARED = 48
_OPENING = 1500
"""How many characters of a text are compared. What a task is about comes first, and its notes come later."""
_TITLE_WEIGHT = 3
# In a small project every word is rare, so rarity alone would not rule these out.
_FILLER = re.compile(
    "an|and|are|as|at|be|but|by|can|for|from|has|have|in|into|is|it|its|make|not|of|on|or|should|so|task|than|that|"
    "the|then|this|to|was|we|when|will|with|."
)


class Hit(NamedTuple):
    kind: str
    id: str
    basename: str
    path: str
    title: str
    status: str
    snippet: Snippet


def search_texts(caller: Caller, session: Session, project: Project, query: str, window: Window) -> Page[Hit]:
    """The tasks and backlog items that have every word, best first."""
    caller.require(Role.READ)
    found = matching(session, project, query)
    # Ids first: the sort would otherwise carry the body of every match.
    ids = select(TextRow.id).join(found, found.c.id == TextRow.id).where(is_ours(project))
    page = paginate(session, ids, (found.c.rank, TextRow.id), window, lambda row: row[0], is_costly=True)
    return page.map(_hits_by_id(session, project, page.items, query).__getitem__)


def matching(session: Session, project: Project, query: str) -> Subquery:
    """The texts that match, as in `fulltext.matching`, but a task whose id is the query comes first."""
    found = fulltext.matching(session, query)
    if not (named := _texts_with_id(session, project, query.strip().removeprefix("#"))):
        return found
    first = select(TextRow.id, literal(_BEST_RANK, Double).label("rank")).where(TextRow.id.in_(named))
    return union_all(first, select(found).where(found.c.id.not_in(named))).subquery("ranked")


def _texts_with_id(session: Session, project: Project, name: str) -> Sequence[int]:
    """The texts with that id. Letter case and leading zeros do not count, and a bare number fits any prefix."""
    if not (match := _NUMBERED_ID.fullmatch(name)):
        return ()
    key = id_order(re.sub("(?<![0-9])0+(?=[0-9])", "", name))
    is_it = TaskRow.id_order == key if match["prefix"] else TaskRow.id_order.endswith(f"-{key}")
    paths = list(session.scalars(select(TaskRow.path).filter_by(project_id=project.id).where(is_it)))
    items = session.execute(select(BacklogRow.path, BacklogRow.item_id).filter_by(project_id=project.id))
    paths += [path for path, item_id in items if id_order(item_id) == key]
    return session.scalars(select(TextRow.id).filter_by(project_id=project.id).where(TextRow.path.in_(paths))).all()


def _hits_by_id(session: Session, project: Project, ids: Sequence[int], query: str) -> dict[int, Hit]:
    task = (TaskRow.project_id == TextRow.project_id) & (TaskRow.path == TextRow.path)
    item = (BacklogRow.project_id == TextRow.project_id) & (BacklogRow.path == TextRow.path)
    texts = (
        select(TextRow, TextRow.body, TaskRow.status, BacklogRow.status)
        .outerjoin(TaskRow, task)
        .outerjoin(BacklogRow, item)
    )
    return {
        text.id: Hit(
            text.kind,
            text.name,
            text.basename,
            text.path,
            text.title,
            status or other or "",
            snippet(_readable(project, body), query),
        )
        for text, body, status, other in session.execute(texts.where(TextRow.id.in_(ids)))
    }


def is_ours(project: Project) -> ColumnElement[bool]:
    """A condition for the project's own texts.

    `+ 0` keeps SQLite from walking the project's texts and running the match once for each. On PostgreSQL it would
    bring that very plan about.
    """
    return (TextRow.project_id + 0 if project.database.is_sqlite else TextRow.project_id) == project.id


def _readable(project: Project, body: str) -> str:
    """The text for an excerpt. A link keeps its target beside its label, as either may be what matched."""
    links = project.format.links
    text = project.format.without_markers(body)
    return links.pattern.sub(lambda link: " ".join(dict.fromkeys(links.read(link[0]))), text)


def snippet(body: str, query: str) -> Snippet:
    pattern = _words_pattern(query)
    text = body.lstrip().partition("\n")[2] if body.lstrip().startswith("# ") else body
    match = pattern.search(fold_letters(text))
    start = max(0, match.start() - _BEFORE) if match else 0
    start = text.find(" ", start, match.start()) + 1 or start if match and start else start
    piece = _HEADING.sub(r" \1: ", _TABLE_HEAD.sub(" ", text[start : start + _LENGTH]))
    piece = " ".join(re.sub(r"[`*|]|-{3,}|- \[[ xX]\]", " ", piece).split())
    piece = ("… " if start else "") + piece + (" …" if len(text) > start + _LENGTH else "")
    cuts = [0, *(cut for found in pattern.finditer(fold_letters(piece)) for cut in found.span()), len(piece)]
    return [(piece[left:right], bool(index % 2)) for index, (left, right) in enumerate(pairwise(cuts)) if left < right]


def _words_pattern(query: str) -> re.Pattern[str]:
    """A pattern for words that start like the query's. In a script without spaces, they can be anywhere."""
    words = split_words(fold_letters(query))[: fulltext.MOST_WORDS]
    choices = [word for word in words if is_unspaced(word)]
    choices += [f"{word}(?<!{SPACED_LETTER}{word}){SPACED_LETTER}*" for word in words if len(word) > 1]
    return re.compile("|".join(choices) or "(?!)")


def similar_to(
    session: Session, project: Project, title: str, text: str, *, but: str = "", only_tasks: bool = False
) -> list[Hit]:
    """The tasks and items most like a text, finished or not, the nearest first. `but` is a path to leave out.

    The search index finds candidates, and TF-IDF ranks them.
    """
    counts = _word_counts(title, text)
    texts_with = fulltext.count_holding(session, [word for word, _ in counts.most_common(_MOST_WORDS_COMPARED)])
    total = session.scalar(select(func.count(TextRow.id))) or 0
    wanted = {word: _damped(counts[word]) * math.log((total + 1) / n) for word, n in texts_with.items() if n}
    telling = sorted(wanted, key=wanted.__getitem__, reverse=True)[: fulltext.MOST_WORDS]
    # PostgreSQL's rank ignores rarity, so texts with common words would crowd out those with the rare ones.
    rare = [word for word in telling if texts_with[word] <= _CANDIDATES]
    among = [is_ours(project), TextRow.path != but, *([TextRow.kind == "task"] if only_tasks else [])]
    ids = sorted({*_best_matches(session, telling, among), *_best_matches(session, rare, among)})
    texts = select(TextRow.id, TextRow.title, func.substr(TextRow.body, 1, _OPENING)).where(TextRow.id.in_(ids))
    likeness = {each: _likeness(wanted, _word_counts(*words)) for each, *words in session.execute(texts)}
    nearest = sorted(ids, key=likeness.__getitem__, reverse=True)[:MOST_SIMILAR]
    hits = _hits_by_id(session, project, nearest, " ".join(telling))
    return [hits[each] for each in nearest]


def _word_counts(title: str, text: str) -> Counter[str]:
    words = index_words(title) * _TITLE_WEIGHT + index_words(text[:_OPENING])
    return Counter(word for word in words if not _FILLER.fullmatch(word))


def _best_matches(session: Session, words: Sequence[str], among: Sequence[ColumnElement[bool]]) -> Sequence[int]:
    found = fulltext.matching_any(session, words)
    matches = select(TextRow.id).join(found, found.c.id == TextRow.id).where(*among)
    return session.scalars(matches.order_by(found.c.rank, TextRow.id).limit(_CANDIDATES)).all()


def _likeness(wanted: dict[str, float], counts: Counter[str]) -> float:
    """The cosine similarity of two texts' words, up to a factor that all candidates share."""
    length = math.hypot(*map(_damped, counts.values())) or 1
    return sum(weight * _damped(counts[word]) for word, weight in wanted.items() if word in counts) / length


def _damped(count: int) -> float:
    return 1 + math.log(count)


def backlinks(session: Session, project: Project, path: str, name: str, basename: str) -> list[TextRow]:
    """The other tasks and backlog items that link to this one."""
    names = project.format.links.names_of(name, basename)
    linking = select(LinkRow.text).where(LinkRow.target.in_(names))
    texts = session.scalars(select(TextRow).where(TextRow.id.in_(linking), is_ours(project)).limit(_MOST_BACKLINKS))
    return sorted((text for text in texts if text.path != path), key=lambda text: text.path)
