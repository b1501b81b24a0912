"""`taskmend fix` without `--commit` or `--auto`: a diff, and no write."""

from pathlib import Path

from app.checks.gate import examine, with_suggestions
from app.cli.reading import read
from app.cli.terminal import warn, with_progress, write_diff
from app.git.leases import hold_on
from app.markdown.diffs import unified


def run(repo: Path, revision: str | None, names: list[str], *, suggested: bool) -> int:
    reading = read(repo, revision, names)
    diffs = []
    for path in with_progress(reading.paths):
        task = reading.snapshot.task(path)
        hold = hold_on(task.card, reading.leases)
        if hold or task.is_closed:
            if names:
                warn(f"{hold or f'{task.id} is closed.'} It gets no fix.")
            continue
        result = with_suggestions(task, reading.snapshot) if suggested else examine(task, reading.snapshot)
        diffs.append(unified(path, task.raw, result.task.raw))
        if names and result.open_findings:
            warn(f"{task.id} still needs a decision. `taskmend check {task.id}` says why.")
    if diff := b"".join(diffs):
        write_diff(diff)
    else:
        warn("There is nothing to fix." if suggested else "There is no safe fix.")
    return 0
