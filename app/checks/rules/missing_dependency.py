from collections import defaultdict
from collections.abc import Iterator

from app.checks.case import Absence, Case, Citation
from app.checks.model import Finding, Fix, Rule, listing
from app.documents.editing import append_item
from app.documents.task import TaskCard

NAME = "missing-dependency"


def check(case: Case) -> Iterator[Finding]:
    needs: dict[tuple[TaskCard, ...], list[Citation]] = defaultdict(list)
    for citation in case.missing(Absence.CREATED_ELSEWHERE):
        creators = case.other_creators(citation.path)
        exact = [card for card in creators if citation.path in card.creates]
        needs[tuple(exact or creators)].append(citation)
    for cards, citations in needs.items():
        fixes = [
            Fix(f"Depend on {card.id}", [append_item(case.task, "depends_on", f"[[{card.basename}]]")])
            for card in cards
            if all(other.path != case.task.path for other in case.dependencies_of(card))
        ]
        paths = listing(f"`{citation.shown}`" for citation in citations)
        message = f"{listing((c.id for c in cards), 'or')} will create {paths}, but this task does not depend on it."
        advice = "That task depends on this one: swap their order, or remove the row."
        terms = [*(citation.path for citation in citations), *(card.id for card in cards)]
        yield Finding(NAME, citations[0].offset, citations[0].path, message, fixes, advice, terms=terms)


RULE = Rule(
    NAME,
    check,
    what="A row cites a path that another unfinished task will create, and this task does not depend on it.",
    why="An agent could start this task before the file exists.",
    fix="Suggested: add that task to `depends_on`, unless that would make a cycle.",
    summary=("a dependency is missing", "{} dependencies are missing"),
    before="depends_on: []",
    after="depends_on:\n- '[[T-MAKE-make-invoices]]'",
)
