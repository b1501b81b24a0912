"""What several pages share."""

from collections.abc import Sequence

PREFIX = "/p/{slug}"


def following(names: Sequence[str], current: str) -> str | None:
    """What to open once the current one is dealt with: the next, or at the end the one before."""
    index = names.index(current) if current in names else -1
    return next(iter((*names[index + 1 :], *reversed(names[: max(index, 0)]))), None)
