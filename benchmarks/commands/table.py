"""The commands' targets, and their figures as markdown and as JSON."""

import statistics
from collections.abc import Sequence
from typing import Any, NamedTuple

from benchmarks.commands.timing import Command, Timings
from benchmarks.figures import markdown_table, shown


class Goal(NamedTuple):
    """Bounds on the ratio of one command's time to another's. Lower is better."""

    ours: Command
    against: Command
    worst: float
    mean: float | None = None

    def ratios(self, runs: Sequence[Timings]) -> dict[str, float]:
        return {
            run.name: statistics.median(run.seconds[self.ours]) / statistics.median(run.seconds[self.against])
            for run in runs
            if run.seconds.get(self.ours) and run.seconds.get(self.against)
        }

    def row(self, runs: Sequence[Timings]) -> Sequence[str]:
        target = (f"mean {self.mean}×, " if self.mean else "") + f"worst {self.worst}×"
        if not (ratios := self.ratios(runs)):
            return self.ours.value, self.against.value, "", "", target, "skipped"
        mean, worst = statistics.geometric_mean(ratios.values()), max(ratios, key=ratios.__getitem__)
        result = "met" if ratios[worst] <= self.worst and mean <= (self.mean or self.worst) else "**missed**"
        return self.ours.value, self.against.value, f"{mean:.2f}×", f"{ratios[worst]:.2f}×, {worst}", target, result


GOALS = (
    Goal(Command.NEXT, Command.PEER_LIST, worst=1, mean=0.5),
    Goal(Command.CHECK, Command.PEER_DOCTOR, worst=1, mean=0.5),
    Goal(Command.NEXT_WITH_DATABASE, Command.PEER_LIST, worst=1, mean=0.5),
    Goal(Command.COLD_NEXT, Command.PEER_LIST, worst=3),
    Goal(Command.COLD_CHECK, Command.PEER_DOCTOR, worst=3),
    *(Goal(each, Command.NEXT, worst=2) for each in (Command.STUCK, Command.CLAIM, Command.REPORT, Command.STAGED)),
    *(Goal(each, Command.NEXT_WITH_DATABASE, worst=2) for each in (Command.CLAIM, Command.REPORT)),
)


def markdown(runs: Sequence[Timings]) -> str:
    def medians(run: Timings) -> Sequence[str]:
        times = (shown(statistics.median(run.seconds[each]), "s") if each in run.seconds else "" for each in Command)
        return run.name, f"{run.tasks:,}", f"{run.commits:,}", *times

    goals = ("What", "Set against", "Geometric mean", "Worst", "Target", "Result")
    parts = (
        "## Commands",
        "Each runs just after a commit to a task. A ratio is of median times, and lower is better.",
        markdown_table(goals, (goal.row(runs) for goal in GOALS)),
        markdown_table(("Repository", "Tasks", "Commits", *(each.value for each in Command)), map(medians, runs)),
    )
    return "\n\n".join(parts)


def as_json(runs: Sequence[Timings]) -> list[dict[str, Any]]:
    return [
        {"repository": run.name, "tasks": run.tasks, "commits": run.commits}
        | {command.name.lower(): samples for command, samples in run.seconds.items()}
        for run in runs
    ]
