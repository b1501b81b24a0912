"""What `taskmend check` found, before it is put in any format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.checks.gate import Verdict, examine, verdict_of
from app.checks.report import FindingJson, finding_json, summary, without_fixes
from app.checks.result import CheckResult, Reported
from app.checks.view import RepoView
from app.cli.reading import Reading
from app.cli.terminal import with_progress
from app.model.entity import BacklogItem
from app.model.findings import Cause
from app.model.leases import why_under_way
from app.model.stage import Stage
from app.model.task import Task
from app.proposals.policy import finding_obstacle, foreseen_obstacle
from app.snapshot.comparison import Comparison
from app.snapshot.new_findings import impact_on, newly_unreadable_items
from app.snapshot.results import CachedResults
from app.snapshot.snapshot import Snapshot


class TaskResult(NamedTuple):
    """What `check` found in one task. The fields up to `fails` are those of the JSON."""

    id: str
    path: str
    basename: str
    title: str
    status: str
    verdict: Verdict
    summary: str
    is_under_way: bool
    """The JSON calls it `held`."""
    auto_fix_obstacle: str | None
    unreadable: bool
    findings: list[FindingJson]
    fails: bool
    is_closed: bool
    causes: list[Cause | None]
    """One for each finding."""

    @property
    def blocking(self) -> list[FindingJson]:
        return [finding for finding in self.findings if finding["blocking"]]

    def as_json(self) -> dict[str, Any]:
        fields = {"held" if key == "is_under_way" else key: value for key, value in self._asdict().items()}
        return {key: value for key, value in fields.items() if key not in ("is_closed", "causes")}


class UnreadableItem(NamedTuple):
    path: str
    line: int
    message: str


@dataclass(frozen=True)
class Results:
    tasks: list[TaskResult]
    unreadable_backlog: list[UnreadableItem]
    warnings: Sequence[str] = ()
    """About the repository as a whole. They fail no run."""
    refused_config: UnreadableItem | None = None
    """The config of the format's own tool, if that tool cannot start with it."""

    @property
    def fails(self) -> bool:
        return bool(self.unreadable_backlog or self.refused_config) or any(task.fails for task in self.tasks)


class _Checked(NamedTuple):
    """A result before leases and the unattended policy are heeded. Only the task and its checks decide it."""

    result: TaskResult
    fixed_classes: list[str]


def check_tasks(reading: Reading, *, are_named: bool) -> Results:
    snapshot = reading.snapshot
    checked = CachedResults(snapshot, "check", _check)
    tasks = [_result(reading, checked.of(path).value) for path in with_progress(reading.paths)]
    if are_named:
        tasks = [task._replace(fails=task.verdict != "ready") for task in tasks]
        return Results(tasks, [], refused_config=_refused_config(snapshot))
    items = list(map(snapshot.backlog_item, snapshot.backlog_paths))
    return Results(tasks, _unreadable(items), snapshot.format.warnings(snapshot), _refused_config(snapshot))


def _check(task: Task, view: RepoView) -> _Checked:
    checked = examine(task, view)
    # A task whose status cannot be made out may be one that was meant to start.
    must_pass = task.stage is Stage.READY or task.fault is not None or not task.has_known_status
    return _as_data(checked, checked.reported, fails=must_pass and verdict_of(checked) != "ready")


def check_change(reading: Reading, comparison: Comparison, *, are_named: bool) -> Results:
    """Check a change, giving only the tasks with new findings, and only those findings."""
    tasks = []
    for path in with_progress(reading.paths):
        impact = impact_on(comparison, path)
        if impact.new:
            task = impact.result.original
            # Nobody else could start a task that is under way, and its own work is what often moves its files.
            fails = impact.breaks_task and (task.fault is not None or why_under_way(task.card, reading.leases) is None)
            tasks.append(_result(reading, _as_data(impact.result, impact.new, fails=fails)))
    is_old = any(each.settings.tool.fault for each in comparison.before)
    items = [] if are_named else _unreadable(newly_unreadable_items(comparison))
    return Results(tasks, items, refused_config=None if is_old else _refused_config(comparison.now))


def _refused_config(snapshot: Snapshot) -> UnreadableItem | None:
    tool = snapshot.settings.tool
    return UnreadableItem(tool.path, tool.line, tool.fault) if tool.fault else None


def _result(reading: Reading, checked: _Checked) -> TaskResult:
    result, snapshot = checked.result, reading.snapshot
    if result.verdict == "mechanical" and not result.auto_fix_obstacle:
        result = result._replace(auto_fix_obstacle=foreseen_obstacle(snapshot, result.path, checked.fixed_classes))
    if why_under_way(snapshot.catalog.cards[result.path], reading.leases) is None:
        return result
    return result._replace(is_under_way=True, findings=without_fixes(result.findings))


def _as_data(checked: CheckResult, shown: Sequence[Reported], *, fails: bool) -> _Checked:
    task, verdict = checked.original, verdict_of(checked)
    unfixed = (finding_json(reported) for reported in checked.reported if reported.applied is None)
    result = TaskResult(
        id=task.id,
        path=task.path,
        basename=task.basename,
        title=task.title,
        status=task.status,
        verdict=verdict,
        summary=summary(checked),
        is_under_way=False,
        auto_fix_obstacle=finding_obstacle(unfixed) if verdict == "mechanical" else None,
        unreadable=task.fault is not None,
        findings=[finding_json(reported) for reported in shown],
        fails=fails,
        is_closed=task.is_closed,
        causes=[reported.finding.cause for reported in shown],
    )
    return _Checked(result, sorted({reported.finding.rule for reported, _ in checked.fixed}))


def _unreadable(items: Sequence[BacklogItem]) -> list[UnreadableItem]:
    return [UnreadableItem(each.path, each.line(each.fault.offset), each.fault.cause) for each in items if each.fault]
