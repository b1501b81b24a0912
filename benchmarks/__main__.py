"""Measure taskmend and Backlog.md on the same tasks, check their answers, and print a markdown report."""

import argparse
import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path

from benchmarks import peer
from benchmarks.commands.repositories import UNPACK, repositories
from benchmarks.commands.timing import time_commands, time_staged
from benchmarks.corpus.formats import BACKLOG_MD, SDLC, CorpusFormat
from benchmarks.corpus.generate import Corpus, corpus_in, task_count
from benchmarks.features.walk import time_features
from benchmarks.figures import OURS, OURS_ON_BACKLOG_MD, OURS_ON_POSTGRES, PEER, BenchmarkError, Figures, Recorder, note
from benchmarks.ours.growth import measure_growth
from benchmarks.ours.run import measure_on_postgres, measure_on_sqlite
from benchmarks.report import Report

_PARTS = ("commands", "features", "start", "reads", "pages", "changes", "idle", "load", "claims", "growth")
_AT_THE_LARGEST_SIZE_ONLY = {"idle", "load", "claims"}
_IN_BOTH_FORMATS = {"start", "reads", "pages"}
_TASKS_IN_THE_LONG_HISTORY = 200


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--sizes", type=task_count, nargs="+", default=[1000, 10_000], metavar="TASKS", help="default: 1000 10000")
    add("--only", nargs="+", choices=_PARTS, default=_PARTS, help="the parts of taskmend to measure")
    add("--commits", type=int, default=50_000, help="in the long history for `check --staged`; default: 50000")
    add("--repositories", type=Path, nargs="+", default=[], metavar="DIR", help="also time on clones of these")
    add("--peer", type=Path, metavar="PATH", help="an installed `backlog`, or its folder; default: install it with npm")
    add("--no-peer", action="store_true", help="measure taskmend alone")
    add("--postgres", metavar="URL", help="also time the pages on this database, which keeps the rows: use a spare")
    add("--json", type=Path, metavar="FILE", help="also write every sample here")
    add("--scratch", type=Path, metavar="DIR", help="keep the repositories here, and reuse them (reset with --hard)")
    return parser.parse_args()


def run(options: argparse.Namespace, scratch: Path) -> Report:
    report = Report({}, [], [], [])
    program = None if options.no_peer else _peer_program(options.peer, scratch)
    report.notes.append(f"{PEER} {peer.version_of(program)}." if program else f"{PEER} was not run.")
    if not UNPACK.exists():
        report.notes.append("Two real repositories were skipped: they need `../shared/bin/real-repo`.")
    if "commands" in options.only:
        _measure_commands(options, scratch, program, report)
    if "features" in options.only:
        report.features.extend(time_features(each, program) for each in _clones(options, scratch))
    if set(options.only) - {"commands", "features"}:
        _measure_at_sizes(options, scratch, program, report)
    return report


def _clones(options: argparse.Namespace, scratch: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="taskmend-clones-") as clones:
        yield from repositories(scratch, Path(clones), [each.resolve() for each in options.repositories])


def _measure_commands(options: argparse.Namespace, scratch: Path, program: Path | None, report: Report) -> None:
    report.commands.extend(time_commands(each, program) for each in _clones(options, scratch))
    note(f"Preparing a history of {options.commits:,} commits")
    report.commands.append(time_staged(corpus_in(scratch, _TASKS_IN_THE_LONG_HISTORY, commits=options.commits)))


def _measure_at_sizes(options: argparse.Namespace, scratch: Path, program: Path | None, report: Report) -> None:
    figures: Figures = report.figures
    *smaller, largest = sorted(set(options.sizes))
    parts = set(options.only)
    for size in smaller:
        with _prepared(scratch, size, SDLC) as corpus:
            report.corpora.append(corpus.answers)
            measure_on_sqlite(corpus, Recorder(OURS, size, figures), parts - _AT_THE_LARGEST_SIZE_ONLY)
    with _prepared(scratch, largest, SDLC) as corpus:
        report.corpora.append(corpus.answers)
        measure_on_sqlite(corpus, Recorder(OURS, largest, figures), parts)
        if options.postgres:
            measure_on_postgres(corpus, Recorder(OURS_ON_POSTGRES, largest, figures), options.postgres)
    with _prepared(scratch, largest, BACKLOG_MD) as corpus:
        measure_on_sqlite(corpus, Recorder(OURS_ON_BACKLOG_MD, largest, figures), parts & _IN_BOTH_FORMATS)
        if program:
            peer.measure_peer(program, corpus, Recorder(PEER, largest, figures))
    if "growth" in parts:
        measure_growth(figures)


@contextmanager
def _prepared(scratch: Path, size: int, task_format: CorpusFormat) -> Iterator[Corpus]:
    note(f"Preparing {size:,} tasks in the {task_format.name} format")
    corpus = corpus_in(scratch, size, task_format)
    corpus.restore()
    try:
        yield corpus
    finally:
        corpus.restore()


def _peer_program(given: Path | None, scratch: Path) -> Path:
    if given is None:
        note(f"Installing {PEER} {peer.VERSION}")
        return peer.install(scratch)
    return (given / "backlog" if given.is_dir() else given).absolute()


def main() -> None:
    options = parse_options()
    if sys.platform != "linux":
        sys.exit("The benchmark needs Linux: it reads memory and processor time from /proc.")
    # As an exception, so that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory(prefix="taskmend-bench-") as temporary:
            report = run(options, (options.scratch or Path(temporary)).resolve())
    except (BenchmarkError, HTTPException, OSError, subprocess.SubprocessError) as error:
        sys.exit(f"The benchmark failed: {error}")
    except KeyboardInterrupt:
        sys.exit("The benchmark was stopped.")
    print(report.markdown())
    if options.json:
        options.json.write_text(json.dumps(report.as_json(), indent=1) + "\n")


if __name__ == "__main__":
    main()
