from collections.abc import Iterator

from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.formats.sdlc.plans import awaited_plans
from app.formats.sdlc.task import SdlcTask
from app.model.findings import Finding, listing

NAME = "waiting"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    for cited in context.missing(Absence.AWAITED):
        creators = listing((card.id for card in context.awaited_from(cited.path)), "or")
        message = f"`{cited.shown}` does not exist yet: {creators}, which this task waits on, will create it."
        yield Finding(NAME, cited.offset, cited.path, message, advice="Nothing to do.", blocking=False)
    for plan in awaited_plans(context):
        message = f"It cannot start while `{plan.path}` is `{plan.status}`."
        advice = "Settle that first, or stop depending on it."
        yield Finding(NAME, context.task.offset_of("depends_on"), plan.path, message, advice=advice, blocking=False)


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
