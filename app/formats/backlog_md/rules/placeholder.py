import re
from collections.abc import Iterator

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md.sections import Part
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.splice import trimmed
from app.model.findings import Finding

NAME = "placeholder"

_PLACEHOLDER = re.compile(r"[_*<\[(]*(?:tbd|todo|tba|to be (?:defined|determined|written)|\.\.\.|…)[_*>\]).]*", re.I)


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    spans = [trimmed(task.raw, content) for _, content in task.spans_of(Part.DESCRIPTION)]
    for span in (*spans, *(criterion.words for criterion in task.criteria)):
        if _PLACEHOLDER.fullmatch(text := task.text(span).partition("<!--")[0].strip()):
            message = f"“{text}” stands where the task should say what is wanted."
            yield Finding(NAME, span.start, text, message, advice="Fill it in.", blocking=False)


RULE = Rule(
    NAME,
    check,
    what="The description or a criterion says only “TBD”, or the like.",
    why="An agent would have to guess. The format demands no section, so this never blocks.",
    fix="None.",
    before="- [ ] #1 TBD",
    after="",
    blocks=False,
)
