from collections.abc import Iterator

from app.checks.case import Absence, Case
from app.checks.model import Finding, Rule, listing

NAME = "waiting"


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.AWAITED):
        creators = listing((card.id for card in case.awaited_from(citation.path)), "or")
        message = f"`{citation.shown}` does not exist yet: {creators}, which this task waits on, will create it."
        yield Finding(NAME, citation.offset, citation.path, message, advice="Nothing to do.", blocking=False)
    for plan in case.awaited_plans:
        message = f"It cannot start while `{plan.path}` is `{plan.status}`."
        advice = "Settle that first, or stop depending on it."
        yield Finding(NAME, case.task.offset_of("depends_on"), plan.path, message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that an unfinished task will create, and this task depends on that one, directly or not. "
    "Or `depends_on` names a decision, milestone or the like that is still open.",
    why="It looks like a missing file and is not one. Changing its Kind to `new` would be wrong.",
    fix="None is needed.",
    before="| `src/invoices.py` | modify | Round once. |",
    after="",
    blocks=False,
)
