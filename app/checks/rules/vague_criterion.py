import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.model.findings import Finding
from app.model.task import Task
from app.patterns import lazy_pattern

NAME = "vague-criterion"

_LABEL = lazy_pattern(r"^[*_]*AC-?\d+[*_:]*", re.IGNORECASE)
_QUANTIFIER = lazy_pattern(r"\b(?:every|each|all|siblings?)\b", re.IGNORECASE)
_SUITE = r"(?:[\w/,-]+ ){0,4}(?:tests?|specs?|checks?|suites?|linters?|builds?|CI)\b"
_KNOWN_SET = lazy_pattern(
    r"\b(?:all|every|each) (?:of )?(?:the )?(?:existing|current)\b"
    rf"|\b(?:all|every|each) {_SUITE}[^.;]{{0,40}}\b(?:pass|green|succeed|clean|work)|\bpass\w* all {_SUITE}"
    r"|\ball pass|\bat all\b|\ball (?:new|changed|acceptance)\b",
    re.IGNORECASE,
)
"""The project's tests, or whatever is there today, need no listing."""
_PIN = lazy_pattern(
    r"[`*?\d]|\b(?:both|the following|as (?:listed|enumerated|named)"
    r"|(?:listed|enumerated|named|defined|shown) (?:in|below|above|at))\b",
    re.IGNORECASE,
)


def check(context: CheckContext[Task]) -> Iterator[Finding]:
    for criterion in context.task.criteria:
        text = _LABEL.sub("", " ".join(context.task.text(criterion.words).split()))
        is_unpinned = _QUANTIFIER.search(text) and not _PIN.search(text)
        if is_unpinned and (word := _QUANTIFIER.search(_KNOWN_SET.sub("", text))):
            message = f"A criterion says “{word[0]}” without saying of which set."
            advice = "Name the set, unless the sentence makes it plain."
            yield Finding(NAME, criterion.span.start, word[0], message, advice=advice, blocking=False)


RULE = Rule(
    NAME,
    check,
    what="A criterion says “every”, “each”, “all” or “sibling”, and nothing in it pins the set: no code "
    "span, number, or word such as “listed in”. “All tests pass” is plain enough.",
    why="Nobody can tell when it is met. The check only matches words, so it never blocks.",
    fix="None.",
    before="- [ ] AC-1: All totals are right.",
    after="",
    blocks=False,
)
