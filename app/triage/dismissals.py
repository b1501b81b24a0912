"""Overruling the evidence that withholds a task. The caller then syncs the project, so that its rows follow."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.decision_rows import ActivityRow
from app.db.dispatch_rows import DismissalRow
from app.eligibility.blockers import DISMISSIBLE, Blocker, blockers_of
from app.model.task import TaskCard
from app.project.handle import Project
from app.snapshot.identity import Lives
from app.tasks import pool


def dismiss(
    session: Session,
    project: Project,
    card: TaskCard,
    actor: str,
    causes: Collection[str] = DISMISSIBLE,
    seen: Collection[str] | None = None,
) -> list[Blocker]:
    """Overrule a task's evidence, and give the blockers that it ends. With `seen`, one with newer evidence stays."""
    situation = pool.situation(session, project)
    found = [each for each in blockers_of(card, situation, causes) if each.marks]
    found = [each for each in found if seen is None or set(each.marks) <= set(seen)]
    about = {"project_id": project.id, "task_id": card.id}
    for blocker in found:
        identity = situation.work.pasts.of(card.path).life.identity
        session.add(DismissalRow(**about, identity=identity, cause=blocker.cause, marks=list(blocker.marks)))
        session.add(ActivityRow(**about, actor=actor, action="overruled", note=blocker.message))
    return found


def forget(session: Session, project: Project, card: TaskCard, actor: str) -> None:
    """Let all that was dismissed of the task count again."""
    identity = Lives(project.state.committed).of(card.path).identity
    ours = {"project_id": project.id, "identity": identity}
    if session.scalar(select(DismissalRow.id).filter_by(**ours).limit(1)):
        session.execute(delete(DismissalRow).filter_by(**ours))
        note = "The evidence that was overruled counts again."
        session.add(ActivityRow(project_id=project.id, task_id=card.id, actor=actor, action="reconsidered", note=note))
