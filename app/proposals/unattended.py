"""Fixing with nobody watching, under the project's `auto_define` policy. The CLI and the server share it."""

import logging
from dataclasses import dataclass

from sqlalchemy import select

from app import trailers
from app.checks.rules import reused_path
from app.db.decision_rows import ProposalRow, SnoozeRow
from app.db.index_rows import TaskRow
from app.errors import NotKnownYetError, RefusedError
from app.index.project import Project
from app.model.history import Commit, History
from app.proposals import store
from app.proposals.approval import Approver, approve
from app.proposals.mend import FIX, Mend

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    proposal: ProposalRow | None
    obstacle: str | None
    """Why a person is needed. None if the fix was committed."""


def committed_fixes(history: History) -> list[tuple[Commit, bool]]:
    """Each commit of safe fixes, and whether it was undone. Read from git, so a fresh clone agrees."""
    ours = [commit for commit in history.commits if trailers.PROPOSAL in commit.message]
    undone = {commit.trailer(trailers.UNDOES) for commit in ours}
    return [(each, each.trailer(trailers.PROPOSAL) in undone) for each in ours if each.trailer(trailers.KIND) == FIX]


def confirmed_fixes(history: History) -> int:
    standing = (commit for commit, is_undone in committed_fixes(history) if not is_undone)
    return sum(commit.trailer(trailers.APPROVER) not in (None, trailers.NOBODY) for commit in standing)


def policy_obstacle(project: Project) -> str | None:
    """Why nothing at all is committed unattended at present."""
    state = project.state
    settings, policy = state.head.settings, state.head.settings.auto_define
    if settings.mistakes:
        return f"Unattended fixing is off until the settings are corrected. {' '.join(settings.mistakes)}"
    if not policy.enable:
        return "Unattended fixing is off: `auto_define.enable` is not set."
    if policy.preview_only:
        return "Unattended fixing only previews: `auto_define.preview_only` is set."
    if (confirmed := confirmed_fixes(state.committed.history)) < policy.confirm_first:
        return f"Unattended fixing starts once a person has approved {policy.confirm_first} fixes ({confirmed} so far)."
    return None


def attempt(project: Project, path: str) -> Attempt:
    try:
        proposal = store.preview(project, Mend(path=path))
    except RefusedError as refusal:
        return Attempt(None, str(refusal))
    obstacle = _task_obstacle(project, proposal) or policy_obstacle(project)
    if obstacle is None:
        try:
            proposal = approve(project, proposal.id, Approver(is_unattended=True))
        except (RefusedError, NotKnownYetError) as refusal:
            obstacle = str(refusal)
    return Attempt(proposal, obstacle)


def _task_obstacle(project: Project, proposal: ProposalRow) -> str | None:
    snapshot = project.state.committed
    policy = snapshot.settings.auto_define
    for finding in proposal.remaining:
        if finding["blocking"] or finding["class"] == reused_path.NAME:
            return f"A person must decide: {finding['message']}"
    if unlisted := [name for name in proposal.classes if name not in policy.classes]:
        return f"`auto_define.classes` does not list {', '.join(unlisted)}."
    commits = (change.commit for change in snapshot.versions(proposal.path))
    if sum(commit.trailer(trailers.APPROVER) == trailers.NOBODY for commit in commits) >= policy.max_attempts:
        return f"It has had the unattended fixes that `auto_define.max_attempts` allows ({policy.max_attempts})."
    with project.database.reading() as session:
        snoozed = select(TaskRow.id).filter_by(project_id=project.id, path=proposal.path).where(SnoozeRow.covers_task())
        return "A person has snoozed it." if session.scalar(snoozed) else None


def fix_queue(project: Project) -> None:
    """The server's turn, after each index."""
    if policy_obstacle(project):
        return
    with project.database.reading() as session:
        queued = select(TaskRow.path).filter_by(project_id=project.id, attention="queue", verdict="mechanical")
        paths = session.scalars(queued.order_by(TaskRow.path)).all()
    for path in paths:
        outcome = attempt(project, path)
        if outcome.proposal and outcome.obstacle is None:
            log.info("%s: committed unattended: %s", project.name, outcome.proposal.subject)
