"""The order in which taskmend is measured on one corpus."""

import tempfile
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from benchmarks.corpus.generate import Corpus
from benchmarks.figures import BASELINE, Measure, Recorder
from benchmarks.ours import agents, changes, load, reads, starts
from benchmarks.ours.server import serving, starting

_STARTS = 3
_SECONDS_OF_STARTS = 15


def measure_on_sqlite(corpus: Corpus, record: Recorder, parts: Collection[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        # One process builds the index and then does all that the peer is asked to, so their peaks compare.
        with starting(corpus, data) as server:
            first = starts.cold_start(server)
            reads.whole_list(server)  # Checks every verdict, whichever parts are measured.
            if "reads" in parts:
                reads.measure_api(server, record)
            if "pages" in parts:
                reads.measure_pages(server, record)
            if "changes" in parts:
                changes.measure_changes(server, record)
            record.add(Measure.MEMORY, [server.processes.peak_memory()])
        if "start" in parts:
            _measure_starts(corpus, record, data, first)
        if "changes" in parts:
            corpus.restore()
            changes.count_rechecks(corpus, data, record)
            changes.measure_plain_commits(corpus, replace(record, tool=BASELINE))
            corpus.restore()
        if {"idle", "load", "claims"} & set(parts):
            with serving(corpus, data) as server:
                if "idle" in parts:
                    load.measure_idling(server, record)
                if "load" in parts:
                    load.measure_crowd(server, record)
                if "claims" in parts:
                    agents.measure_claims(server, record)


def measure_on_postgres(corpus: Corpus, record: Recorder, url: str) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(corpus, Path(folder), url) as server:
        reads.measure_api(server, record)
        reads.measure_pages(server, record)


def _measure_starts(corpus: Corpus, record: Recorder, data: Path, first: starts.ColdStart) -> None:
    corpus.restore()
    starts.to_tasks(corpus, data)  # Untimed: it indexes what was undone just now.
    repeats = min(_STARTS - 1, int(_SECONDS_OF_STARTS / first.everything))
    cold = [first, *(starts.another_cold_start(corpus, data.with_name(f"empty-{n}")) for n in range(repeats))]
    record.add(Measure.COLD_PAGE, (each.first_page for each in cold))
    record.add(Measure.COLD_QUEUE, (each.queue for each in cold))
    record.add(Measure.COLD_START, (each.everything for each in cold))
    record.repeat(Measure.WARM_START, lambda _: starts.to_tasks(corpus, data), range(_STARTS), _SECONDS_OF_STARTS)
    record.repeat(Measure.WARM_DESK, lambda _: starts.to_desk(corpus, data), range(_STARTS), _SECONDS_OF_STARTS)
