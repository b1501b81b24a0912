"""`taskmend check`, and its formats for programs."""

import json
from collections.abc import Iterable
from functools import partial

from app.cli import check_text, hooks
from app.cli.check_results import Results, TaskResult, check_change, check_tasks
from app.cli.reading import Scope, read, read_change
from app.cli.terminal import plain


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
        check_text.print_results(results, scope, lists_all=lists_all)
    return int(results.fails and not hooks.is_approved_commit(scope))


def _print_markers(tasks: Iterable[TaskResult]) -> None:
    for task in tasks:
        basename = plain(task.basename)
        if task.verdict == "ready":
            print(f"ENSURE-READY-OK: {basename}")
        elif not task.blocking:  # Its faults are older than the change.
            continue
        elif task.verdict == "mechanical" and not task.held:
            print(f"ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: {basename}")
            print(f"  classes: {', '.join(sorted({finding['class'] for finding in task.blocking}))}")
            obstacle = task.auto_fix_obstacle
            print(f"  reason: {plain(obstacle)}\n  auto_fixable: false" if obstacle else "  auto_fixable: true")
        else:
            reasons = [finding["message"] for finding in task.blocking if finding["fix"] != "safe"]
            held = ["It is under way, so it gets no fix."] if task.held else []
            print(f"ENSURE-READY-NEEDS-DEFINITION-SEMANTIC: {basename}")
            print(plain(f"  reason: {' '.join((*held, *reasons)) or task.summary}"))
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
