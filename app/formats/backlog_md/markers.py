"""The HTML comments by which the tool, and taskmend, mark parts of a task. A reader has no use for them."""

import re

MARKER = re.compile(r"<!-- *(?:(?:SECTION:)?[A-Z_]+:(?:BEGIN|END)|taskmend: [^\n]{0,700}?) *-->")

# A marker in fenced code is an example.
_FENCE_OR_MARKER = re.compile(
    rf"\n(?: *(?P<fence>```|~~~).*?(?:\n *(?P=fence)|\Z)| {{0,3}}{MARKER.pattern}[ \t]*)", re.DOTALL
)


def without_markers(body: str) -> str:
    return _FENCE_OR_MARKER.sub(lambda found: found[0] if found["fence"] else "\n", "\n" + body)[1:]
