"""Approving several proposals, one commit each."""

import logging
from collections.abc import Iterable

from app.errors import TaskmendError
from app.index.project import Project
from app.proposals.approval import Approver, approve

log = logging.getLogger(__name__)


def approve_each(project: Project, proposal_ids: Iterable[str], approver: Approver) -> dict[str, Exception]:
    """Gives the failures by id. Each stops no other, and its reason is kept on its proposal."""
    failures: dict[str, Exception] = {}
    for proposal_id in proposal_ids:
        try:
            approve(project, proposal_id, approver)
        except Exception as error:
            if not isinstance(error, TaskmendError):
                log.exception("%s: could not approve %s", project.name, proposal_id)
            failures[proposal_id] = error
    return failures
