"""Timing the commands on one repository. Each round takes them in turn, so that all see the machine in one state."""

import json
import shutil
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from benchmarks.commands.repositories import peer_config
from benchmarks.corpus.generate import Corpus
from benchmarks.figures import BenchmarkError, expect, note
from benchmarks.git import clean_environment, git
from benchmarks.ours.server import PROGRAM
from benchmarks.processes import timed_run

_ROUNDS = 5
_ROUNDS_OF_THE_SLOW = 2


class Command(Enum):
    NEXT = "`next`"
    CHECK = "`check`"
    COLD_NEXT = "`next`, no cache"
    COLD_CHECK = "`check`, no cache"
    PEER_LIST = "`backlog task list --ready`"
    PEER_DOCTOR = "`backlog doctor`"
    STUCK = "`stuck`"
    STAGED = "`check --staged`"
    NEXT_WITH_DATABASE = "`next`, with a database"
    CLAIM = "`next --claim`"
    REPORT = "`report`"


@dataclass
class Timings:
    name: str
    tasks: int = 0
    commits: int = 0
    seconds: dict[Command, list[float]] = field(default_factory=lambda: defaultdict(list))


class _Bench:
    def __init__(self, repository: Path, home: Path) -> None:
        self.repository = repository
        self._cache = home / "cache"
        self._environment = clean_environment(TASKMEND_DATA_DIR=str(home / "data"), TASKMEND_CACHE_DIR=str(self._cache))
        tasks = json.loads(self.ours(None, "check", "--format=json").stdout)["tasks"]
        self.timings = Timings(repository.name, len(tasks), int(git(repository, "rev-list", "--count", "HEAD")))
        note(f"Timing commands on {repository.name}")
        offered = json.loads(self.ours(None, "next", "--format=json").stdout)["items"]
        self.offers_a_task = bool(offered)
        if not tasks:
            raise BenchmarkError(f"{repository.name} has no tasks.")
        self._edited = repository / (offered or tasks)[-1]["path"]

    def commit_to_a_task(self) -> None:
        with self._edited.open("a") as file:
            file.write("\nOne more remark.\n")
        git(self.repository, "commit", "--quiet", "--message=Add a remark", "--", str(self._edited))

    def ours(self, command: Command | None, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.run(command, PROGRAM, *arguments)

    def without_cache(self, command: Command, *arguments: str) -> subprocess.CompletedProcess[str]:
        kept = self._cache.rename(self._cache.with_name("kept"))
        done = self.ours(command, *arguments)
        shutil.rmtree(self._cache)
        kept.rename(self._cache)
        return done

    def run(self, command: Command | None, *words: str) -> subprocess.CompletedProcess[str]:
        done, seconds = timed_run(words, self.repository, self._environment)
        if not (done.stdout or done.stderr):
            raise BenchmarkError(f"`{' '.join(words)}` printed nothing in {self.repository.name}.")
        if command:
            self.timings.seconds[command].append(seconds)
        return done


def time_commands(repository: Path, peer: Path | None) -> Timings:
    pairs = (
        (Command.NEXT, Command.COLD_NEXT, "next", Command.PEER_LIST, ("task", "list", "--ready", "--plain")),
        (Command.CHECK, Command.COLD_CHECK, "check", Command.PEER_DOCTOR, ("doctor",)),
    )
    with tempfile.TemporaryDirectory(prefix="taskmend-commands-") as home:
        bench = _Bench(repository, Path(home))
        for number in range(_ROUNDS):
            for warm, cold, word, theirs, their_words in pairs:
                bench.commit_to_a_task()
                answer = bench.ours(warm, word).stdout
                if number < _ROUNDS_OF_THE_SLOW:
                    expect(f"`{word}` with the cache", answer, bench.without_cache(cold, word).stdout)
                if peer and peer_config(repository) and number <= _ROUNDS_OF_THE_SLOW:
                    bench.run(theirs, str(peer), *their_words)
            if number <= _ROUNDS_OF_THE_SLOW:
                bench.commit_to_a_task()
                bench.ours(Command.STUCK, "stuck")
        if bench.offers_a_task:
            _time_with_a_database(bench)
        return bench.timings


def _time_with_a_database(bench: _Bench) -> None:
    """The first claim makes the database and the index, and is not timed."""
    for number in range(1 + _ROUNDS_OF_THE_SLOW):
        bench.commit_to_a_task()
        claim = json.loads(bench.ours(Command.CLAIM if number else None, "next", "--claim=a", "--format=json").stdout)
        if not number:
            bench.ours(None, "release", claim["id"])
            continue
        bench.commit_to_a_task()
        bench.ours(Command.NEXT_WITH_DATABASE, "next")
        bench.commit_to_a_task()
        # So few failures leave the task and the agent free for the next round.
        done = bench.ours(Command.REPORT, "report", "--task", claim["task"], "--claim", claim["id"], "--outcome=failed")
        expect("the outcome that `report` prints", "failed" in done.stdout, True)


def time_staged(corpus: Corpus) -> Timings:
    """For one moved file that one task cites, as a hook runs it at every commit."""
    task = corpus.answers.changeable[0]
    with tempfile.TemporaryDirectory(prefix="taskmend-commands-") as home:
        bench = _Bench(corpus.repository, Path(home))
        try:
            for _ in range(_ROUNDS):
                bench.commit_to_a_task()
                bench.ours(Command.NEXT, "next")
                git(corpus.repository, "mv", task.own_file, moved := task.own_file.replace(".py", "_moved.py"))
                done = bench.ours(Command.STAGED, "check", "--staged")
                expect(
                    f"`check --staged` stops the move for {task.id}",
                    (done.returncode, task.id in done.stdout),
                    (1, True),
                )
                git(corpus.repository, "mv", moved, task.own_file)
        finally:
            corpus.restore()
        return bench.timings
