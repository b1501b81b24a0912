"""Building the sample repository, in any format."""

from pathlib import Path

from app.cli.demo import backlog_md, night, sdlc
from app.formats.table import DEFAULT
from app.project.handle import Project

_BUILDERS = {"sdlc": sdlc.build, "backlog.md": backlog_md.build}
_NIGHTS = {"sdlc": night.SDLC, "backlog.md": night.BACKLOG_MD}


def build_demo(folder: Path, format_name: str = DEFAULT) -> Path:
    return _BUILDERS[format_name](folder)


def report_runs(project: Project) -> None:
    night.report_night(project, _NIGHTS[project.format.name])
