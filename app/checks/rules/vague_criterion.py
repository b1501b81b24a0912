import re
from collections.abc import Iterator

from app.checks.case import Case
from app.checks.model import Finding, Rule
from app.documents import schema

NAME = "vague-criterion"

_LABEL = re.compile(r"^[*_]*AC-?\d+[*_:]*", re.IGNORECASE)
_QUANTIFIER = re.compile(r"\b(?:every|each|all|siblings?)\b", re.IGNORECASE)
_PIN = re.compile(
    r"[`*?\d]|\b(?:both|the following|as (?:listed|enumerated|named)"
    r"|(?:listed|enumerated|named|defined|shown) (?:in|below|above|at))\b",
    re.IGNORECASE,
)


def check(case: Case) -> Iterator[Finding]:
    for item in case.task.items(schema.CRITERIA):
        text = _LABEL.sub("", " ".join(case.task.text(item.words).split()))
        if item.is_checkbox and (word := _QUANTIFIER.search(text)) and not _PIN.search(text):
            message = f"A criterion says “{word[0]}” without saying of which set."
            advice = "Name the set, unless the sentence makes it plain."
            yield Finding(NAME, item.span.start, word[0], message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="A criterion says “every”, “each”, “all” or “sibling”, and nothing in it pins the set: no code "
    "span, number, or word such as “listed in”.",
    why="Nobody can tell when it is met. The check only matches words, so it never blocks.",
    fix="None.",
    before="- [ ] AC-1: All totals are right.",
    after="",
    blocks=False,
)
