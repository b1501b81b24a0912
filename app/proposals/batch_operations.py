"""Batches: several proposals with one approval and one undo, though a commit each."""

import logging
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import BatchMemberRow, ProposalRow
from app.errors import NotFoundError, TaskmendError, as_failure
from app.model.findings import digest
from app.project.handle import Project
from app.proposals import operations, states, store

log = logging.getLogger(__name__)


class Batch(NamedTuple):
    id: str
    proposals: list[ProposalRow]
    failures: dict[str, str]
    """By a proposal's id, why it was not approved or undone."""


def make_batch(caller: Caller, project: Project, proposal_ids: Sequence[str]) -> Batch:
    caller.require(Role.APPROVE)
    known = [store.get(project, proposal_id).id for proposal_id in dict.fromkeys(proposal_ids)]
    return _read(project, _group(project, known), {})


def approve_each(caller: Caller, project: Project, proposal_ids: Iterable[str]) -> dict[str, Exception]:
    """Approve proposals as one batch, and give the failures by id. One failure stops no other approval."""
    caller.require(Role.APPROVE)
    ids = list(dict.fromkeys(proposal_ids))
    if len(ids) > 1:
        _group(project, ids)
    failures: dict[str, Exception] = {}
    for proposal_id in ids:
        try:
            operations.approve(caller, project, proposal_id)
        except Exception as error:
            if not isinstance(error, TaskmendError):
                log.exception("%s: could not approve %s", project.name, proposal_id)
            failures[proposal_id] = error
    return failures


def approve_batch(caller: Caller, project: Project, batch_id: str) -> Batch:
    caller.require(Role.APPROVE)
    failures = approve_each(caller, project, [row.id for row in _read(project, batch_id, {}).proposals])
    return _read(project, batch_id, {proposal_id: str(as_failure(error)) for proposal_id, error in failures.items()})


def undo_batch(caller: Caller, project: Project, batch_id: str) -> Batch:
    """Undo a batch's commits, the last first. One refusal stops no other undo."""
    caller.require(Role.APPROVE)
    failures = {}
    for row in reversed(_read(project, batch_id, {}).proposals):
        try:
            if row.state == states.COMMITTED:
                operations.undo(caller, project, row.id)
        except TaskmendError as refusal:
            failures[row.id] = str(refusal)
    return _read(project, batch_id, failures)


def approved_together(
    caller: Caller, session: Session, project: Project, proposal_ids: Collection[str]
) -> dict[str, list[str]]:
    """For each of these proposals, the members of its batch that have not been undone, the last first."""
    caller.require(Role.READ)
    batches = select(BatchMemberRow.batch).where(BatchMemberRow.proposal_id.in_(proposal_ids))
    query = select(BatchMemberRow.batch, ProposalRow.id).join(ProposalRow).filter_by(project_id=project.id)
    query = query.where(BatchMemberRow.batch.in_(batches), ProposalRow.state.in_((states.COMMITTED, states.SUBMITTED)))
    by_batch: dict[str, list[str]] = {}
    for batch_id, proposal_id in session.execute(query.order_by(BatchMemberRow.position.desc())):
        by_batch.setdefault(batch_id, []).append(proposal_id)
    return {proposal_id: standing for standing in by_batch.values() for proposal_id in standing}


def _group(project: Project, proposal_ids: Sequence[str]) -> str:
    """Store a batch, and give its id. Unknown ids are passed over, and a proposal leaves any earlier batch."""
    batch_id = digest(project.id, list(proposal_ids))
    with project.changing() as session:
        ours = select(ProposalRow.id).filter_by(project_id=project.id).where(ProposalRow.id.in_(proposal_ids))
        known = set(session.scalars(ours))
        for position, proposal_id in enumerate(each for each in proposal_ids if each in known):
            session.merge(BatchMemberRow(proposal_id=proposal_id, batch=batch_id, position=position))
    return batch_id


def _read(project: Project, batch_id: str, failures: dict[str, str]) -> Batch:
    members = select(ProposalRow).filter_by(project_id=project.id).join(BatchMemberRow).filter_by(batch=batch_id)
    with project.database.reading() as session:
        if proposals := list(session.scalars(members.order_by(BatchMemberRow.position))):
            return Batch(batch_id, proposals, failures)
    raise NotFoundError(f"There is no batch {batch_id}.")
