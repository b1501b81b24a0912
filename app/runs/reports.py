"""Runs that scripts have reported."""

import hashlib
from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.db.decision_rows import RunRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.index.project import Project
from app.runs.verdict import read_verdict, skill_named


def report(project: Project, task: str, skill: str, output: str, reporter: str | None) -> tuple[RunRow, bool]:
    """Gives the run, and whether it is new. The same report twice is one run."""
    verdict = read_verdict(skill, output)
    skill = skill_named(skill)
    task_id = project.seen.saved.catalog.find(task).id
    run_id = hashlib.sha256(repr((project.id, task_id, skill, output)).encode()).hexdigest()[:20]
    with project.database.writing() as session:
        project.touch(session)  # First, as it also makes two posts of one run take turns.
        if known := session.scalar(select(RunRow).filter_by(id=run_id)):
            return known, False
        facts = {"task_id": task_id, "skill": skill, "output": output, "verdict": asdict(verdict)}
        session.add(row := RunRow(id=run_id, project_id=project.id, reported_by=reporter, **facts))
    return row, True


def runs(session: Session, project: Project, task_id: str, window: Window) -> Page[RunRow]:
    query = select(RunRow).filter_by(project_id=project.id, **({"task_id": task_id} if task_id else {}))
    return paginate(session, query, [-RunRow.number], window, lambda row: row[0])


def find_run(session: Session, project: Project, run_id: str) -> RunRow:
    row = session.scalar(select(RunRow).filter_by(project_id=project.id, id=run_id).options(undefer(RunRow.output)))
    if row is None:
        raise NotFoundError(f"There is no run {run_id}.")
    return row
