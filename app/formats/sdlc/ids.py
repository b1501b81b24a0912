"""Ids for new files."""

import hashlib
import string
from collections.abc import Collection, Iterator
from itertools import count

from app.formats.commit_plan import WholeRepo
from app.formats.sdlc.names import id_in
from app.markdown.document import basename_of

_DIGITS = string.digits + string.ascii_uppercase


def used_ids(repo: WholeRepo, elsewhere: Collection[str] = ()) -> set[str]:
    """Now or anywhere in the history, since old links and commits still mean the old file."""
    paths = (*repo.history.paths, *repo.catalog.cards, *repo.backlog_paths, *elsewhere)
    in_names = (id_in(basename_of(path)) for path in paths if path.endswith(".md"))
    return {*filter(None, in_names), *(card.id for card in repo.catalog.cards.values())}


def new_ids(prefix: str, seed: str, used: Collection[str]) -> Iterator[str]:
    """The same for the same seed."""
    hashes = (hashlib.sha256(f"{seed} {attempt}".encode()).digest()[:4] for attempt in count())
    candidates = (f"{prefix}-{''.join(_DIGITS[byte % 36] for byte in each)}" for each in hashes)
    return (candidate for candidate in candidates if candidate not in used)
