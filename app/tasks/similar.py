"""The tasks and backlog items that are most like a text. The search index finds candidates, and TF-IDF ranks them."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.db import fulltext
from app.db.index_rows import TextRow
from app.db.words import index_words
from app.project.handle import Project
from app.tasks.search import Hit, hits_by_id, is_ours

MOST_SIMILAR = 5
_CANDIDATES = 50
_MOST_WORDS = 48
_OPENING = 1500
"""How many characters of a text are compared. What a task is about comes first, and its notes come later."""
_TITLE_WEIGHT = 3
# In a small project every word is rare, so rarity alone would not rule these out.
_FILLER = re.compile(
    "an|and|are|as|at|be|but|by|can|for|from|has|have|in|into|is|it|its|make|not|of|on|or|should|so|task|than|that|"
    "the|then|this|to|was|we|when|will|with|."
)


def similar_to(
    session: Session, project: Project, title: str, text: str, *, but: str = "", only_tasks: bool = False
) -> list[Hit]:
    """The tasks and items most like a text, finished or not, the nearest first. `but` is a path to leave out."""
    counts = _word_counts(title, text)
    holding = fulltext.count_holding(session, [word for word, _ in counts.most_common(_MOST_WORDS)])
    total = session.scalar(select(func.count(TextRow.id))) or 0
    wanted = {word: _damped(counts[word]) * math.log((total + 1) / held) for word, held in holding.items() if held}
    telling = sorted(wanted, key=wanted.__getitem__, reverse=True)[: fulltext.MOST_WORDS]
    # PostgreSQL's rank ignores rarity, so texts with common words would crowd out those with the rare ones.
    rare = [word for word in telling if holding[word] <= _CANDIDATES]
    among = [is_ours(project), TextRow.path != but, *([TextRow.kind == "task"] if only_tasks else [])]
    ids = sorted({*_best_matches(session, telling, among), *_best_matches(session, rare, among)})
    texts = select(TextRow.id, TextRow.title, func.substr(TextRow.body, 1, _OPENING)).where(TextRow.id.in_(ids))
    likeness = {each: _likeness(wanted, _word_counts(*words)) for each, *words in session.execute(texts)}
    nearest = sorted(ids, key=likeness.__getitem__, reverse=True)[:MOST_SIMILAR]
    hits = hits_by_id(session, project, nearest, " ".join(telling))
    return [hits[each] for each in nearest]


def _word_counts(title: str, text: str) -> Counter[str]:
    words = index_words(title) * _TITLE_WEIGHT + index_words(text[:_OPENING])
    return Counter(word for word in words if not _FILLER.fullmatch(word))


def _best_matches(session: Session, words: Sequence[str], among: Sequence[ColumnElement[bool]]) -> Sequence[int]:
    found = fulltext.matching_any(session, words)
    matches = select(TextRow.id).join(found, found.c.id == TextRow.id).where(*among)
    return session.scalars(matches.order_by(found.c.rank, TextRow.id).limit(_CANDIDATES)).all()


def _likeness(wanted: dict[str, float], counts: Counter[str]) -> float:
    """The cosine of the two, up to a factor that all candidates share."""
    length = math.hypot(*map(_damped, counts.values())) or 1
    return sum(weight * _damped(counts[word]) for word, weight in wanted.items() if word in counts) / length


def _damped(count: int) -> float:
    return 1 + math.log(count)
