"""Runs that scripts have reported."""

import hashlib
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.db.decision_rows import RunRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.formats.sdlc.names import id_in
from app.index.catalog import Catalog
from app.index.project import Project
from app.model.task import TaskCard
from app.runs.shapes import SHAPES
from app.runs.verdict import for_another_task, read_verdict, skill_named


def report(
    project: Project, name: str, skill: str, output: str, reporter: str | None, moved_at: datetime | None = None
) -> tuple[RunRow, bool]:
    """Gives the run, and whether it is new. The same report twice is one run, unless the task moved in between."""
    verdict = read_verdict(skill, output)
    skill = skill_named(skill)
    catalog = project.state.saved.catalog
    task = catalog.find(name)
    if verdict.task and _is_another(verdict.task, task, catalog, skill):
        verdict = for_another_task(verdict, skill, task.id)
    run_id = _digest((project.id, task.id, skill, output))
    with project.database.writing() as session:
        project.touch(session)  # First, as it also makes two posts of one run take turns.
        while known := session.scalar(select(RunRow).filter_by(id=run_id)):
            if moved_at is None or known.reported_at >= moved_at:
                return known, False
            run_id = _digest(run_id)
        facts = {"task_id": task.id, "skill": skill, "output": output, "verdict": asdict(verdict)}
        session.add(row := RunRow(id=run_id, project_id=project.id, reported_by=reporter, **facts))
    return row, True


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


def _is_another(written: str, task: TaskCard, catalog: Catalog, skill: str) -> bool:
    name = written.rstrip(".,;").rpartition("/")[2].removesuffix(".md")
    if cards := catalog.named(name):
        return all(card.path != task.path for card in cards)
    # The `taskId` of an SS-RESULT may be its dispatcher's own name for the job.
    return skill in SHAPES or id_in(name) is not None


def runs(session: Session, project: Project, task_id: str, window: Window) -> Page[RunRow]:
    query = select(RunRow).filter_by(project_id=project.id, **({"task_id": task_id} if task_id else {}))
    return paginate(session, query, [-RunRow.number], window, lambda row: row[0])


def find_run(session: Session, project: Project, run_id: str) -> RunRow:
    row = session.scalar(select(RunRow).filter_by(project_id=project.id, id=run_id).options(undefer(RunRow.output)))
    if row is None:
        raise NotFoundError(f"There is no run {run_id}.")
    return row
