"""Which paths a Files to touch bullet calls new, where a task has a list in place of a table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from app.markdown.body import code_spans_in
from app.markdown.splice import Span
from app.model.locations import Location, read_location
from app.patterns import lazy_pattern

_NEW_BEFORE = lazy_pattern(
    rb"(?:(?<![a-z])(?:new|create|scaffold)|\A[\s*_]*add)[\s*_:)\]-]*"
    rb"(?:(?:an?|the|new|empty|files?|folders?|director(?:y|ies)|modules?|packages?)[\s*_:]+){0,3}\Z",
    re.IGNORECASE,
)
_NEW_AFTER = lazy_pattern(rb"[\s*_]*\(new(?: file| folder| directory)?[),;]", re.IGNORECASE)
_JOINER = lazy_pattern(rb"[\s*_,]*(?:and\b[\s*_]*)?")
_REACH = 60


def called_new(raw: bytes, words: Span) -> Iterator[Location]:
    """As in “new `a/`”, “Create `a.py` and `b.py`” or “`a.py`, `b.py` (new)”."""
    code = code_spans_in(raw, words)
    if not code:
        return
    runs = [[code[0]]]
    for earlier, later in pairwise(code):
        if _JOINER.fullmatch(raw, earlier.span.end, later.span.start):
            runs[-1].append(later)
        else:
            runs.append([later])
    for run in runs:
        start, end = run[0].span.start, run[-1].span.end
        if _NEW_BEFORE.search(raw[max(words.start, start - _REACH) : start]) or _NEW_AFTER.match(raw, end, words.end):
            places = (read_location(raw, each.inner) for each in run)
            # A symbol is new in a file that is not.
            yield from (place for place in places if place.looks_like_path and not place.has_suffix)
