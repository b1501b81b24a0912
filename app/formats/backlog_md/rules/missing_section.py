from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.task import BacklogMdTask
from app.model.findings import Finding

NAME = "missing-section"


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if not task.criteria:
        message, advice = "There are no acceptance criteria.", "Say how an agent can tell that it is done."
        yield Finding(NAME, task.offset_of("title"), "criteria", message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="The task has no acceptance criteria.",
    why="An agent cannot tell when it is done. The format demands no section, so this never blocks.",
    fix="None.",
    before="## Acceptance Criteria",
    after="",
    blocks=False,
)
