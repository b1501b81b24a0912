"""The three ways by which an approved change is delivered: a local commit, a push, or a pull request."""

import re
from dataclasses import dataclass

from app.db.decision_rows import ProposalRow
from app.db.delivery_rows import SubmissionRow, SubmittedFileRow
from app.errors import RefusedError, StaleError
from app.git.command import Git
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.git.write.build import CommitOrder
from app.git.write.commit import Confirm, commit_to_branch
from app.git.write.doubt import Doubt, doubt_after
from app.git.write.publish import commit_to_remote
from app.project.handle import Project
from app.proposals import states
from app.proposals.commits import commit_of
from app.proposals.delivery import fates, records
from app.proposals.delivery.following import follow
from app.proposals.delivery.submissions import submission_of
from app.proposals.recipe import Draft
from app.proposals.states import COMMITTED, PENDING, STALE, SUBMITTED
from app.snapshot.branch import Head

_PROTECTED = re.compile(r"protected branch|repository rule violations|through a pull request", re.IGNORECASE)
_OFFER = (
    'The branch is protected. To have approvals wait in a pull request instead, put `delivery = "pull-request"` at the '
    "top of `taskmend.toml` on that branch."
)


@dataclass(frozen=True)
class Approved:
    """A change to files that is right on `head`. `git` holds the write lock."""

    project: Project
    git: Git
    head: Head
    row: ProposalRow
    draft: Draft
    order: CommitOrder
    confirm: Confirm


def deliver(approved: Approved) -> str | None:
    """Give the change's commit on the target branch, or None if the change now waits for a merge."""
    if approved.head.settings.delivery == "pull-request":
        _submit(approved)
        return None
    return _push(approved) if approved.head.remote else _commit_locally(approved)


def _commit_locally(approved: Approved) -> str:
    branch, head = approved.project.branch, approved.head
    ref = branch.local_ref(head)
    return commit_to_branch(branch.repository, approved.git, ref, head.commit, approved.order, approved.confirm)


def _push(approved: Approved) -> str:
    branch, head = approved.project.branch, approved.head

    def landed_in(tip: str) -> str | None:
        commit = commit_of(approved.row, branch.snapshot(tip, head.settings))
        return commit.id if commit else None

    remote = branch.remote(head.settings)
    try:
        return commit_to_remote(
            remote, approved.git, head.name, head.commit, approved.order, approved.confirm, landed_in
        )
    except RemoteError as refusal:
        if _PROTECTED.search(str(refusal)):
            raise RemoteError(f"{refusal}\n\n{_OFFER}") from None
        raise


def _submit(approved: Approved) -> None:
    """Store the change and push it. A plain refusal takes it back; after a failure that leaves doubt it stands."""
    project = approved.project
    _store(approved)
    failure = follow(project, approved.git)
    submission = submission_of(project, approved.row.id)
    assert submission
    row = submission.proposal
    if row.state not in (SUBMITTED, COMMITTED):
        raise (StaleError if row.state == STALE else RefusedError)(row.refusal or f"That proposal was {row.state}.")
    if failure and row.state == SUBMITTED and submission.seen_on is None:
        if doubt_after(failure) is Doubt.NONE:
            states.give_back(project, submission, PENDING, str(failure))
            raise failure
        warning = f"It is approved, but not known to be pushed yet. taskmend keeps trying. {failure}"
        states.annotate(project, row.id, warning=warning)


def _store(approved: Approved) -> None:
    project, head, order, repository = approved.project, approved.head, approved.order, approved.project.repository
    files = [
        SubmittedFileRow(**file._asdict(), new_blob=None if file.after is None else approved.git.store_blob(file.after))
        for file in approved.draft.files
    ]
    submission = SubmissionRow(
        proposal_id=approved.row.id,
        approved_on=head.commit,
        derived_on=fates.basis_of(head, read_leases(repository, head.settings.format.leases)),
        author=order.author,
        message=order.message,
        files=files,
    )
    branch = records.current_branch(project)
    effect = approved.draft.effect.model_dump() if approved.draft.effect else None
    states.submit(project, submission, branch.name if branch else None, effect)
