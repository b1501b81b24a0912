"""What a task's post-mortem leaves open: checks that a person still owes, and friction."""

import re
from collections.abc import Iterator

from app.formats.sdlc.names import link_target
from app.markdown.body import Body, own_text_end, read_body
from app.markdown.document import Document
from app.markdown.splice import Span
from app.model.loose_ends import DEFERRED, FRICTION, LooseEnd
from app.patterns import lazy_pattern

DEFERRED_LABEL = lazy_pattern(DEFERRED.encode(), re.IGNORECASE)

_LINK_OR_LABEL = lazy_pattern(rb"\[\[[^\[\]\n]*\]\]|(" + DEFERRED.encode() + rb")", re.IGNORECASE)
_HEADING = lazy_pattern(rb"##(?<![^\n]##) +(?i:post-? ?mortem)")
# Arrows occur in ordinary prose too, so only a final one counts.
_FINAL_ARROW = lazy_pattern(r"(?:→|->) *(?:\[\[(?P<link>[^\[\]]+)\]\]|(?P<skipped>skipped)\b)(?: *\([^()]*\))?[. ]*$")
_EMPTY = lazy_pattern(
    r"[_*]*(?:none|nothing|n/a|tbd —.*|no friction)(?: observed| notable)?[_*.]*(?: *[—(].*)?", re.IGNORECASE
)


def loose_ends(task: Document) -> list[LooseEnd]:
    """Deferred checks, and every friction bullet that was not skipped."""
    if task.fault or not (heading := _HEADING.search(task.raw)):
        return []
    # Only the post-mortem is parsed, unless a fence or comment before it may mean that it is an example.
    before = task.raw[: heading.start()]
    is_doubtful = before.count(b"```") % 2 or b"~~~" in before or b"````" in before or b"<!--" in before
    body = task.body if is_doubtful else read_body(task.raw, heading.start())
    bullets = list(_bullets(task, body))
    arrows = {span: _final_arrow(task, span, text) for _, span, text in bullets}
    links = {span: link_target(arrow["link"] or "") if arrow else "" for span, arrow in arrows.items()}
    spawned = (text for part, _, text in bullets if "follow" in part and not _EMPTY.fullmatch(text))
    has_unclaimed = any(not any(link and link in text for link in links.values()) for text in spawned)
    found = []
    for part, span, text in bullets:
        if "coverage" in part and DEFERRED in text.lower() and (labels := _labels(body, span)):
            found.append(LooseEnd(DEFERRED, span, text, links[span], False, labels))
        elif "friction" in part and not _EMPTY.fullmatch(text) and (links[span] or not arrows[span]):
            found.append(LooseEnd(FRICTION, span, text, links[span], has_unclaimed and not links[span]))
    return found


def _labels(body: Body, bullet: Span) -> tuple[Span, ...]:
    """In a link or a code block, the same letters are part of a name or a command."""
    spans = (Span(*match.span()) for match in _LINK_OR_LABEL.finditer(body.raw, *bullet) if match[1])
    return tuple(span for span in spans if not any(block.holds(span.start) for block in body.code_blocks))


def _final_arrow(task: Document, bullet: Span, text: str) -> re.Match[str] | None:
    """At the end of the bullet's own words, or else of all that is under it."""
    if "→" not in text and "->" not in text:
        return None
    own = task.text(Span(bullet.start, own_text_end(task.raw, bullet)))
    return _FINAL_ARROW.search(" ".join(own.split())[-1000:]) or _FINAL_ARROW.search(text[-1000:])


def _bullets(task: Document, body: Body) -> Iterator[tuple[str, Span, str]]:
    """Each bullet of a post-mortem, with its part's heading in lower case."""
    is_inside, part = False, ""
    for _, heading, span in sorted([*((h.span, h, None) for h in body.headings), *((s, None, s) for s in body.items)]):
        if heading and heading.level <= 2:
            is_inside, part = bool(_HEADING.match(task.raw, heading.span.start)), ""
        elif heading:
            part = heading.text.lower()
        elif span and is_inside:
            yield part, span, " ".join(task.text(span).split()[1:])
