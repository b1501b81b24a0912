"""A draft is new text for a task, which an agent has posted as a proposal. Only a person approves one."""

from sqlalchemy import ColumnElement, exists

from app.db.decision_rows import ProposalRow, RejectionRow
from app.proposals.rejection import draft_fingerprint
from app.proposals.states import APPLYING, PENDING, SUBMITTED


def may_be_drafted() -> ColumnElement[bool]:
    """For a query over tasks: no draft of it waits, and none was rejected while its text and faults were as now."""
    waiting = exists().where(ProposalRow.is_draft_of_task(), ProposalRow.state.in_((PENDING, APPLYING, SUBMITTED)))
    rejected = exists().where(RejectionRow.is_on_task(), RejectionRow.fingerprint == draft_fingerprint())
    return ~waiting & ~rejected
