import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.task import BacklogMdTask
from app.model.findings import Finding

NAME = "missing-section"

_NAMES = r"(?:acceptance(?: criteri(?:a|on))?|success criteria|done when|AC)"
_CRITERIA_IN_WORDS = re.compile(
    rf"(?:^[-*+> \t]*|[.;!?] +)[*_]*{_NAMES}(?: \([^)\n]*\))?[*_]*:[*_]*\s*[^\s#*_]"
    rf"|^(?:#+ +|\*\*){_NAMES}\b[^\n]*\n\s*[^\s#]".encode(),
    re.IGNORECASE | re.MULTILINE,
)


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if not task.criteria and not _CRITERIA_IN_WORDS.search(task.body.prose, task.frontmatter.body_start):
        message, advice = "There are no acceptance criteria.", "Say how an agent can tell that it is done."
        yield Finding(NAME, task.offset_of("title"), "criteria", message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="The task has no acceptance criteria, as checkboxes or in words such as “Acceptance: …”.",
    why="An agent cannot tell when it is done. The format demands no section, so this never blocks.",
    fix="None.",
    before="## Acceptance Criteria",
    after="",
    blocks=False,
)
