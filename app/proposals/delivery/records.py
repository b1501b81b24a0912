"""What the database notes about the delivery branch, and about the submissions on it."""

import secrets
from collections.abc import Iterable

from sqlalchemy import delete, update

from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.project.handle import Project
from app.proposals.states import SUBMITTED

PREFIX = "taskmend/"


def current_branch(project: Project) -> DeliveryBranchRow | None:
    with project.database.reading() as session:
        return session.get(DeliveryBranchRow, project.id)


def new_name() -> str:
    """A name that no branch has had. A forge closes a deleted branch's pull requests late, and would hit ours."""
    return f"{PREFIX}{now():%Y-%m-%d}-{secrets.token_hex(3)}"


def begin(project: Project, row: DeliveryBranchRow) -> DeliveryBranchRow:
    """Record a new delivery branch, to which every waiting change now goes."""
    with project.changing() as session:
        session.add(row)
        waiting = update(ProposalRow).filter_by(project_id=project.id, state=SUBMITTED)
        session.execute(waiting.values(branch=row.name, pull_request=None))
        session.flush()
        session.refresh(row)
    return row


def end(project: Project) -> None:
    with project.changing() as session:
        session.execute(delete(DeliveryBranchRow).filter_by(project_id=project.id))


def note(project: Project, row: DeliveryBranchRow, **values: object) -> None:
    """Store these values on the branch's row. Open pages look again only if one has changed."""
    if changed := {name: value for name, value in values.items() if getattr(row, name) != value}:
        with project.changing() as session:
            session.execute(update(DeliveryBranchRow).filter_by(project_id=project.id).values(changed))
        for name, value in changed.items():
            setattr(row, name, value)


def amend(project: Project, submission: SubmissionRow, **values: object) -> None:
    """Store these values on a submission's row."""
    if any(getattr(submission, name) != value for name, value in values.items()):
        with project.database.writing() as session:
            session.execute(update(SubmissionRow).filter_by(id=submission.id).values(values))
        for name, value in values.items():
            setattr(submission, name, value)


def note_in_pull_request(project: Project, row: DeliveryBranchRow, submissions: Iterable[SubmissionRow]) -> None:
    """Note that these changes are in the pull request. Closing it rejects them, and not any pushed later."""
    proposals = (each.proposal for each in submissions if each.seen_on == row.name)
    if new := [{"number": each.number, "pull_request": row.url} for each in proposals if each.pull_request != row.url]:
        with project.changing() as session:
            session.execute(update(ProposalRow), new)
