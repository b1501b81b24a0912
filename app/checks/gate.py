"""A task's verdict, and the text that its fixes give."""

from typing import Literal

from app.checks.context import CheckContext
from app.checks.result import CheckResult, Chooser, safe_fixes
from app.checks.view import RepoView
from app.model.stage import Stage
from app.model.task import Task

Verdict = Literal["ready", "mechanical", "judgement"]


def examine(task: Task, repo: RepoView, choose: Chooser | None = None) -> CheckResult:
    """Apply the chosen fixes, by default the safe ones. If that clears the flag's cause, lift the flag."""
    result = CheckResult(task, repo)
    result.mend(choose or safe_fixes())
    lift_flag_if_clear(result)
    return result


def with_suggestions(task: Task, repo: RepoView) -> CheckResult:
    """The safe fixes, and the first suggestion for each finding that they leave."""
    left = {reported.key for reported in examine(task, repo).reported if reported.applied is None}
    return examine(
        task, repo, lambda r: r.finding.fixes[0] if r.key in left and r.finding.fixes else r.finding.safe_fix
    )


def verdict_of(result: CheckResult) -> Verdict:
    if result.open_findings:
        return "judgement"
    return "mechanical" if any(reported.finding.blocking for reported in result.reported) else "ready"


def lift_flag_if_clear(result: CheckResult) -> None:
    if result.task.is_flagged and not result.open_findings:
        with result.errors_as_findings():
            result.edit(result.repo.format.lift_flag(result.context, passes=True))


def is_dispatchable(context: CheckContext[Task]) -> bool:
    """Whether an agent may take the task once its faults are mended and the tasks before it closed."""
    task, repo = context.task, context.repo
    if repo.format.stage_once_mended(context) is not Stage.READY or not task.is_for_agents:
        return False
    return not repo.is_parent(task.path) and not repo.format.is_held_back(context)
