"""Overruling the evidence that withholds a task, and taking that back."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ActivityRow
from app.db.dispatch_rows import DismissalRow
from app.eligibility.blockers import DISMISSIBLE, Blocker, blockers_of
from app.errors import BadInputError, NotFoundError
from app.model.task import TaskCard
from app.project.handle import Project
from app.snapshot.identity import Lives
from app.tasks import pool


def dismiss_evidence(
    caller: Caller, project: Project, name: str, cause: str | None = None, seen: Collection[str] | None = None
) -> None:
    """Overrule a commit, a branch or finished subtasks, until there is something new. With no cause, all of them.

    `seen` has the marks of the blockers that the caller was shown, so that newer evidence is not overruled unseen.
    """
    caller.require(Role.APPROVE)
    if cause is not None and cause not in DISMISSIBLE:
        raise BadInputError(f"Only these causes can be overruled: {', '.join(DISMISSIBLE)}.")
    card, actor = project.state.saved.catalog.find(name), caller.name_in(project.repository)
    with project.database.writing() as session:
        if not dismiss(session, project, card, actor, (cause,) if cause else DISMISSIBLE, seen):
            raise NotFoundError(f"{card.id} is not withheld on that evidence.")
    project.sync()


def restore_evidence(caller: Caller, project: Project, name: str) -> None:
    """Let all the evidence that was overruled for a task count again."""
    caller.require(Role.APPROVE)
    card, actor = project.state.saved.catalog.find(name), caller.name_in(project.repository)
    ours = {"project_id": project.id, "identity": Lives(project.state.committed).of(card.path).identity}
    with project.database.writing() as session:
        if session.scalar(select(DismissalRow.id).filter_by(**ours).limit(1)):
            session.execute(delete(DismissalRow).filter_by(**ours))
            note = "The evidence that was overruled counts again."
            session.add(
                ActivityRow(project_id=project.id, task_id=card.id, actor=actor, action="reconsidered", note=note)
            )
    project.sync()


def dismiss(
    session: Session,
    project: Project,
    card: TaskCard,
    actor: str,
    causes: Collection[str] = DISMISSIBLE,
    seen: Collection[str] | None = None,
) -> list[Blocker]:
    """Overrule a task's evidence, and give the blockers that this ends. The caller must then sync the project.

    With `seen`, a blocker that has newer evidence stays.
    """
    situation = pool.situation(session, project)
    found = [each for each in blockers_of(card, situation, causes) if each.marks]
    found = [each for each in found if seen is None or set(each.marks) <= set(seen)]
    about = {"project_id": project.id, "task_id": card.id}
    for blocker in found:
        identity = situation.work.pasts.of(card.path).life.identity
        session.add(DismissalRow(**about, identity=identity, cause=blocker.cause, marks=list(blocker.marks)))
        session.add(ActivityRow(**about, actor=actor, action="overruled", note=blocker.message))
    return found
