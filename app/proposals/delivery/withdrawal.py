"""Taking a submitted proposal out of its pull request."""

from app.db.decision_rows import ProposalRow
from app.errors import RefusedError
from app.project.handle import Project
from app.proposals import outdated, store
from app.proposals.delivery import fates, records
from app.proposals.delivery.following import follow
from app.proposals.delivery.submissions import submission_of
from app.proposals.exclusive import exclusively
from app.proposals.store import COMMITTED, PENDING, SUBMITTED


def withdraw(project: Project, proposal_id: str, actor: str) -> ProposalRow:
    """It is pending again. Changes that were built on it go back to the desk as stale."""
    with exclusively(project) as git:
        failure = follow(project, git)  # It may have been merged a moment ago.
        submission = submission_of(project, store.get(project, proposal_id).id)
        if submission and submission.proposal.state == SUBMITTED:
            fates.give_back(project, submission, PENDING, None, withdrawn_by=actor)
            failure = follow(project, git)
            _warn_if_left(project, proposal_id, failure)
    project.sync()
    outdated.review(project)
    row = store.get(project, proposal_id)
    if row.state == COMMITTED:
        raise RefusedError("That change is on the target branch already. Undo it instead.")
    if submission is None:
        raise RefusedError(f"That proposal is {row.state}, and waits in no pull request.")
    return row


def _warn_if_left(project: Project, proposal_id: str, failure: RefusedError | None) -> None:
    branch, submission = records.current_branch(project), submission_of(project, proposal_id)
    if branch and submission and submission.seen_on == branch.name:
        with project.database.writing() as session:
            warning = f"It is withdrawn, but `{branch.name}` still holds it. {failure or branch.problem}"
            store.find(session, project, proposal_id).warning = warning
            project.touch(session)
