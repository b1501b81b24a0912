"""A task's verdict, and the text that its fixes give."""

from typing import Literal

from app.checks.result import CheckResult, Chooser, safe_fixes
from app.checks.view import RepoView
from app.model.task import Task

Verdict = Literal["ready", "mechanical", "judgement"]


def examine(task: Task, repo: RepoView, choose: Chooser | None = None) -> CheckResult:
    """Apply the chosen fixes, by default the safe ones. If that clears the flag's cause, lift the flag."""
    return _mended(CheckResult(task, repo), choose or safe_fixes())


def with_suggestions(task: Task, repo: RepoView) -> CheckResult:
    """The safe fixes, and the first suggestion for each finding that they leave."""
    return suggestions_after(examine(task, repo))


def suggestions_after(examined: CheckResult) -> CheckResult:
    """`with_suggestions`, for a task that has been examined with the safe fixes."""
    left = {reported.key for reported in examined.reported if reported.applied is None}
    return _mended(examined.afresh(), lambda r: r.finding.suggested_fix if r.key in left else r.finding.safe_fix)


def _mended(result: CheckResult, choose: Chooser) -> CheckResult:
    result.mend(choose)
    lift_flag_if_clear(result)
    return result


def verdict_of(result: CheckResult) -> Verdict:
    if result.open_findings:
        return "judgement"
    return "mechanical" if any(reported.finding.blocking for reported in result.reported) else "ready"


def lift_flag_if_clear(result: CheckResult) -> None:
    if result.task.is_flagged and not result.open_findings:
        with result.errors_as_findings():
            result.edit(result.repo.format.lift_flag(result.context, passes=True))
