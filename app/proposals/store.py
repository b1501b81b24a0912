"""Previewing proposals, which stores them, and finding them again."""

import dataclasses
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.checks.report import finding_json
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.db.dispatch_rows import ClaimRow, HoldKind, HoldRow
from app.db.index_rows import ProjectRef, TaskRow
from app.eligibility.situation import Situation
from app.errors import NotFoundError
from app.git.remote import RemoteError
from app.index.dismissed import read_dismissed
from app.index.hold_endings import ends_hold
from app.model.leases import Lease
from app.project.handle import Project
from app.proposals import states
from app.proposals.commits import commit_of
from app.proposals.delivery.submissions import once_merged, paths_of, submission_of, waiting
from app.proposals.recipe import Context, Draft, NothingToProposeError, Recipe
from app.proposals.rejection import rejections_of
from app.proposals.states import COMMITTED, PENDING, STALE, UNDONE
from app.snapshot.branch import Head
from app.snapshot.snapshot import Snapshot
from app.text import one_line


def context_for(project: Project, head: Head, snapshot: Snapshot, leases: Sequence[Lease]) -> Context:
    @cache
    def rejected(task_id: str) -> frozenset[str]:
        with project.session() as session:
            return frozenset(rejections_of(session, project, task_id))

    def times_done(subject: str) -> int:
        done = select(func.count(ProposalRow.id)).filter_by(project_id=project.id, subject=subject, state=COMMITTED)
        return int(project.database.scalar(done))

    @cache
    def situation() -> Situation:
        work = project.index.work_in(project.state)
        with project.session() as session:
            dismissed = read_dismissed(session, project.id, work)
        return Situation(snapshot, snapshot, (), work, now(), dismissed=dismissed)

    proposal, submission = partial(get, project), partial(submission_of, project)
    return Context(project.branch, head, snapshot, leases, rejected, proposal, submission, times_done, situation)


def current_context(project: Project) -> Context:
    state = project.state
    return context_for(project, state.head, once_merged(project, state.committed), state.leases)


def preview(project: Project, recipe: Recipe, context: Context | None = None) -> ProposalRow:
    """The proposal that a recipe gives now. The same change is always the same proposal."""
    if (path := getattr(recipe, "path", None)) in project.state.uncommitted:
        raise NothingToProposeError(f"{path} has uncommitted changes. Commit or discard them first.")
    context = context or current_context(project)
    try:
        draft = recipe.derive(context)
    except NothingToProposeError as reason:
        if path not in paths_of(waiting(project)):
            raise
        raise NothingToProposeError(f"An approved change to it waits for its merge. {reason}") from None
    draft = dataclasses.replace(draft, outcome=_outcome_with_holds(project, draft, context.snapshot))
    proposal_id = draft.id_in(project.id, context.snapshot)
    with project.session() as session:
        row = session.scalar(select(ProposalRow).filter_by(id=proposal_id))
    if row and row.state == PENDING and (row.outcome, row.recipe) == (draft.outcome, recipe.dump()):
        return row
    rewound = row.commit if row and _was_rewound(project, row) else None
    with project.database.lock(f"previews-{project.id}"), project.database.writing() as session:
        row = session.scalar(select(ProposalRow).filter_by(id=proposal_id).with_for_update())
        if row is None:
            session.add(row := ProposalRow(id=proposal_id, project_id=project.id, state=PENDING))
        elif row.state == STALE or (rewound and row.commit == rewound):
            states.reopen(session, row)
        if row.state == PENDING:
            for name, value in _values(recipe, draft).items():
                setattr(row, name, value)
            if (amends := row.recipe.get("amends")) and not row.is_posted:
                original = find(session, project, amends)
                row.author, row.reason = original.author, original.reason
    return row


def _was_rewound(project: Project, row: ProposalRow) -> bool:
    """Whether the proposal's commit has left the branch. It asks git, as the commit may be newer than the preview."""
    if row.state not in (COMMITTED, UNDONE) or not row.files:
        return False
    try:
        project.fetch()  # Another server may have pushed it from a clone of its own.
    except RemoteError:
        return False
    return commit_of(row, project.branch.current()) is None


def _values(recipe: Recipe, draft: Draft) -> dict[str, Any]:
    fixed = [(reported, reported.applied) for reported in draft.reported if reported.applied]
    return {
        "kind": draft.kind,
        "task_id": draft.task_id,
        "path": draft.path,
        "subject": one_line(draft.subject),
        "diff": draft.diff.decode(errors="replace"),
        "notes": [one_line(note) for note in draft.notes],
        "outcome": draft.outcome,
        "recipe": recipe.dump(),
        "files": [[file.path, file.old_blob] for file in draft.files],
        "classes": sorted({reported.finding.rule for reported, _ in fixed}),
        "fingerprints": sorted({reported.fingerprint(fix) for reported, fix in fixed} - {""}),
        "remaining": [finding_json(reported) for reported in draft.reported if reported.applied is None],
    }


def post(project: Project, recipe: Recipe, author: str, reason: str) -> ProposalRow:
    """Put a proposal in the queue, to wait for a person."""
    proposal_id = preview(project, recipe).id
    with project.database.writing() as session:
        row = find(session, project, proposal_id)
        if row.state == PENDING and not row.is_posted:
            row.is_posted, row.author, row.reason = True, one_line(author), reason.strip()
            states.log_decision(session, project, "proposed", row, row.reason, row.author)
    return row


def find(session: Session, project: ProjectRef, proposal_id: str) -> ProposalRow:
    row = session.scalar(select(ProposalRow).filter_by(id=proposal_id, project_id=project.id))
    if row is None:
        raise NotFoundError(f"There is no proposal {proposal_id}.")
    return row


def get(project: Project, proposal_id: str) -> ProposalRow:
    with project.database.reading() as session:
        return find(session, project, proposal_id)


def _outcome_with_holds(project: Project, draft: Draft, snapshot: Snapshot) -> str:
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
