"""`taskmend report`."""

from dataclasses import replace
from pathlib import Path

from app.access.callers import LOCAL_OPERATOR
from app.agents import claims
from app.agents.reports import Report, report_run
from app.cli.projects import dispatching_project
from app.cli.verdict import print_verdict, read_file
from app.errors import BadInputError
from app.work.verdicts.model import Verdict
from app.work.verdicts.verdict import skill_named


def run(repo: Path, report: Report, file: Path | None, output: str) -> int:
    """Report a run and print its verdict. Exit 1 unless the run succeeded, as `verdict` does."""
    if not report.skill and not report.outcome:
        raise BadInputError("Give --skill, to have the verdict read from the run's output, or else --outcome.")
    project = dispatching_project(repo)
    with project.database.reading() as session:  # These come first, so that a typo does not wait for standard input.
        claims.meant(session, project, LOCAL_OPERATOR, report.task, report.claim)
    if report.skill and not report.outcome:
        skill_named(report.skill, project.state.head.settings.skills)
    if file or not report.outcome:
        report = replace(report, output=read_file(file))
    stored, _ = report_run(LOCAL_OPERATOR, project, report)
    if output == "json":
        print(stored.model_dump_json(indent=2))
    else:
        print_verdict(Verdict(stored.outcome, stored.problems, stored.unverified, stored.marker, stored.cause))
    return int(stored.outcome != "success")
