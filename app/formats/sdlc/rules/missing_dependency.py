from collections import defaultdict
from collections.abc import Iterator

from app.checks.context import Absence, CheckContext
from app.checks.rule import Rule
from app.formats.sdlc.task import SdlcTask
from app.markdown.editing import append_item
from app.model.citations import CitedPath
from app.model.findings import DEPEND_ON, Finding, Fix, listing
from app.model.task import TaskCard

NAME = "missing-dependency"


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    needs: dict[tuple[TaskCard, ...], list[CitedPath]] = defaultdict(list)
    for cited in context.missing(Absence.CREATED_ELSEWHERE):
        creators = context.other_creators(cited.path)
        exact = [card for card in creators if cited.path in card.creates]
        needs[tuple(exact or creators)].append(cited)
    for cards, cited_paths in needs.items():
        fixes = [
            Fix(
                DEPEND_ON + card.id,
                f"Depend on {card.id}",
                [append_item(context.task, "depends_on", f"[[{card.basename}]]")],
            )
            for card in cards
            if not context.repo.waits_on(card.path, context.task.path)
        ]
        paths = listing(f"`{cited.shown}`" for cited in cited_paths)
        message = f"{listing((c.id for c in cards), 'or')} will create {paths}, but this task does not depend on it."
        advice = "That task depends on this one: swap their order, or remove the row."
        terms = [*(cited.path for cited in cited_paths), *(card.id for card in cards)]
        first, topic = cited_paths[0], " ".join(card.id for card in cards)
        yield Finding(NAME, first.offset, first.path, message, fixes, advice, terms=terms, topic=topic)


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
