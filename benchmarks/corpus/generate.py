"""Putting a corpus together: a repository in one format, and the answers."""

import re
from argparse import ArgumentTypeError
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from benchmarks.corpus.answers import Answers, KnownTask
from benchmarks.corpus.branches import plan_branches
from benchmarks.corpus.fast_import import importing
from benchmarks.corpus.formats import SDLC, CorpusFormat
from benchmarks.corpus.history import History
from benchmarks.corpus.plan import plan_tasks
from benchmarks.corpus.prose import COMMON_WORD, Prose
from benchmarks.corpus.sources import Sources
from benchmarks.corpus.task_text import Author, Clock, TaskText
from benchmarks.git import create_repository, git

_SEED = 1
_FEWEST_TASKS = 100
_FULL_SCALE = 1000
"""From this many tasks up the rest of the repository stays the same, so that growth is the tasks' alone."""
_AGE = timedelta(days=365)
_COMMON_WORD = re.compile(rf"(?<![^\W_]){COMMON_WORD}", re.IGNORECASE)


@dataclass(frozen=True)
class Corpus:
    repository: Path
    answers: Answers

    def restore(self) -> None:
        """Undo what a measurement committed or edited."""
        git(self.repository, "reset", "--quiet", "--hard", self.answers.tip)


def task_count(argument: str) -> int:
    if int(argument) < _FEWEST_TASKS:
        raise ArgumentTypeError(f"a corpus needs {_FEWEST_TASKS} tasks or more, to hold every kind")
    return int(argument)


def corpus_in(folder: Path, size: int, task_format: CorpusFormat = SDLC, commits: int | None = None) -> Corpus:
    """Generates a repository and its answers in the folder, unless an earlier call has."""
    name = f"{task_format.name}-{size}" + (f"-in-{commits}" if commits else "")
    repository, record = folder / name, folder / f"{name}.json"
    if not record.exists():
        _generate(repository, task_format, size, commits).save(record)
    return Corpus(repository, Answers.load(record))


def _generate(repository: Path, task_format: CorpusFormat, size: int, commits: int | None) -> Answers:
    scale = min(size, _FULL_SCALE)
    files, commits = 10 * scale, commits or 10 * scale
    clock = _clock(commits)
    random = Random(_SEED)
    prose = Prose(random)
    sources = Sources(random, prose, files, commits)
    tasks = plan_tasks(random, prose, sources, size, commits)
    texts = list(map(Author(random, prose, sources).write, tasks))

    create_repository(repository)
    # fast-import would store each blob as a delta of the unrelated one before it, which no real pack does.
    with importing(repository, deltas=False) as blobs:
        history = History(blobs, commits, clock, task_format)
        for text in texts:
            history.add_task(text)
        history.add_sources(random, prose, sources)
        branches = plan_branches(random, sources, blobs, tasks, scale // 2, clock)
    with importing(repository, deltas=True) as importer:
        main = history.write(importer)
        for branch in branches:
            branch.write(importer, main, task_format)
    git(repository, "reset", "--quiet", "--hard")

    task_bytes = sum((repository / task_format.path_of(task)).stat().st_size for task in tasks)
    tip = git(repository, "rev-parse", "HEAD")
    return Answers(tip, task_bytes, files, commits, len(branches), [_known(text, task_format) for text in texts])


def _clock(commits: int) -> Clock:
    """History ends as today begins, since the pages report on recent weeks. Only the dates differ by day."""
    start = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) - _AGE
    return lambda position: start + _AGE * position / commits


def _known(text: TaskText, task_format: CorpusFormat) -> KnownTask:
    task = text.task
    return KnownTask(
        id=task_format.id_of(task),
        path=task_format.path_of(task),
        title=task.title,
        status=task_format.status_of(task),
        verdict=task_format.verdict_of(task),
        planned_status=task.status,
        has_common_word=bool(_COMMON_WORD.search(text.body(task.status))),
        rare_word=task.rare_word,
        own_file=task.own_file,
    )
