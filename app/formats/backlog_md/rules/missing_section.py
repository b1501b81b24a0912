import re
from collections.abc import Iterator
from functools import partial

from app.checks.context import CheckContext
from app.checks.rule import Rule
from app.formats.backlog_md import blocks
from app.formats.backlog_md.task import BacklogMdTask
from app.markdown.splice import Edit
from app.model.findings import Ask, Finding
from app.model.task import NOTHING_BUT_A_TITLE
from app.patterns import lazy_pattern

NAME = "missing-section"

_NAMES = (
    r"(?:acceptance(?: criteri(?:a|on)| tests?(?=\W*[:\n]))?|(?:success|exit) criteria|success(?=\W*:)"
    r"|definition of done|DoD|AC-?\d*|expected (?:result|outcome)s?)"
)
_CRITERIA_IN_WORDS = lazy_pattern(
    rf"(?:^[-*+> \t]*|[.;!?] +)[*_]*(?:{_NAMES}(?: \([^)\n]*\))?[*_]*(?::| (?:-|–|—) |\r?\n)|done (?:when|means)\b:?)"
    rf"[*_]*\s*[^\s#*_:]|^(?:#+ +|\*\*)(?:{_NAMES}|done when)\b[^\n]*\n\s*[^\s#]".encode(),
    re.IGNORECASE | re.MULTILINE,
)


def check(context: CheckContext[BacklogMdTask]) -> Iterator[Finding]:
    task = context.task
    if task.is_empty and not context.repo.is_parent(task.path):
        ask, advice = Ask("Description", "lines", partial(_described, task)), "Say what is wanted."
        yield Finding(
            NAME, task.offset_of("title"), "description", NOTHING_BUT_A_TITLE, (), advice, blocking=False, ask=ask
        )
    elif not task.criteria and not _CRITERIA_IN_WORDS.search(task.body.prose, task.frontmatter.body_start):
        message, advice = "There are no acceptance criteria.", "Say how an agent can tell that it is done."
        yield Finding(NAME, task.offset_of("title"), "criteria", message, advice=advice, blocking=False)


def _described(task: BacklogMdTask, text: str) -> list[Edit]:
    place = next((section.start for section in task.outline.sections), len(task.raw))
    return [blocks.DESCRIPTION.write(task, task.outline, "\n".join(text.strip().splitlines()), place)]


RULE = Rule(
    NAME,
    check,
    what="The task has no acceptance criteria, as checkboxes or in words such as “Acceptance: …”, "
    "or it has a title and nothing else.",
    why="An agent cannot tell when it is done. The format demands no section, so this never fails the check. "
    "A task with only a title is not offered to agents, though.",
    fix="None. The desk gives you a field for the description of an empty task.",
    before="## Acceptance Criteria",
    after="",
    blocks=False,
)
