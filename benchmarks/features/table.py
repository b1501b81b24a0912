"""The features' figures, as markdown and as JSON."""

import statistics
from collections.abc import Sequence
from typing import Any

from benchmarks.features.faces import FACES, FeatureTimes
from benchmarks.figures import markdown_table, shown

_SLOWEST = 10


def markdown(runs: Sequence[FeatureTimes]) -> str:
    parts = ["## Features", "Medians. Each round of them follows a commit to a task."]
    if gaps := worst_gaps(runs):
        rows = ((f"{ratio:.2f}×", *rest) for ratio, *rest in gaps)
        parts += [markdown_table(("Against `backlog task list --ready`", "Feature", "Face", "Repository"), rows)]
    for run in runs:
        features = dict.fromkeys(feature for feature, _ in run.seconds)
        cells = ((feature, *(_cell(run.seconds.get((feature, face))) for face in FACES)) for feature in features)
        parts += [f"### {run.name}, {run.tasks:,} tasks", markdown_table(("Feature", *FACES), cells)]
    return "\n\n".join(parts)


def worst_gaps(runs: Sequence[FeatureTimes]) -> list[tuple[float, str, str, str]]:
    """The slowest features, each on the repository where it is furthest behind the peer's list of ready tasks."""
    ratios = sorted(
        (statistics.median(samples) / statistics.median(run.peer), *key, run.name)
        for run in runs
        if run.peer
        for key, samples in run.seconds.items()
    )
    worst = {(feature, face): (ratio, feature, face, name) for ratio, feature, face, name in ratios}
    return sorted(worst.values(), reverse=True)[:_SLOWEST]


def as_json(runs: Sequence[FeatureTimes]) -> list[dict[str, Any]]:
    return [
        {"repository": run.name, "tasks": run.tasks, "peer": run.peer}
        | {f"{feature}, {face}": samples for (feature, face), samples in run.seconds.items()}
        for run in runs
    ]


def _cell(samples: list[float] | None) -> str:
    return shown(statistics.median(samples), "s") if samples else ""
