"""Runs that scripts have reported."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from app.db.decision_rows import RunRow
from app.db.paging import Page, Window, paginate
from app.errors import NotFoundError
from app.index.project_view import ProjectRef
from app.model.task import TaskCard
from app.settings import Settings
from app.snapshot.catalog import Catalog
from app.snapshot.repo_state import RepoState
from app.verdicts.model import Verdict
from app.verdicts.output import RunOutput
from app.verdicts.verdict import ends_on_a_marker, for_another_task, judge


def verdict_on(task: TaskCard, skill: str, output: RunOutput, state: RepoState) -> Verdict:
    """A verdict that names another task says nothing of this one."""
    settings = state.head.settings
    verdict = judge(skill, output, settings.skills)
    if verdict.task and _is_another(verdict.task, task, state.saved.catalog, skill, settings):
        return for_another_task(verdict, skill, task.id, settings.skills)
    return verdict


def _is_another(written: str, task: TaskCard, catalog: Catalog, skill: str, settings: Settings) -> bool:
    name = written.rstrip(".,;").rpartition("/")[2].removesuffix(".md")
    if cards := catalog.named(name):
        return all(card.path != task.path for card in cards)
    # The `taskId` of an SS-RESULT may be its dispatcher's own name for the job.
    return ends_on_a_marker(skill, settings.skills) or settings.format.workflow.id_in(name) is not None


def runs(session: Session, project: ProjectRef, task_id: str, window: Window) -> Page[RunRow]:
    query = select(RunRow).filter_by(project_id=project.id, **({"task_id": task_id} if task_id else {}))
    return paginate(session, query, [-RunRow.number], window, lambda row: row[0])


def find_run(session: Session, project: ProjectRef, run_id: str) -> RunRow:
    row = session.scalar(select(RunRow).filter_by(project_id=project.id, id=run_id).options(undefer(RunRow.output)))
    if row is None:
        raise NotFoundError(f"There is no run {run_id}.")
    return row
