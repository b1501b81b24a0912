import re
from collections.abc import Iterator
from itertools import count, pairwise

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.sdlc import schema
from app.formats.sdlc.rules.missing_section import with_text
from app.formats.sdlc.task import Item, SdlcTask
from app.markdown.splice import Edit, Span, insert
from app.model.findings import Ask, Finding, Fix

NAME = "acceptance-format"

_LABEL = re.compile(r"[*_]*AC[- ]?(\d{1,6})\b", re.IGNORECASE)
_NO_CRITERION = re.compile(r"[_*]*(?:none|n/a|tbd|todo|)[_*.]*|\[.?\].*|~~.*|.*:", re.IGNORECASE | re.DOTALL)


def check(context: CheckContext[SdlcTask]) -> Iterator[Finding]:
    task = context.task
    section = task.section(schema.CRITERIA)
    if section is None:
        return
    items = task.items(schema.CRITERIA)
    if not any(task.text(item.words) for item in items):
        has_prose = not items and task.body.prose[slice(*section.content)].strip()
        message = (
            "The acceptance criteria are prose, not a checklist." if has_prose else "There are no acceptance criteria."
        )
        ask = Ask("Criteria, one a line", "lines", lambda text: with_text(task, schema.CRITERIA, _checklist(text)))
        advice = "Write each criterion as `- [ ] AC-1: …`."
        yield Finding(NAME, section.heading.start, schema.CRITERIA, message, advice=advice, ask=ask)
    elif plain := [item for item in items if not item.is_checkbox]:
        message = f"{len(plain)} of the {len(items)} acceptance criteria are not checkboxes."
        # A bullet may be no criterion: “none”, a heading for its sub-items, or a box gone wrong.
        safe = not any(_NO_CRITERION.fullmatch(task.text(item.words).partition("\n")[0].strip()) for item in plain)
        # So may a whole list, under “Not required:” or a heading of its own.
        edges = pairwise(
            (Span(0, section.content.start), *(item.span for item in items if item.span <= plain[-1].span))
        )
        safe = safe and not any(task.body.prose[one.end : other.start].strip() for one, other in edges)
        fix = Fix("make-checkboxes", "Make them `- [ ] AC-n:` items", _checkboxes(task, items), safe=safe)
        yield Finding(NAME, plain[0].span.start, schema.CRITERIA, message, [fix], terms=["checkbox", "checklist"])


def _checkboxes(task: SdlcTask, items: list[Item]) -> list[Edit]:
    labels = [_LABEL.match(task.text(item.words)) for item in items]
    taken = {int(label[1]) for label in labels if label}
    edits = []
    for position, (item, label) in enumerate(zip(items, labels, strict=True), start=1):
        if item.is_checkbox:
            continue
        number = next(n for n in count(position) if n not in taken)
        taken |= set() if label else {number}
        edits.append(insert(item.words.start, "[ ] " if label else f"[ ] AC-{number}: "))
        if task.raw[item.span.start : item.span.start + 1].isdigit():
            edits.append(Span(item.span.start, item.words.start).replace("- "))
    return edits


def _checklist(text: str) -> str:
    lines = filter(None, (re.sub(r"^[-*] +(\[.\] +)?(AC-\d+: *)?", "", line.strip()) for line in text.splitlines()))
    return "\n".join(f"- [ ] AC-{number}: {line}" for number, line in enumerate(lines, start=1))


RULE = Rule(
    NAME,
    check,
    what="The acceptance criteria are not a list of checkboxes, or there are none.",
    why="The gate wants at least one criterion, and every item a checkbox.",
    fix="Safe: plain or numbered bullets become `- [ ] AC-n:` items, unless prose or a heading comes before them. "
    "A paragraph is for a person to divide.",
    summary=("the criteria are not a checklist",),
    before="- Totals are rounded once.",
    after="- [ ] AC-1: Totals are rounded once.",
)
