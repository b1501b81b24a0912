"""Making, approving and undoing a batch of proposals."""

from collections.abc import Sequence
from typing import NamedTuple

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.errors import NotFoundError, TaskmendError
from app.project.handle import Project
from app.proposals import batch, operations, store
from app.unforeseen import as_failure


class Batch(NamedTuple):
    id: str
    proposals: list[ProposalRow]
    failures: dict[str, str]
    """By a proposal's id, why it was not approved or undone."""


def make_batch(caller: Caller, project: Project, proposal_ids: Sequence[str]) -> Batch:
    caller.require(Role.APPROVE)
    known = [store.get(project, proposal_id).id for proposal_id in dict.fromkeys(proposal_ids)]
    return _read(project, batch.group(project, known), {})


def approve_batch(caller: Caller, project: Project, batch_id: str) -> Batch:
    """One refusal stops no other approval."""
    caller.require(Role.APPROVE)
    failures = operations.approve_each(caller, project, [row.id for row in _read(project, batch_id, {}).proposals])
    return _read(project, batch_id, {proposal_id: str(as_failure(error)) for proposal_id, error in failures.items()})


def undo_batch(caller: Caller, project: Project, batch_id: str) -> Batch:
    """The last commit first. One refusal stops no other undo."""
    caller.require(Role.APPROVE)
    failures = {}
    for row in reversed(_read(project, batch_id, {}).proposals):
        try:
            if row.state == store.COMMITTED:
                operations.undo(caller, project, row.id)
        except TaskmendError as refusal:
            failures[row.id] = str(refusal)
    return _read(project, batch_id, failures)


def _read(project: Project, batch_id: str, failures: dict[str, str]) -> Batch:
    with project.database.reading() as session:
        if proposals := batch.members(session, project, batch_id):
            return Batch(batch_id, proposals, failures)
    raise NotFoundError(f"There is no batch {batch_id}.")
