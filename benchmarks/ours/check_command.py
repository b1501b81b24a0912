"""`taskmend check` of one task, on a real repository."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.corpus.plan import READY
from benchmarks.figures import BASELINE, OURS, Figures, Measure, Recorder, expect, timed
from benchmarks.git import clean_environment
from benchmarks.ours.server import PROGRAM

_REPEATS = 20
_HEAVY = ("alembic", "app.db", "app.web", "fastapi", "jinja2", "psycopg", "sqlalchemy", "starlette", "uvicorn")


def measure_check(unpack: Path, figures: Figures) -> None:
    """`unpack DIR` makes the repository DIR/repo."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([unpack, folder], env=clean_environment(), stdout=subprocess.DEVNULL, check=True)
        check = [PROGRAM, "check", "--repo", f"{folder}/repo"]
        tasks = json.loads(_run([*check, "--format", "json"]).stdout)["tasks"]
        task = next(task for task in tasks if task["status"] == READY)
        command = [*check, task["id"]]

        def check_one() -> None:
            expect(f"the exit status for {task['id']}", _run(command).returncode, int(task["verdict"] != "ready"))

        # In turns, so that both see the machine in the same state.
        pairs = [(timed(check_one), timed(lambda: _run([sys.executable, "-c", "pass"]))) for _ in range(_REPEATS)]
        imports = _run(command, PYTHONPROFILEIMPORTTIME="1").stderr
    imported = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    ours = Recorder(OURS, len(tasks), figures)
    ours.add(Measure.CHECK, (seconds for seconds, _ in pairs))
    ours.add(Measure.HEAVY_IMPORTS, [len(imported.intersection(_HEAVY))])
    Recorder(BASELINE, len(tasks), figures).add(Measure.PYTHON, (seconds for _, seconds in pairs))


def _run(command: list[str], **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, env=clean_environment(**environment), capture_output=True, text=True, check=False)
