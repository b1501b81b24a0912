"""`taskmend check --staged` for one moved file, as a hook runs it at every commit."""

import subprocess
from pathlib import Path

from benchmarks.corpus.generate import Corpus, corpus_in
from benchmarks.figures import BASELINE, OURS, Figures, Measure, Recorder, expect, timed
from benchmarks.git import clean_environment, git
from benchmarks.ours.server import PROGRAM

_TASKS = 200
_SHORT_HISTORY = 1000
_REPEATS = 7


def measure_staged(scratch: Path, commits: int, figures: Figures) -> None:
    """The two repositories have as many tasks and files, and differ in the length of their histories."""
    short, long = (corpus_in(scratch, _TASKS, commits=length) for length in (_SHORT_HISTORY, commits))
    # In turns, so that both see the machine in the same state.
    pairs = [(_check_a_move(short), _check_a_move(long)) for _ in range(_REPEATS)]
    Recorder(BASELINE, _TASKS, figures).add(Measure.STAGED_SHORT, (seconds for seconds, _ in pairs))
    Recorder(OURS, _TASKS, figures).add(Measure.STAGED_LONG, (seconds for _, seconds in pairs))


def _check_a_move(corpus: Corpus) -> float:
    task = corpus.answers.changeable[0]

    def check() -> None:
        command = [PROGRAM, "check", "--staged", "--repo", str(corpus.repository)]
        done = subprocess.run(command, env=clean_environment(), capture_output=True, text=True, check=False)
        expect(
            f"`check --staged` stops the move that breaks {task.id}",
            (done.returncode, task.id in done.stdout),
            (1, True),
        )

    git(corpus.repository, "mv", task.own_file, task.own_file.replace(".py", "_moved.py"))
    try:
        return timed(check)
    finally:
        corpus.restore()
