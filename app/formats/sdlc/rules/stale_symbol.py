import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc.task import SdlcTask
from app.markdown.document import MAX_BYTES
from app.model.findings import Finding

NAME = "stale-symbol"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for row in context.task.rows:
        place = row.location
        if not place or not place.symbol or row.intent == "new" or not (blob := context.repo.blob(place.path)):
            continue
        content = context.repo.read(blob).lower()
        words = re.findall(r"\w+", place.symbol.lower())
        if len(content) <= MAX_BYTES and not all(word.encode() in content for word in words):
            message = f"`{place.path}` does not mention `{place.symbol}`."
            advice = "Check whether it was renamed or moved."
            yield Finding(NAME, place.span.start, place.written, message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="A row cites `path#symbol`, and the file does not hold that name.",
    why="The function or key may have been renamed, or moved to another file.",
    fix="None.",
    before="| `src/cart.py#subtotal` | Adds up the lines. |",
    after="",
    blocks=False,
)
