"""What the database notes about the delivery branch, and about the submissions on it."""

import secrets
from collections.abc import Iterable

from sqlalchemy import delete, update

from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import DeliveryBranchRow, SubmissionRow
from app.project.handle import Project
from app.proposals import store
from app.proposals.store import SUBMITTED
from app.trailers import NOBODY

PREFIX = "taskmend/"


def current_branch(project: Project) -> DeliveryBranchRow | None:
    with project.database.reading() as session:
        return session.get(DeliveryBranchRow, project.id)


def new_name() -> str:
    """No name is used twice. A forge closes a deleted branch's pull requests later, and would hit the next one."""
    return f"{PREFIX}{now():%Y-%m-%d}-{secrets.token_hex(3)}"


def begin(project: Project, row: DeliveryBranchRow) -> DeliveryBranchRow:
    """All that waits is now bound for this branch."""
    with project.database.writing() as session:
        session.add(row)
        waiting = update(ProposalRow).filter_by(project_id=project.id, state=SUBMITTED)
        session.execute(waiting.values(branch=row.name, pull_request=None))
        project.touch(session)
        session.flush()
        session.refresh(row)
    return row


def end(project: Project) -> None:
    with project.database.writing() as session:
        session.execute(delete(DeliveryBranchRow).filter_by(project_id=project.id))
        project.touch(session)


def note(project: Project, row: DeliveryBranchRow, **values: object) -> None:
    """Open pages are stirred only by a change."""
    if changed := {name: value for name, value in values.items() if getattr(row, name) != value}:
        with project.database.writing() as session:
            session.execute(update(DeliveryBranchRow).filter_by(project_id=project.id).values(changed))
            project.touch(session)
        for name, value in changed.items():
            setattr(row, name, value)


def amend(project: Project, submissions: Iterable[SubmissionRow], **values: object) -> None:
    if changed := [each for each in submissions if any(getattr(each, name) != values[name] for name in values)]:
        with project.database.writing() as session:
            session.execute(update(SubmissionRow), [{"id": each.id, **values} for each in changed])
        for each in changed:
            for name, value in values.items():
                setattr(each, name, value)


def note_pushed(project: Project, branch: str, submissions: Iterable[SubmissionRow]) -> None:
    """An approval is logged when its commit first reaches a remote, as until then it may yet be refused."""
    for submission in submissions:
        if submission.seen_on == branch:
            continue
        with project.database.writing() as session:
            row = store.find(session, project, submission.proposal_id)
            row.warning = None
            if submission.seen_on is None:
                store.record(session, project, row.decided_by or NOBODY, "submitted", row)
                if amended := row.recipe.get("amends"):
                    store.replace(session, project, amended, by=row)
            session.execute(update(SubmissionRow).filter_by(id=submission.id).values(seen_on=branch))
        submission.seen_on = branch


def note_in_pull_request(project: Project, row: DeliveryBranchRow, submissions: Iterable[SubmissionRow]) -> None:
    """Closing the pull request says no to these, and not to any that were pushed after it had closed."""
    proposals = (each.proposal for each in submissions if each.seen_on == row.name)
    if new := [{"number": each.number, "pull_request": row.url} for each in proposals if each.pull_request != row.url]:
        with project.database.writing() as session:
            session.execute(update(ProposalRow), new)
            project.touch(session)


def note_taken_off(project: Project, submissions: Iterable[SubmissionRow]) -> None:
    for submission in submissions:
        with project.database.writing() as session:
            store.find(session, project, submission.proposal_id).warning = None
            session.execute(update(SubmissionRow).filter_by(id=submission.id).values(seen_on=None))
            project.touch(session)
