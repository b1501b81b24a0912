"""`taskmend check`, in its formats for people and for programs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from app.checks.report import FindingJson
from app.cli import hooks
from app.cli.check_results import Results, TaskResult, check_change, check_tasks
from app.cli.reading import Scope, read, read_change
from app.cli.terminal import counted, plain, styled
from app.model.findings import Cause, listing

_COLOURS = {"ready": "green", "mechanical": "yellow", "judgement": "red"}
_KINDS_OF_FIX = {"safe": "safe fix", "suggested": "suggested", None: "to do"}

_Place = tuple[TaskResult, FindingJson]
"""A finding in its task."""


def run(scope: Scope, output: str, *, lists_all: bool) -> int:
    if output == "text" and (reason := hooks.reason_to_pass(scope)):
        print(reason)
        return 0
    are_named = bool(scope.names)
    if scope.is_a_change:
        work = partial(check_change, are_named=are_named)
        results = read_change(scope, work, asks_the_policy=output in ("json", "markers"))
    else:
        results = check_tasks(read(scope.repo, scope.revision, scope.names), are_named=are_named)
    if output == "json":
        items = [item._asdict() for item in results.unreadable_backlog]
        tasks = [task.as_json() for task in results.tasks]
        config = results.refused_config and results.refused_config._asdict()
        report = {"tasks": tasks, "unreadable_backlog": items, "warnings": results.warnings, "refused_config": config}
        print(json.dumps(report, indent=2))
    elif output == "markers":
        _print_markers(task for task in results.tasks if are_named or task.fails or not task.is_closed)
    elif output == "github":
        _print_annotations(results)
    else:
        _print_results(results, scope, lists_all=lists_all)
    return int(results.fails and not hooks.is_approved_commit(scope))


def _print_markers(tasks: Iterable[TaskResult]) -> None:
    for task in tasks:
        basename = plain(task.basename)
        if task.verdict == "ready":
            print(f"ENSURE-READY-OK: {basename}")
        elif not task.blocking:  # Its faults are older than the change.
            continue
        elif task.verdict == "mechanical" and not task.is_under_way:
            print(f"ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: {basename}")
            print(f"  classes: {', '.join(sorted({finding['class'] for finding in task.blocking}))}")
            obstacle = task.auto_fix_obstacle
            print(f"  reason: {plain(obstacle)}\n  auto_fixable: false" if obstacle else "  auto_fixable: true")
        else:
            reasons = [finding["message"] for finding in task.blocking if finding["fix"] != "safe"]
            no_fix = ["It is under way, so it gets no fix."] if task.is_under_way else []
            print(f"ENSURE-READY-NEEDS-DEFINITION-SEMANTIC: {basename}")
            print(plain(f"  reason: {' '.join((*no_fix, *reasons)) or task.summary}"))
            print("  auto_fixable: false")


def _print_annotations(results: Results) -> None:
    """Print the findings as annotations: errors for what fails the run, and warnings for other faults."""
    for task in results.tasks:
        for finding in task.blocking:
            message = f"{finding['message']} {finding['suggestion']}"
            _annotate("error" if task.fails else "warning", task.path, finding["line"], finding["class"], message)
    for item in results.unreadable_backlog:
        _annotate("error", item.path, item.line, "frontmatter", item.message)
    if config := results.refused_config:
        _annotate("error", config.path, config.line, "config", config.message)
    for warning in results.warnings:
        print(f"::warning::{plain(warning).replace('%', '%25')}")


def _annotate(level: str, path: str, line: int, title: str, message: str) -> None:
    file = plain(path).replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    print(f"::{level} file={file},line={line},title={title}::{plain(message).replace('%', '%25')}")


def _print_results(results: Results, scope: Scope, *, lists_all: bool) -> None:
    """Print for a person what fails the run, by cause, and a count of the rest."""
    failing = [task for task in results.tasks if task.fails]
    others = [task for task in results.tasks if task.blocking and not task.fails]
    if scope.names and not scope.is_a_change:
        for task in results.tasks:
            _print_task(task, task.findings)
    else:
        for item in results.unreadable_backlog:
            print(plain(f"{item.path}:{item.line}: {item.message}"), end="\n\n")
        _print_by_cause(failing)
        for task in results.tasks if lists_all else ():
            if rest := [finding for finding in task.findings if not (task.fails and finding["blocking"])]:
                _print_task(task, rest)
        if scope.is_a_change and others and not lists_all:
            print(styled("These do not fail the run, as they could not be started anyway.", "bold"), end="\n\n")
            _print_by_cause(others)
    lines = _change_totals(results, failing) if scope.is_a_change else _totals(results, failing, scope)
    if not lists_all and (scope.is_a_change or not scope.names):
        lines += _not_listed(results, [] if scope.is_a_change else others)
    if config := results.refused_config:
        lines.append(f"The run fails because of {config.path}, line {config.line}.")
    lines += (f"Warning: {warning}" for warning in results.warnings)
    for line in (*lines, *_next_steps([*failing, *others] if scope.is_a_change else failing, scope)):
        print(plain(line))


def _print_task(task: TaskResult, findings: Sequence[FindingJson]) -> None:
    verdict = styled(task.verdict, _COLOURS[task.verdict])
    no_fix = ", under way, so it gets no fix" if task.is_under_way else ""
    print(f"{styled(task.id, 'bold')}  {verdict}  ({plain(task.status or 'no status')}{no_fix})")
    for finding in findings:
        label = finding["class"] + ("" if finding["blocking"] else " (note)")
        print(plain(f"  {task.path}:{finding['line']}: {label}: {finding['message']}"))
        print(styled(f"    {_remedy(finding)}", "dim"))
    print()


def _print_by_cause(tasks: Sequence[TaskResult]) -> None:
    """Print each cause once with its tasks, starting with the one that breaks the most."""
    groups: defaultdict[str, list[_Place]] = defaultdict(list)
    for task in tasks:
        for finding, cause in zip(task.findings, task.causes, strict=True):
            if finding["blocking"]:
                groups[_heading(cause)].append((task, finding))
    for heading, places in sorted(groups.items(), key=lambda group: -_count_tasks(group[1])):
        print(styled(f"{heading}: {counted(_count_tasks(places), 'task')}", "bold"))
        alike: defaultdict[tuple[str, str], list[_Place]] = defaultdict(list)
        for task, finding in sorted(places, key=lambda place: place[1]["fix"] != "safe"):
            remedy = "under way, so it gets no fix" if task.is_under_way else _remedy(finding)
            alike[f"{finding['class']}: {finding['message']}", remedy].append((task, finding))
        for (message, remedy), sharing in alike.items():
            print(plain(f"  {message}"))
            print(styled(f"    {remedy}", "dim"))
            for task, finding in sharing:
                print(f"    {plain(task.path)}:{finding['line']}: {styled(task.id, _COLOURS[task.verdict])}")
        print()


def _count_tasks(places: Sequence[_Place]) -> int:
    return len({task.path for task, _ in places})


def _heading(cause: Cause | None) -> str:
    if cause is None:
        return "Faults that no move or deletion explains"
    commit = cause.commit
    return "Broken by this change" if commit.is_pending else f"Broken by {commit.id[:10]} ({commit.subject})"


def _remedy(finding: FindingJson) -> str:
    return f"{_KINDS_OF_FIX[finding['fix']]}: {finding['suggestion']}"


def _totals(results: Results, failing: Sequence[TaskResult], scope: Scope) -> list[str]:
    counts: Counter[str] = Counter(task.verdict for task in results.tasks)
    by_verdict = ", ".join(f"{counts[verdict]} {verdict}" for verdict in _COLOURS)
    lines = [f"{counted(len(results.tasks), 'task')}: {by_verdict}."]
    if failing and not scope.names:
        lines.append(f"Failing the run: {_ids(failing)}.")
    return lines


def _change_totals(results: Results, failing: Sequence[TaskResult]) -> list[str]:
    lines = [f"The change breaks {counted(len(failing), 'task')}: {_ids(failing)}."] if failing else []
    if results.unreadable_backlog:
        lines.append(f"The change leaves {counted(len(results.unreadable_backlog), 'backlog item')} unreadable.")
    return lines or ["The change breaks no task that could be started."]


def _not_listed(results: Results, tasks: Sequence[TaskResult]) -> list[str]:
    notes = sum(len(task.findings) - len(task.blocking) for task in results.tasks)
    faults = counted(sum(len(task.blocking) for task in tasks), "fault")
    parts = [f"{faults} in {counted(len(tasks), 'other task')}"] if tasks else []
    parts += [counted(notes, "note")] if notes else []
    return [f"Not failing the run: {listing(parts)}. Add --all to list them."] if parts else []


def _next_steps(tasks: Sequence[TaskResult], scope: Scope) -> list[str]:
    fixes = [[finding["fix"] == "safe" for finding in task.blocking] for task in tasks if not task.is_under_way]
    safe, left = sum(map(sum, fixes)), sum(not all(each) for each in fixes)
    if not safe or (scope.revision is not None and not scope.is_a_change):
        return []
    decisions = f", leaving {counted(left, 'task')} to decide on" if left else ""
    return [
        f"This mends {counted(safe, 'finding')} safely{decisions}:",
        f"  {hooks.command_for(scope, 'fix', '--write')}",
    ]


def _ids(tasks: Sequence[TaskResult]) -> str:
    return ", ".join(task.id for task in tasks)
