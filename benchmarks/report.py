"""A run's figures as markdown and as JSON."""

import os
import platform
import re
import sqlite3
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.commands import table
from benchmarks.commands.timing import Timings
from benchmarks.corpus.answers import Answers
from benchmarks.corpus.plan import STARTED
from benchmarks.features import table as feature_table
from benchmarks.features.faces import FeatureTimes
from benchmarks.figures import BASELINE, OURS, PEER, Figures, Key, markdown_table, p95, shown
from benchmarks.git import git
from benchmarks.targets import Target, targets

_HOW_TO_READ = (
    'Backlog.md is run on the very repository that taskmend reads in the rows "on Backlog.md\'s files".',
    "Backlog.md has no paged list, so our first page is set against its whole list; the next row is our whole list.",
    "Ratios are of medians, except that reads during a reindex compare p95. With under 20 samples, p95 is the largest.",
    "Slow measurements stop early, so Backlog.md gets few repeats: the second table gives each count.",
    "A median hides a slow first request, so the second table gives the first sample too.",
    "Memory is the resident size of a server and all its child processes.",
)


@dataclass(frozen=True)
class Report:
    figures: Figures
    corpora: list[Answers]
    """Smallest first."""
    notes: list[str]
    commands: list[Timings]
    features: list[FeatureTimes] = field(default_factory=list)

    @property
    def _targets(self) -> Iterable[Target]:
        return targets(self.figures, len(self.corpora[0].tasks), len(self.corpora[-1].tasks)) if self.corpora else ()

    def markdown(self) -> str:
        rest = self._server_tables() if self.corpora else "\n".join(f"- {note}" for note in (hardware(), *self.notes))
        commands = [table.markdown(self.commands)] if self.commands else []
        features = [feature_table.markdown(self.features)] if self.features else []
        return "\n\n".join((*commands, *features, rest))

    def _server_tables(self) -> str:
        verdicts = ("What", "Median", "p95", "Set against", "Ratio", "Target", "Result")
        details = ("Tool", "Tasks", "What", "Samples", "First", "Median", "p95")
        notes = (hardware(), *map(_described, self.corpora), *self.notes, *_HOW_TO_READ)
        parts = (
            f"## Targets, at {len(self.corpora[-1].tasks):,} tasks",
            markdown_table(verdicts, map(self._verdict_row, self._targets)),
            "\n".join(f"- {note}" for note in notes),
            "## Every figure",
            markdown_table(details, map(self._detail_row, self.figures)),
        )
        return "\n\n".join(parts)

    def as_json(self) -> dict[str, Any]:
        return {
            "hardware": hardware(),
            "notes": [*map(_described, self.corpora), *self.notes],
            "commands": table.as_json(self.commands),
            "features": feature_table.as_json(self.features),
            "targets": [
                {
                    **_named(target.ours),
                    "against": target.against and _named(target.against),
                    "kind": target.kind,
                    "bound": target.bound,
                    "value": target.value(self.figures),
                    "result": target.result(self.figures) or None,
                }
                for target in self._targets
            ],
            "figures": [
                {**_named(key), "unit": key.measure.unit, "median": statistics.median(samples), "p95": p95(samples)}
                | {"samples": samples}
                for key, samples in self.figures.items()
            ],
        }

    def _verdict_row(self, target: Target) -> Sequence[str]:
        tool, size, measure = target.ours
        samples, value = self.figures.get(target.ours), target.value(self.figures)
        is_growth = target.against and target.against.size != size
        return (
            measure.label + (": growth" if is_growth else "") + ("" if tool == OURS else f" ({tool})"),
            shown(statistics.median(samples), measure.unit) if samples else "",
            shown(p95(samples), measure.unit) if samples and len(samples) > 1 else "",
            self._other_figure(target),
            f"{value:,.1f}×" if value and target.against else "",
            _goal(target),
            target.result(self.figures).replace("missed", "**missed**"),
        )

    def _other_figure(self, target: Target) -> str:
        other = target.against
        if other is None or other not in self.figures:
            return ""
        figure = shown(target.statistic(self.figures[other]), other.measure.unit)
        if other.tool in (PEER, BASELINE):
            return f"{figure}, {PEER if other.tool == PEER else other.measure.label}"
        if other.tool != target.ours.tool:
            return f"{figure} on SQLite"
        if other.size != target.ours.size:
            return f"{figure} at {other.size:,} tasks"
        return f"{figure}, {'p95 of ' if target.statistic is p95 else ''}{other.measure.label}"

    def _detail_row(self, key: Key) -> Sequence[str]:
        samples = self.figures[key]
        figures = (shown(value, key.measure.unit) for value in (samples[0], statistics.median(samples), p95(samples)))
        return key.tool, f"{key.size:,}", key.measure.label, f"{len(samples):,}", *figures


def hardware() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {memory / 1e9:.0f} GB; "
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{git(Path(), 'version')}."
    )


def _described(answers: Answers) -> str:
    started = sum(task.planned_status == STARTED for task in answers.tasks)
    return (
        f"{len(answers.tasks):,} tasks ({answers.task_bytes / 1e6:.1f} MB), {answers.source_files:,} source files, "
        f"{answers.commits:,} commits, {answers.branches} task branches, {started:,} tasks in progress."
    )


def _goal(target: Target) -> str:
    unit = target.ours.measure.unit
    if target.bound is None:
        return ""
    if target.kind == "better" and target.bound == 1:
        return "no slower"
    if target.kind == "better":
        return f"{target.bound:,}× {'less' if unit == 'bytes' else 'faster'}"
    if target.kind == "within":
        return f"within {target.bound}×"
    return f"at most {shown(target.bound, unit)}" if target.bound else "none"


def _named(key: Key) -> dict[str, Any]:
    return {"tool": key.tool, "tasks": key.size, "measure": key.measure.name.lower()}
