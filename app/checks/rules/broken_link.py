from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.errors import BadInputError
from app.markdown.editing import remove_item
from app.model.findings import Finding, Fix
from app.model.task import Dependency, Task

NAME = "broken-link"


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    yield from filter(None, (broken_dependency(context, dependency) for dependency in context.task.dependencies))


def broken_dependency(context: CheckContext[Task], dependency: Dependency, *, is_gone: bool = False) -> Finding | None:
    """`is_gone` says that history shows the task's end. Any other missing task may be mistyped, or on a branch."""
    task, cards = context.task, context.repo.tasks_named(dependency.name)
    if not cards:
        message = f"`{task.dependencies_key}` names `{dependency.name}`, and there is no such task."
        advice = "Merge the branch that has that task, correct the name, or take the dependency out."
        if is_gone:
            return link_finding(context, dependency, message)
    elif any(card.path == task.path for card in cards):
        return link_finding(context, dependency, "The task depends on itself.")
    elif any(context.repo.waits_on(card.path, task.path) for card in cards):
        message = f"It depends on {cards[0].id}, which in turn waits on it: neither can ever start."
        advice = "Decide which task comes first, and take the dependency out of that one."
    else:
        return None
    finding = link_finding(context, dependency, message)
    return replace(finding, fixes=[replace(fix, is_risky=True) for fix in finding.fixes], advice=advice)


def link_finding(context: CheckContext[Task], dependency: Dependency, message: str, *, safe: bool = False) -> Finding:
    """With the fix that drops the dependency."""
    fixes = []
    with suppress(BadInputError):  # It is no plain entry of a list, so only its author can take it out.
        removal = remove_item(context.task, context.task.dependencies_key, dependency.entry)
        fixes.append(Fix("drop-dependency", f"Stop depending on {dependency.label}", [removal], safe=safe))
    advice = "Correct the dependency, or take it out."
    label = dependency.label
    return Finding(
        NAME, dependency.span.start, dependency.name, message, fixes, advice, terms=[label], topic=label.lower()
    )


RULE = Rule(
    NAME,
    check,
    what="A dependency names no task, or the dependencies form a cycle.",
    why="Such a dependency is never closed, so the task never starts.",
    fix="Suggested: remove a dependency on the task itself, or on a task that was deleted. You can remove any other, "
    "but that is not suggested: its task may be on a branch, and only you know which link of a cycle is wrong.",
    summary=("a dependency is broken", "{} dependencies are broken"),
    before="depends_on:\n- '[[T-GONE]]'",
    after="depends_on: []",
)
