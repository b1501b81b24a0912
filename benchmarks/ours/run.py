"""The order in which taskmend is measured on one corpus."""

import tempfile
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from benchmarks.corpus.generate import Corpus
from benchmarks.figures import BASELINE, Measure, Recorder
from benchmarks.ours import changes, load, reads
from benchmarks.ours.server import serving

_STARTS = 3
_SECONDS_OF_STARTS = 15


def measure_on_sqlite(corpus: Corpus, record: Recorder, parts: Collection[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        # One process builds the index and then does all that the peer is asked to, so their peaks compare.
        with serving(corpus, data) as server:
            reads.whole_list(server)  # Checks every verdict, whichever parts are measured.
            if "reads" in parts:
                reads.measure_api(server, record)
            if "pages" in parts:
                reads.measure_pages(server, record)
            if "changes" in parts:
                changes.measure_changes(server, record)
            record.add(Measure.MEMORY, [server.processes.peak_memory()])
        if "start" in parts:
            repeats = min(_STARTS - 1, int(_SECONDS_OF_STARTS / server.start_seconds))
            more = [_start(corpus, Path(folder, f"empty-{number}")) for number in range(repeats)]
            record.add(Measure.COLD_START, [server.start_seconds, *more])
            record.repeat(Measure.WARM_START, lambda _: _start(corpus, data), range(_STARTS + 2), _SECONDS_OF_STARTS)
            record.repeat(Measure.WARM_DESK, lambda _: _start_desk(corpus, data), range(_STARTS), _SECONDS_OF_STARTS)
        if "changes" in parts:
            corpus.restore()
            changes.count_rechecks(corpus, data, record)
            changes.measure_plain_commits(corpus, replace(record, tool=BASELINE))
            corpus.restore()
        if "idle" in parts or "load" in parts:
            with serving(corpus, data) as server:
                if "idle" in parts:
                    load.measure_idling(server, record)
                if "load" in parts:
                    load.measure_crowd(server, record)


def measure_on_postgres(corpus: Corpus, record: Recorder, url: str) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(corpus, Path(folder), url) as server:
        reads.measure_api(server, record)
        reads.measure_pages(server, record)


def _start(corpus: Corpus, data: Path) -> float:
    with serving(corpus, data) as server:
        return server.start_seconds


def _start_desk(corpus: Corpus, data: Path) -> float:
    with serving(corpus, data) as server:
        return server.start_seconds + reads.desk(server)
