"""Indexing and matching the words of `texts`. Only letters and digits reach an engine's query syntax."""

from collections.abc import Sequence

from sqlalchemy import Double, Integer, Subquery, bindparam, func, select, text
from sqlalchemy.orm import Session

from app.db.words import index_words, is_unspaced

MOST_WORDS = 16

_SQLITE = """SELECT rowid AS id, bm25(texts_fulltext, 20.0, 8.0, 1.0) AS rank
             FROM texts_fulltext WHERE texts_fulltext MATCH :query"""
_SQLITE_INSERT = """INSERT INTO texts_fulltext (rowid, name, title, body)
                    SELECT id, coalesce(folded_name, name), coalesce(folded_title, title), coalesce(folded_body, body)
                    FROM texts WHERE id IN :ids"""
# The subquery hides the words from the planner, which for common ones would shun the index and unpack every vector.
_POSTGRESQL = """SELECT id, -ts_rank(fulltext, to_tsquery('simple', :query), 1)::float8 AS rank
                 FROM texts WHERE fulltext @@ (SELECT to_tsquery('simple', :query))"""

_SQLITE_HOLDING = "SELECT rowid AS id FROM texts_fulltext WHERE texts_fulltext MATCH :query"
_POSTGRESQL_HOLDING = "SELECT id FROM texts WHERE fulltext @@ (SELECT to_tsquery('simple', :query))"


def index_fulltext(session: Session, ids: Sequence[int]) -> None:
    """Make new texts searchable. PostgreSQL does that unasked, and both engines forget deleted ones."""
    if ids and _is_sqlite(session):
        session.execute(text(_SQLITE_INSERT).bindparams(bindparam("ids", ids, expanding=True)))


def matching(session: Session, query: str) -> Subquery:
    """Ids of texts that hold every term, with a rank that is lowest for the best.

    `T-AB12` or `src/cart.py` is one term, whose words must be adjacent. The last word may be unfinished,
    and so may one in a script without spaces, where the text can go on after it.
    """
    terms = [words for term in query.split()[:MOST_WORDS] if (words := index_words(term)[:MOST_WORDS])]
    phrases = [(words, words is terms[-1] or is_unspaced(words[-1])) for words in terms]
    if _is_sqlite(session):
        return _run(_SQLITE, " ".join(f'"{" ".join(words)}"' + "*" * is_open for words, is_open in phrases) or '""')
    joined = (" <-> ".join(f"'{word}'" for word in words) + ":*" * is_open for words, is_open in phrases)
    return _run(_POSTGRESQL, " & ".join(joined))


def matching_any(session: Session, words: Sequence[str]) -> Subquery:
    if _is_sqlite(session):
        return _run(_SQLITE, " OR ".join(f'"{word}"' for word in words) or '""')
    return _run(_POSTGRESQL, " | ".join(f"'{word}'" for word in words))


def count_holding(session: Session, words: Sequence[str]) -> dict[str, int]:
    """How many texts hold each word, in all projects together."""
    each = [select(func.count()).select_from(_holding(session, word)).scalar_subquery() for word in words]
    return dict(zip(words, session.execute(select(*each)).one(), strict=True)) if words else {}


def _holding(session: Session, word: str) -> Subquery:
    statement, query = (_SQLITE_HOLDING, f'"{word}"') if _is_sqlite(session) else (_POSTGRESQL_HOLDING, f"'{word}'")
    return text(statement).bindparams(bindparam("query", query, unique=True)).columns(id=Integer).subquery()


def _is_sqlite(session: Session) -> bool:
    return session.get_bind().dialect.name == "sqlite"


def _run(statement: str, query: str) -> Subquery:
    return text(statement).bindparams(query=query).columns(id=Integer, rank=Double).subquery("found")
