"""Building the sample repository, in any format."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from app.cli.demo import backlog_md, night, sdlc
from app.formats.table import DEFAULT
from app.project.handle import Project


class Demo(NamedTuple):
    build: Callable[[Path], Path]
    runs: Sequence[night.SampleRun]
    """What its agents would have reported."""


_DEMOS = {
    "sdlc": Demo(sdlc.build, night.SDLC),
    "backlog.md": Demo(backlog_md.build, night.BACKLOG_MD),
}


def build_demo(folder: Path, format_name: str = DEFAULT) -> Path:
    return _DEMOS[format_name].build(folder)


def report_runs(project: Project) -> None:
    night.report_night(project, _DEMOS[project.format.name].runs)
