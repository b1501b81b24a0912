from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.editing import set_field
from app.model.findings import Finding, Fix

NAME = "already-done"


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if task.has_met_its_criteria and not task.is_in_progress:
        done = task.config.done_status
        message = f"Every acceptance criterion is ticked, but the status is `{task.status}`."
        fix = Fix("close", f"Close it as `{done}`", [set_field(task, "status", done)])
        advice = "Close it, or untick what is left to do."
        yield Finding(NAME, task.offset_of("status"), task.status, message, [fix], advice)


RULE = Rule(
    NAME,
    check,
    what="A task that has not started has every acceptance criterion ticked. The definition of done does not count.",
    why="An agent would do the work again.",
    fix="Suggested: close it.",
    summary=("its criteria are all ticked",),
    before="status: To Do\n…\n- [x] #1 Totals are rounded once.",
    after="status: Done\n…\n- [x] #1 Totals are rounded once.",
)
