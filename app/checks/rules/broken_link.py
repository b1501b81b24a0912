from collections.abc import Iterator

from app.checks.case import Case
from app.checks.model import Finding, Fix, Rule
from app.documents.document import id_in, link_target
from app.documents.editing import remove_item

NAME = "broken-link"


def check(case: Case) -> Iterator[Finding]:
    task = case.task
    field = task.field("depends_on")
    for node in field.value.scalars() if field else ():
        name = link_target(node.text)
        cards = case.repo.tasks_named(name)
        if not cards:
            message = f"`depends_on` names `{name}`, and there is no such task."
        elif any(card.path == task.path for card in cards):
            message = "The task depends on itself."
        elif any(
            other.path == task.path for card in cards if not card.is_closed for other in case.dependencies_of(card)
        ):
            message = f"It depends on {cards[0].id}, which in turn waits on it: neither can ever start."
        else:
            continue
        fix = Fix(f"Stop depending on {id_in(name) or name}", [remove_item(task, "depends_on", node)])
        yield Finding(NAME, node.span.start, name, message, [fix], terms=[id_in(name) or name])


RULE = Rule(
    NAME,
    check,
    what="`depends_on` names no task, or the dependencies form a cycle.",
    why="Such a dependency is never closed, so the task never starts.",
    fix="Suggested: remove the dependency.",
    summary=("a dependency is broken", "{} dependencies are broken"),
    before="depends_on:\n- '[[T-GONE]]'",
    after="depends_on: []",
)
