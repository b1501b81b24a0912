from collections.abc import Iterator

from app.checks.case import Absence, Case
from app.checks.model import Finding, Rule, listing

NAME = "waiting"


def check(case: Case) -> Iterator[Finding]:
    for citation in case.missing(Absence.AWAITED):
        creators = listing((card.id for card in case.awaited_from(citation.path)), "or")
        message = f"`{citation.shown}` does not exist yet: {creators}, which this task waits on, will create it."
        yield Finding(NAME, citation.offset, citation.path, message, advice="Nothing to do.", blocking=False)


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that an unfinished task will create, and this task depends on that one, directly or not.",
    why="It looks like a missing file and is not one. Changing its Kind to `new` would be wrong.",
    fix="None is needed.",
    before="| `src/invoices.py` | modify | Round once. |",
    after="",
    blocks=False,
)
