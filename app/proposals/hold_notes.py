"""Saying in a preview what the change would do to the holds on its task, and whether an agent has the task."""

from sqlalchemy import select

from app.db.base import now
from app.db.dispatch_rows import ClaimRow, HoldKind, HoldRow
from app.db.index_rows import TaskRow
from app.index.hold_endings import ends_hold
from app.project.handle import Project
from app.proposals.recipe import Draft
from app.snapshot.snapshot import Snapshot


def outcome_with_holds(project: Project, draft: Draft, snapshot: Snapshot) -> str:
    """The draft's outcome, with a sentence for each hold on its task and each claim on a task that it changes."""
    file = next((each for each in draft.files if each.path == draft.path), None)
    sentences = [draft.outcome, *(_claims(project, draft) if draft.kind in ("amend", "close") else ())]
    if file is None or file.before is None or file.after is None:
        return " ".join(sentences)
    on_task = select(HoldRow).join(TaskRow, HoldRow.covers_task()).where(HoldRow.is_open(project.id))
    with project.session() as session:
        holds = session.scalars(on_task.where(TaskRow.path == file.path).order_by(HoldRow.id)).all()
    for hold in holds:
        before, after = (snapshot.format.read_task(file.path, raw) for raw in (file.before, file.after))
        ends = ends_hold(hold, before, after, draft.kind, snapshot)
        if hold.kind == HoldKind.REVIEW:
            sentences.append("This ends its wait for review." if ends else "It still awaits review.")
        else:
            sentences.append(f"{'This ends its hold' if ends else 'It stays held for a person'}: {hold.reason}")
    return " ".join(sentences)


def _claims(project: Project, draft: Draft) -> list[str]:
    claims = select(TaskRow.task_id, ClaimRow.agent).join(ClaimRow, ClaimRow.is_on_task()).order_by(TaskRow.path)
    touched = TaskRow.path.in_([file.path for file in draft.files])
    with project.session() as session:
        found = session.execute(claims.where(ClaimRow.is_live(project.id, now()), touched)).all()
    return [f"Warning: {agent} has claimed {task_id}, and works from its old text." for task_id, agent in found]
