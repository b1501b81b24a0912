"""Previewing and committing a task's safe fixes."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.db.index_rows import TaskRow
from app.errors import NotFoundError
from app.project.handle import Project
from app.proposals import store, unattended
from app.proposals.mend import Mend
from app.proposals.operations import approve
from app.proposals.recipe import NothingToProposeError
from app.tasks.lookup import find_task


def preview_safe_fixes(caller: Caller, session: Session, project: Project, name: str) -> ProposalRow:
    caller.require(Role.READ)
    task = find_task(session, project, name).task
    try:
        return store.preview(project, Mend(path=task.path))
    except NothingToProposeError as reason:
        why = f"{task.task_id} has no fault." if task.verdict == "ready" else reason
        raise NotFoundError(f"There is no safe fix to offer. {why}") from None


def list_to_fix(caller: Caller, session: Session, project: Project, paths: Sequence[str] | None) -> list[TaskRow]:
    """The tasks at these paths, or else all that have a fault, by path."""
    caller.require(Role.READ)
    chosen = TaskRow.verdict != "ready" if paths is None else TaskRow.path.in_(paths)
    return list(session.scalars(select(TaskRow).filter_by(project_id=project.id).where(chosen).order_by(TaskRow.path)))


def commit_safe_fixes(caller: Caller, project: Project, path: str) -> ProposalRow:
    """Preview and approve in one step."""
    caller.require(Role.APPROVE)
    return approve(caller, project, store.preview(project, Mend(path=path)).id)


def fix_by_policy(caller: Caller, project: Project, path: str) -> unattended.FixResult:
    """Commit a task's safe fixes if the `auto_define` policy allows it. The policy approves, so an agent may ask."""
    caller.require(Role.PROPOSE)
    return unattended.try_fix(project, path)
