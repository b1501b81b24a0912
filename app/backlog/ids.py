"""Ids for new files."""

import hashlib
import string
from itertools import count

from app.formats.sdlc.names import id_in
from app.index.snapshot import Snapshot

_DIGITS = string.digits + string.ascii_uppercase


def used_ids(snapshot: Snapshot) -> set[str]:
    """In the tree or anywhere in its history, since old links and commits still mean the old file."""
    paths = (*snapshot.history.paths, *snapshot.tree.files)
    in_names = (id_in(path.rpartition("/")[2].removesuffix(".md")) for path in paths if path.endswith(".md"))
    return {*filter(None, in_names), *(card.id for card in snapshot.catalog.cards.values())}


def new_id(prefix: str, seed: str, snapshot: Snapshot) -> str:
    """The same for the same seed, so that previewing twice gives one proposal."""
    used = used_ids(snapshot)
    hashes = (hashlib.sha256(f"{seed} {attempt}".encode()).digest()[:4] for attempt in count())
    candidates = (f"{prefix}-{''.join(_DIGITS[byte % 36] for byte in each)}" for each in hashes)
    return next(candidate for candidate in candidates if candidate not in used)
