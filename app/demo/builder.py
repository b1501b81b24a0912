"""Building the sample repository, in any format."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from app.access.callers import LOCAL_OPERATOR
from app.agents.reports import Report, report_run
from app.demo import backlog_md, sdlc
from app.demo.files import RUNS
from app.formats.table import DEFAULT
from app.project.handle import Project


class Demo(NamedTuple):
    build: Callable[[Path], Path]
    runs: Sequence[Report]
    """What its agents would have reported."""


_DEMOS = {
    "sdlc": Demo(sdlc.build, [Report(task_id, "task-work", output) for task_id, output in RUNS]),
    "backlog.md": Demo(backlog_md.build, []),
}


def build_demo(folder: Path, format_name: str = DEFAULT) -> Path:
    return _DEMOS[format_name].build(folder)


def report_runs(project: Project) -> None:
    for report in _DEMOS[project.format.name].runs:
        report_run(LOCAL_OPERATOR, project, report)
