from collections.abc import Iterator
from itertools import takewhile

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.gaps import gap_removed
from app.formats.backlog_md.task import BacklogMdTask
from app.model.findings import Finding, Fix

NAME = "old-gap"


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if not task.written_gap:
        return
    fixes = [Fix("remove-gap", "Remove the old reason", gap_removed(task))]
    if not task.has_flag_label:
        message = "The flag has been lifted, but its reason is still in the task."
        yield Finding(NAME, task.gap_offset, "gap", message, fixes, blocking=False)
    elif task.is_flagged and _was_lifted_before(context):
        message = "The recorded reason is that of an earlier flag, which was lifted."
        yield Finding(NAME, task.gap_offset, "gap", message, fixes)


def _was_lifted_before(context: CheckContext[BacklogMdTask]) -> bool:
    with_this_gap = takewhile(lambda each: each.written_gap == context.task.written_gap, context.earlier_versions())
    labelled = [each.has_flag_label for each in with_this_gap]
    return False in labelled and True in labelled[labelled.index(False) :]


RULE = Rule(
    NAME,
    check,
    what="Someone removed the label `needs-definition`, and the flag's reason stayed behind.",
    why="An agent may take it for an open question. It blocks only a task that has been flagged again, "
    "since it does not say why.",
    fix="Suggested: remove the reason.",
    summary=("its recorded gap is an old one",),
    before="labels: []\n…\nFlagged as needing definition: Which totals?",
    after="labels: []",
    blocks=False,
)
