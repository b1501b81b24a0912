"""An examined task as plain data, the same for the CLI, the index and the API."""

from collections import Counter
from typing import Literal, TypedDict

from app.checks import missing_history
from app.checks.result import CheckResult, Reported
from app.model.findings import Cause, Evidence, Finding, listing
from app.model.locations import shared_start

# Not a class, since `class` is one of its keys.
FindingJson = TypedDict(
    "FindingJson",
    {
        "class": str,
        "blocking": bool,
        "line": int,
        "message": str,
        "fix": Literal["safe", "suggested"] | None,
        "suggestion": str,
        "evidence": list[str],
    },
)


def finding_json(reported: Reported) -> FindingJson:
    finding = reported.finding
    return {
        "class": finding.rule,
        "blocking": finding.blocking,
        "line": reported.line,
        "message": finding.message,
        "fix": "safe" if finding.safe_fix else "suggested" if finding.fixes or finding.is_mended_on_the_desk else None,
        "suggestion": suggestion(finding),
        "evidence": [_evidence_text(item) for item in finding.evidence],
    }


def _evidence_text(item: Evidence) -> str:
    if item.commit is None:
        return item.text
    if item.commit.is_pending:
        return f"{item.text} in a change that is not committed"
    return f"{item.text} in {item.commit.id[:10]}, {item.commit.subject}"


def without_fixes(findings: list[FindingJson]) -> list[FindingJson]:
    """For a task that someone is working on."""
    return [{**finding, "fix": None} for finding in findings]


def suggestion(finding: Finding) -> str:
    return f"{finding.suggested_fix.title}." if finding.suggested_fix else finding.advice


def summary(result: CheckResult) -> str:
    """What is wrong, in a sentence."""
    blocking = [reported for reported in result.reported if reported.finding.blocking]
    if len(blocking) < 2:
        return blocking[0].finding.message if blocking else ""
    words = {rule.name: rule.summary for rule in (*result.repo.format.rules, missing_history.RULE)}
    counts = Counter(reported.finding.rule for reported in sorted(blocking, key=lambda r: not r.is_open))
    told = listing(words[rule][min(count, len(words[rule])) - 1].format(count) for rule, count in counts.items())
    return f"{told[0].upper()}{told[1:]}."


def main_cause(result: CheckResult) -> Cause | None:
    """The commit behind most of what a person must decide, or else of what can be mended."""
    findings = result.open_findings or [reported for reported in result.reported if reported.finding.blocking]
    causes = [reported.finding.cause for reported in findings if reported.finding.cause]
    if not causes:
        return None
    commit = Counter(cause.commit for cause in causes).most_common(1)[0][0]
    return Cause(commit, shared_start([cause.path for cause in causes if cause.commit is commit]))
