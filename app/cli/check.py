"""`taskmend check`, and its four formats."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from app.checks.gate import examine, verdict_of
from app.checks.report import finding_json, summary, without_fixes
from app.cli.reading import Reading, read
from app.cli.terminal import counted, plain, styled, with_progress
from app.git.leases import hold_on
from app.model.stage import Stage
from app.proposals.policy import foreseen_obstacle

Result = dict[str, Any]
_COLOURS = {"ready": "green", "mechanical": "yellow", "judgement": "red"}


def run(repo: Path, revision: str | None, names: list[str], output: str) -> int:
    reading = read(repo, revision, names)
    results = [_result(reading, path, is_named=bool(names)) for path in with_progress(reading.paths)]
    broken_items = [] if names else _unreadable_backlog(reading)
    cards = reading.snapshot.catalog.cards
    if output == "json":
        print(json.dumps({"tasks": results, "unreadable_backlog": broken_items}, indent=2))
    elif output == "markers":
        _print_markers([r for r in results if names or r["fails"] or not cards[r["path"]].is_closed])
    elif output == "github":
        _print_annotations(results, broken_items)
    else:
        _print_text(results, broken_items, is_named=bool(names))
    return int(bool(broken_items) or any(result["fails"] for result in results))


def _result(reading: Reading, path: str, *, is_named: bool) -> Result:
    task = reading.snapshot.task(path)
    checked = examine(task, reading.snapshot)
    findings = [finding_json(reported) for reported in checked.reported]
    verdict = verdict_of(checked)
    hold = hold_on(task.card, reading.leases)
    # A task whose status cannot be made out may be one that was meant to start.
    is_expected_ready = is_named or task.stage is Stage.READY or task.fault is not None or not task.has_known_status
    return {
        "id": task.id,
        "path": path,
        "basename": task.basename,
        "title": task.title,
        "status": task.status,
        "verdict": verdict,
        "summary": summary(checked),
        "held": hold is not None,
        "auto_fix_obstacle": foreseen_obstacle(reading.snapshot, checked) if verdict == "mechanical" else None,
        "unreadable": task.fault is not None,
        "findings": without_fixes(findings) if hold else findings,
        "fails": is_expected_ready and verdict != "ready",
    }


def _unreadable_backlog(reading: Reading) -> list[Result]:
    items = map(reading.snapshot.backlog_item, reading.snapshot.backlog_paths)
    return [{"path": i.path, "line": i.line(i.fault.offset), "message": i.fault.cause} for i in items if i.fault]


def _print_text(results: list[Result], broken_items: list[Result], *, is_named: bool) -> None:
    for result in results:
        if result["verdict"] == "ready" and not is_named:
            continue
        verdict = styled(result["verdict"], _COLOURS[result["verdict"]])
        held = ", under way, so it gets no fix" if result["held"] else ""
        print(f"{styled(result['id'], 'bold')}  {verdict}  ({plain(result['status'] or 'no status')}{held})")
        for finding in result["findings"]:
            if finding["blocking"] or is_named:
                label = finding["class"] + ("" if finding["blocking"] else " (note)")
                print(plain(f"  {result['path']}:{finding['line']}: {label}: {finding['message']}"))
                kind = {"safe": "safe fix", "suggested": "suggested", None: "to do"}[finding["fix"]]
                print(styled(f"    {kind}: {finding['suggestion']}", "dim"))
        print()
    for item in broken_items:
        print(plain(f"{item['path']}:{item['line']}: {item['message']}"), end="\n\n")
    counts = Counter(result["verdict"] for result in results)
    print(f"{counted(len(results), 'task')}: {', '.join(f'{counts[v]} {v}' for v in _COLOURS)}.")
    if not is_named and (failing := [result["id"] for result in results if result["fails"]]):
        print(plain(f"Marked ready, unreadable or of unknown status, and not ready: {', '.join(failing)}."))


def _print_markers(results: list[Result]) -> None:
    for result in results:
        basename, blocking = plain(result["basename"]), [f for f in result["findings"] if f["blocking"]]
        if result["verdict"] == "ready":
            print(f"ENSURE-READY-OK: {basename}")
        elif result["verdict"] == "mechanical" and not result["held"]:
            print(f"ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: {basename}")
            print(f"  classes: {', '.join(sorted({finding['class'] for finding in blocking}))}")
            obstacle = result["auto_fix_obstacle"]
            print(f"  reason: {plain(obstacle)}\n  auto_fixable: false" if obstacle else "  auto_fixable: true")
        else:
            reasons = [f["message"] for f in blocking if f["fix"] != "safe"]
            held = ["It is under way, so it gets no fix."] if result["held"] else []
            print(f"ENSURE-READY-NEEDS-DEFINITION-SEMANTIC: {basename}")
            print(plain(f"  reason: {' '.join((*held, *reasons))}"))
            print("  auto_fixable: false")


def _print_annotations(results: list[Result], broken_items: list[Result]) -> None:
    """An error is what fails the run; other faults are warnings."""
    for result in results:
        for finding in result["findings"]:
            if finding["blocking"]:
                message = f"{finding['message']} {finding['suggestion']}"
                _annotate(
                    "error" if result["fails"] else "warning",
                    result["path"],
                    finding["line"],
                    finding["class"],
                    message,
                )
    for item in broken_items:
        _annotate("error", item["path"], item["line"], "frontmatter", item["message"])


def _annotate(level: str, path: str, line: int, title: str, message: str) -> None:
    file = plain(path).replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    print(f"::{level} file={file},line={line},title={title}::{plain(message).replace('%', '%25')}")
