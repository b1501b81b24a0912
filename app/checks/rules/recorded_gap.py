import re
from collections.abc import Iterator, Sequence

from app.checks.context import CheckContext
from app.checks.rule import FinalRule
from app.model.findings import Evidence, Finding
from app.model.task import Task

NAME = "recorded-gap"
_ADVICE = "Rewrite the task, or accept it as defined."


def check(context: CheckContext[Task], findings: Sequence[Finding]) -> Iterator[Finding]:
    task = context.task
    if not task.is_flagged:
        return
    offset = task.gap_offset
    blocking = [finding for finding in findings if finding.blocking]
    if not blocking:
        message = "It is flagged as needing definition, but no check finds a fault."
        yield Finding(NAME, offset, "gap", message, advice=_ADVICE)
    elif not task.gap.strip():
        message = "It is flagged as needing definition, and no gap says why, so mending its faults may not be enough."
        yield Finding(NAME, offset, "gap", message, advice=_ADVICE)
    else:
        from app.checks.gap_text import unexplained_sentences  # Its patterns take long to compile.

        terms = {term for finding in blocking for term in (finding.subject, *finding.terms) if term}
        rules = {finding.rule for finding in blocking}
        if sentences := unexplained_sentences(task.gap, terms, rules, context.resolves, task.body_text):
            message = "The recorded gap raises more than the checks explain."
            evidence = [Evidence(re.sub(r"\s+", " ", sentence)) for sentence in sentences]
            yield Finding(NAME, offset, "gap", message, advice=_ADVICE, evidence=evidence)


RULE = FinalRule(
    NAME,
    check,
    what="A task is flagged as needing definition, and no gap is recorded, or the gap raises something that no "
    "finding explains, or nothing else blocks it. A gap is explained only if it reports a finding, in English, and "
    "each of its sentences names a finding's path or value, says how to mend one, or reports what passed.",
    why="Whoever flagged the task may have seen what no program can, such as an outdated premise. Mending "
    "the tables must not wave that through.",
    fix="None. Rewrite the task, or accept it as defined.",
    summary=("its recorded gap needs reading",),
    before="The goal does not say which totals are meant.",
    after="",
)
