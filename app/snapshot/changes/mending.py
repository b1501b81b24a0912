"""Fixing what a change broke, and nothing else."""

from collections.abc import Iterable

from app.checks.gate import examine
from app.checks.result import CheckResult, Reported
from app.model.findings import Fix
from app.model.task import Task
from app.snapshot.changes.new_findings import Impact, key_of


def mend_impact(impact: Impact, task: Task, *, suggested: bool = False) -> CheckResult:
    """Fix what a change broke in `task`. Its text may have further edits, whose own faults are left alone."""
    result = _fixing(impact.new, impact, task, suggested)
    new = {key_of(each.finding) for each in impact.new}
    # A new fault may lie behind an old one, as a moved path does in a cell that holds two.
    if any(key_of(each.finding) in new for each, _ in examine(result.task, result.repo).fixed):
        return _fixing(impact.result.reported, impact, task, suggested)
    return result


def _fixing(findings: Iterable[Reported], impact: Impact, task: Task, suggested: bool) -> CheckResult:
    keys = {key_of(each.finding) for each in findings}
    new = {key_of(each.finding) for each in impact.new}

    def choose(reported: Reported) -> Fix | None:
        finding = reported.finding
        if suggested and key_of(finding) in new:
            return finding.suggested_fix
        return finding.safe_fix if key_of(finding) in keys else None

    return examine(task, impact.result.repo, choose)
