"""Whether the two files that git paired as a move are one file, or only share their boilerplate."""

import posixpath
import re
from collections import Counter
from itertools import islice

from app.checks.view import RepoView
from app.model.history import Change
from app.patterns import lazy_pattern

SURE_LIKENESS = 60

_LEADING_COMMENTS = lazy_pattern(
    rb"\A(?:\xef\xbb\xbf|<\?(?:php|xml[^\n]*))?(?:\s*+(?:/\*.*?\*/|<!--.*?-->|(?:#|//|--|;)[^\n]*))+", re.DOTALL
)
_LICENCE = lazy_pattern(rb"copyright|licen[cs]e", re.IGNORECASE)
_WORD = lazy_pattern(rb"[\w\x80-\xff]")
_SETTINGS = lazy_pattern(r"file$|config\.|(?:^|/)\.[^/]+$|\.(?:json|ya?ml|toml|ini|cfg|conf|xml|tf|gradle)$")
"""The kinds of file that each part of a project has its own copy of."""
_MOST_COMPANIONS = 10
_WORD_OF_A_NAME = lazy_pattern(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_LAYOUT_WORDS = {"src", "source", "lib", "libs", "pkg", "packages", "internal", "doc", "docs", "test", "tests"}
_LINES_OF_A_SMALL_FILE = 20
_LINES_OF_A_TEMPLATE = 100


def shares_only_a_licence(repo: RepoView, move: Change) -> bool:
    """Under a long header, any two short files are alike enough for git to pair them."""
    old = repo.read(move.old_blob) if move.old_blob else b""
    header = _LEADING_COMMENTS.match(old)
    if header is None or not _LICENCE.search(header[0]):
        return False
    bodies = (_LEADING_COMMENTS.sub(b"", raw).splitlines() for raw in (old, repo.read(move.new_blob)))
    before, after = (Counter(filter(None, map(bytes.strip, lines))) for lines in bodies)
    return (before & after).total() * 100 < SURE_LIKENESS * max(before.total(), after.total(), 1)


def shares_only_boilerplate(repo: RepoView, move: Change) -> bool:
    """A file with nothing of its own can still be known by the files that went the same way with it."""
    came_along = _own_lines_came_along(repo, move)
    if came_along is None:
        return not any(_own_lines_came_along(repo, other) for other in _companions(repo, move))
    return not came_along


def may_share_a_template(repo: RepoView, move: Change) -> bool:
    """As `billing/Dockerfile` and `search/Dockerfile` do. A long file that went the same way shows a real move."""
    old_words, new_words = _naming_words(move.old), _naming_words(move.new)
    if not move.old_blob or move.old_blob == move.new_blob or old_words <= new_words:
        return False
    old, new = _lines(repo.read(move.old_blob)), _lines(repo.read(move.new_blob))
    changed = b" ".join(old ^ new).decode(errors="ignore")
    differs_in_name = not (old_words ^ new_words).isdisjoint(_naming_words(changed))
    changes_directory = posixpath.dirname(move.old or "") != posixpath.dirname(move.new or "")
    is_from_a_template = differs_in_name or (changes_directory and _SETTINGS.search(move.old or ""))
    if old == new or len(old) > (_LINES_OF_A_TEMPLATE if is_from_a_template else _LINES_OF_A_SMALL_FILE):
        return False
    companions = (_lines(repo.read(other.old_blob)) for other in _companions(repo, move) if other.old_blob)
    return not any(len(lines) > _LINES_OF_A_TEMPLATE for lines in companions)


def was_left_by_its_directory(repo: RepoView, move: Change) -> bool:
    """One service goes and another comes, and git pairs their `tsconfig.json`, though nothing else of them."""
    (source, name), (target, new_name) = posixpath.split(move.old or ""), posixpath.split(move.new or "")
    if not source or name != new_name or not move.old_blob or _naming_words(source) <= _naming_words(target):
        return False
    others = [each for each in repo.moves_in(move.commit).departures_under(source)[:_MOST_COMPANIONS] if each != move]
    is_alone = sum(not each.new for each in others) * 2 > len(others) and bool(_SETTINGS.search(name))
    return is_alone and len(_lines(repo.read(move.old_blob))) <= _LINES_OF_A_TEMPLATE


def _naming_words(text: str | None) -> set[str]:
    return {word.lower() for word in _WORD_OF_A_NAME.findall(text or "")} - _LAYOUT_WORDS


def holds_most_of(repo: RepoView, blob: str, original: str) -> bool:
    return _is_mostly_in(_lines(repo.read(original)), _lines(repo.read(blob)))


def _own_lines_came_along(repo: RepoView, move: Change) -> bool | None:
    """None if the file had no line that its neighbours lacked."""
    if not move.old_blob:  # A submodule.
        return True
    neighbours = repo.neighbours(move)
    if move.old_blob == move.new_blob:
        left = repo.moves_in(move.commit).departures
        has_copy = any(blob == move.old_blob and path not in left for path, blob in neighbours.items())
        return None if has_copy else True
    lines = _lines(repo.read(move.old_blob))
    own = lines.difference(*map(_lines, repo.read_each(sorted(set(neighbours.values())))))
    if own == lines:  # With no boilerplate to discount, git's own figure stands.
        return True
    return _is_mostly_in(own, _lines(repo.read(move.new_blob))) if own else None


def _companions(repo: RepoView, move: Change) -> list[Change]:
    """The commit's other moves from the same directory to the same directory, under the same names."""
    source, target = (posixpath.join(posixpath.dirname(path or ""), "") for path in (move.old, move.new))
    moves = repo.moves_in(move.commit).departures_under(source.rstrip("/"))
    alike = (c for c in moves if c is not move and c.old and c.new == target + c.old[len(source) :])
    keeps_its_name = (move.old or "")[len(source) :] == (move.new or "")[len(target) :]
    return list(islice(alike, _MOST_COMPANIONS)) if keeps_its_name else []


def _lines(raw: bytes) -> set[bytes]:
    """Those that say something, whatever their indent."""
    return {line.strip() for line in raw.removeprefix(b"\xef\xbb\xbf").splitlines() if _WORD.search(line)}


def _is_mostly_in(lines: set[bytes], others: set[bytes]) -> bool:
    return len(lines & others) * 100 >= SURE_LIKENESS * max(len(lines), 1)
