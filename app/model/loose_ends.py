"""What a finished task leaves open: checks that a person still owes, and friction."""

from typing import NamedTuple

from app.markdown.splice import Span

DEFERRED = "deferred-user"
FRICTION = "friction"


class LooseEnd(NamedTuple):
    kind: str
    span: Span
    text: str
    link: str
    """The follow-up that its final arrow names, if any."""
    may_be_covered: bool
    """It has no arrow, but the post-mortem lists a follow-up that no arrow leads to."""
    labels: tuple[Span, ...] = ()
    """Where a deferred check says that it is one."""
