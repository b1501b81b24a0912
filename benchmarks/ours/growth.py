"""`taskmend check` on the shapes of backlog in which work could grow faster than the input."""

import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from benchmarks.figures import GROWTH_SIZES, OURS, Figures, Measure, Recorder, expect
from benchmarks.git import clean_environment, create_repository, git
from benchmarks.ours.server import PROGRAM

_REPEATS = 3
_CONFIG = {"backlog/config.yml": 'project_name: "Growth"\nstatuses: ["To Do", "In Progress", "Done"]\n'}

Commits = Iterator[Mapping[str, str | None]]
"""For each commit, the text of its files by path. None deletes a file."""


def _task(number: int, *dependencies: int, status: str = "To Do", text: str = "") -> dict[str, str]:
    listed = ", ".join(f"TASK-{each}" for each in dependencies if each > 0)
    front = f"id: TASK-{number}\ntitle: Step {number}\nstatus: {status}\ndependencies: [{listed}]"
    return {f"backlog/tasks/task-{number} - Step-{number}.md": f"---\n{front}\n---\n\n## Description\n\nDo it.\n{text}"}


def chain(size: int) -> Commits:
    """Each task depends on the two before it."""
    yield _CONFIG | {path: text for n in range(1, size + 1) for path, text in _task(n, n - 1, n - 2).items()}


def archived_dependencies(size: int) -> Commits:
    """Each task depends on another, and those are all archived in one commit."""
    numbers = range(1, size + 1)
    done = {path: text for n in numbers for path, text in _task(n, status="Done").items()}
    yield _CONFIG | done | {path: text for n in numbers for path, text in _task(size + n, n).items()}
    yield dict.fromkeys(done) | {path.replace("/tasks/", "/archive/tasks/"): text for path, text in done.items()}


def moved_paths(size: int) -> Commits:
    """One task cites many files in its prose, and one commit moves them all."""
    code = {f"src/part{n}.py": f"value_{n} = {n}\n" for n in range(size)}
    yield _CONFIG | code | _task(1, text="".join(f"Change the value in {path} too.\n" for path in code))
    yield dict.fromkeys(code) | {path.replace("src/", "lib/"): text for path, text in code.items()}


def build(root: Path, commits: Commits) -> None:
    create_repository(root)
    for files in commits:
        for path, text in files.items():
            file = root / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                file.unlink()
            else:
                file.write_text(text)
        git(root, "add", "--all")
        git(root, "commit", "--quiet", "--message=Change")


_SHAPES: dict[Measure, tuple[Callable[[int], Commits], int]] = {
    # The shape, and the exit code that `check` must give for it.
    Measure.CHECK_CHAIN: (chain, 0),
    Measure.CHECK_ARCHIVED: (archived_dependencies, 1),
    Measure.CHECK_MOVED: (moved_paths, 1),
}


def measure_growth(figures: Figures) -> None:
    for measure, (shape, code) in _SHAPES.items():
        for size in GROWTH_SIZES:
            with tempfile.TemporaryDirectory(prefix="taskmend-growth-") as scratch:
                root = Path(scratch, "repository")
                build(root, shape(size))
                Recorder(OURS, size, figures).add(measure, (_processor_time(root, code) for _ in range(_REPEATS)))


def _processor_time(root: Path, code: int) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    command = [PROGRAM, "check", "--repo", str(root)]
    with tempfile.TemporaryDirectory(prefix="taskmend-cache-") as empty:
        done = subprocess.run(
            command, env=clean_environment(TASKMEND_CACHE_DIR=empty), capture_output=True, check=False
        )
    expect("the exit code of `check`", done.returncode, code)
    return used() - before
