"""What a task's post-mortem leaves open: checks that a person still owes, and friction."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.documents.document import link_target
from app.documents.markdown import Body, read_body
from app.documents.splice import Span
from app.documents.task import Task

DEFERRED = "deferred-user"
FRICTION = "friction"
DEFERRED_LABEL = re.compile(DEFERRED.encode(), re.IGNORECASE)

_HEADING = re.compile(rb"##(?<![^\n]##) +(?i:post-? ?mortem)")
# Arrows occur in ordinary prose too, so only a final one counts.
_FINAL_ARROW = re.compile(r"(?:→|->) *(?:\[\[(?P<link>[^\[\]]+)\]\]|(?P<skipped>skipped)\b)(?: *\([^()]*\))?[. ]*$")
_EMPTY = re.compile(
    r"[_*]*(?:none|nothing|n/a|tbd —.*|no friction)(?: observed| notable)?[_*.]*(?: *[—(].*)?", re.IGNORECASE
)


class LooseEnd(NamedTuple):
    kind: str
    span: Span
    text: str
    link: str
    """The follow-up that its final arrow names, if any."""
    may_be_covered: bool
    """It has no arrow, but the post-mortem lists a follow-up that no arrow leads to."""


def loose_ends(task: Task) -> list[LooseEnd]:
    """Deferred checks, and every friction bullet that was not skipped."""
    if task.fault or not (heading := _HEADING.search(task.raw)):
        return []
    # Only the post-mortem is parsed, unless a fence or comment before it may mean that it is an example.
    before = task.raw[: heading.start()]
    is_doubtful = before.count(b"```") % 2 or b"~~~" in before or b"````" in before or b"<!--" in before
    bullets = list(_bullets(task, task.body if is_doubtful else read_body(task.raw, heading.start())))
    arrows = {span: _FINAL_ARROW.search(text[-1000:]) for _, span, text in bullets}
    links = {span: link_target(arrow["link"] or "") if arrow else "" for span, arrow in arrows.items()}
    spawned = (text for part, _, text in bullets if "follow" in part and not _EMPTY.fullmatch(text))
    has_unclaimed = any(not any(link and link in text for link in links.values()) for text in spawned)
    found = []
    for part, span, text in bullets:
        if "coverage" in part and DEFERRED in text.lower():
            found.append(LooseEnd(DEFERRED, span, text, links[span], False))
        elif "friction" in part and not _EMPTY.fullmatch(text) and (links[span] or not arrows[span]):
            found.append(LooseEnd(FRICTION, span, text, links[span], has_unclaimed and not links[span]))
    return found


def _bullets(task: Task, body: Body) -> Iterator[tuple[str, Span, str]]:
    """Each bullet of a post-mortem, with its part's heading in lower case."""
    is_inside, part = False, ""
    for _, heading, span in sorted([*((h.span, h, None) for h in body.headings), *((s, None, s) for s in body.items)]):
        if heading and heading.level <= 2:
            is_inside, part = bool(_HEADING.match(task.raw, heading.span.start)), ""
        elif heading:
            part = heading.text.lower()
        elif span and is_inside:
            yield part, span, " ".join(task.text(span).split()[1:])
