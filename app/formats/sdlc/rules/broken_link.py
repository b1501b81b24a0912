from collections.abc import Iterator
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.rules import broken_link
from app.formats.sdlc.plans import plans_named
from app.formats.sdlc.task import SdlcTask
from app.model.findings import Finding


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for dependency in context.task.dependencies:
        is_a_plan = not context.repo.tasks_named(dependency.name) and plans_named(context.repo, dependency.name)
        if not is_a_plan and (finding := broken_link.broken_dependency(context, dependency)):
            yield finding


RULE = replace(
    broken_link.RULE,
    check=check,
    what="A dependency names no task and no document in the planning folders, or the dependencies form a cycle.",
)
