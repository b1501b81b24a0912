"""Approving a proposal: the one way by which taskmend changes a repository."""

import logging
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial

from sqlalchemy import update
from sqlalchemy.exc import SQLAlchemyError

from app import trailers
from app.db.base import now
from app.db.bulk import updated_any
from app.db.database import DatabaseAwayError
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, NotRecordedError, RefusedError, StaleError, TaskmendError
from app.git.command import Git
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.git.write.build import CommitOrder
from app.git.write.journal import FileChange
from app.git.write.recovery import needs_recovery
from app.project.handle import Project
from app.proposals import outdated, rewrites, settling, store
from app.proposals.delivery.following import follow
from app.proposals.delivery.submissions import once_merged, waiting
from app.proposals.delivery.ways import Approved, way_for
from app.proposals.exclusive import exclusively
from app.proposals.recipe import Draft, NothingToProposeError, Recipe
from app.proposals.store import APPLYING, COMMITTED, PENDING, STALE, SUBMITTED, UNDONE
from app.proposals.undo import UNDO, Undo
from app.snapshot.branch import Head

log = logging.getLogger(__name__)

_NO_IDENTITY = "Git has no identity here. Set `user.name` and `user.email` with `git config --global`, and try again."
_BULLET = textwrap.TextWrapper(72, "- ", "  ", break_long_words=False, break_on_hyphens=False)


@dataclass(frozen=True)
class Approver:
    identity: str | None = None
    """`Name <address>` of a signed-in person. Without one, it is whoever git is set up for."""
    is_unattended: bool = False


def approve(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Returns once the index shows the commit. Approving again gives the same commit.

    It returns if the write is done, whatever failed after that. It raises `NotKnownYetError` if it cannot tell.
    """
    if store.get(project, proposal_id).state == COMMITTED:
        with suppress(RemoteError):  # A force-push may have dropped it since the last fetch.
            project.fetch()
        rewrites.follow_rewrites(project, only=proposal_id)
    try:
        with ThreadPoolExecutor(1) as meanwhile, exclusively(project) as git:
            # A write ends with a wait, and indexing its commit fits into that.
            start_indexing = cache(partial(meanwhile.submit, project.sync))
            if (row := store.get(project, proposal_id)).is_in_doubt:
                settling.settle_doubt(project, row, give_up=True)
            if (row := store.get(project, proposal_id)).state not in (SUBMITTED, COMMITTED):
                _claim_and_apply(project, git, row, approver, start_indexing)
            indexing = start_indexing()
    except StaleError:
        with _aside(project):  # So that the caller's next look finds the fresh proposal.
            project.sync()
            outdated.review(project)
        raise
    if indexing.exception():  # It may have met the write's own clearing up.
        with _aside(project):
            project.sync()
    return store.get(project, proposal_id)


@contextmanager
def _aside(project: Project) -> Iterator[None]:
    """Indexing has no say in an approval's answer. Its failure shows as the project's problem."""
    try:
        yield
    except Exception as error:
        log.error("%s: could not index: %s", project.name, error, exc_info=not isinstance(error, TaskmendError))


def preview_undo(project: Project, proposal_id: str) -> ProposalRow:
    rewrites.follow_rewrites(project, only=proposal_id)
    row = store.get(project, proposal_id)
    if row.refusal == rewrites.DROPPED:
        raise StaleError("That commit is no longer on the branch.")
    if row.state == SUBMITTED:
        raise RefusedError("That change still waits for its merge. Withdraw it instead.")
    if row.state != COMMITTED or not row.files or row.kind == UNDO:
        raise RefusedError("Only a committed change to files can be undone, and only once.")
    return store.preview(project, Undo(proposal_id=row.id, task_id=row.task_id, path=row.path))


def undo(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Gives the proposal that was undone."""
    project.sync()
    rewrites.follow_rewrites(project)  # An earlier undo may have been dropped.
    is_under_way = any(each.proposal.recipe.get("proposal_id") == proposal_id for each in waiting(project))
    if store.get(project, proposal_id).state != UNDONE and not is_under_way:
        approve(project, preview_undo(project, proposal_id).id, approver)
    return store.get(project, proposal_id)


def recover(project: Project) -> None:
    """Settle what a crash left. It touches the repository only if there is something to settle."""
    if settling.claimed(project) or needs_recovery(project.repository):
        with exclusively(project):
            pass
    settling.record_late_arrivals(project)


def _claim_and_apply(
    project: Project, git: Git, row: ProposalRow, approver: Approver, on_landed: Callable[[], object]
) -> None:
    _require_pending(row)
    author = approver.identity or project.repository.identity()
    try:
        if author is None:
            raise RefusedError(_NO_IDENTITY)
        project.branch.head().settings.require_sound()
        project.fetch()
        follow(project, git)  # It builds on what still waits for a merge, and on nothing else.
        Recipe.load(row.recipe).refresh(project)
    except TaskmendError as refusal:
        settling.record_refusal(project, row.id, None, refusal)
        raise
    row = _claim(project, row.id, trailers.NOBODY if approver.is_unattended else author)
    warnings: list[str] = []
    try:
        draft, commit = _apply(project, git, row, author, on_landed, warnings.append)
    except Exception as error:
        settling.settle_failure(project, row.id, error)
        return
    try:
        if commit or draft.perform:
            settling.record_done(project, row.id, commit, warning=" ".join(warnings) or None)
    except (DatabaseAwayError, SQLAlchemyError) as error:
        done = f"It was committed as {commit[:10]}" if commit else "It was done"
        raise NotRecordedError(f"{done}. The database failed, so it will be logged once that is back.") from error
    if commit and draft.afterwards:  # In a pull request, it waits for the merge.
        try:
            draft.afterwards()
        except Exception as error:
            settling.settle_sequel(project, row.id, draft.effect, error)
    with _aside(project):
        Recipe.load(row.recipe).tidy_up(project)


def _claim(project: Project, proposal_id: str, decided_by: str) -> ProposalRow:
    with project.database.writing() as session:
        claim = update(ProposalRow).filter_by(id=proposal_id, state=PENDING)
        claim = claim.values(state=APPLYING, decided_by=decided_by, decided_at=now())
        is_claimed = updated_any(session, claim.values(refusal=None, push_failed=False, effect=None))
        row = store.find(session, project, proposal_id)
    if not is_claimed:
        _require_pending(row)
    return row


def _require_pending(row: ProposalRow) -> None:
    if row.state == STALE:
        raise StaleError(row.refusal or f"{row.task_id} has changed since the preview.")
    if row.state != PENDING:
        raise RefusedError(f"That proposal was {row.state}.")


def _apply(
    project: Project,
    git: Git,
    row: ProposalRow,
    author: str,
    on_landed: Callable[[], object],
    warn: Callable[[str], object],
) -> tuple[Draft, str | None]:
    """Gives what was applied, and its commit. An action has none, nor has a change that waits for a merge."""
    head = project.branch.head()
    head.settings.require_sound()  # The fetch may have brought other settings.
    draft = _derive_again(project, row, head, head.commit)
    if draft.perform:
        settling.expect(project, row.id, draft.effect)
        draft.perform()
        return draft, None
    changes = [FileChange(file.path, file.old_blob, file.after) for file in draft.files]
    order = CommitOrder(changes, _message(row, draft), author, project.config.hook_timeout, on_landed, warn)

    def confirm(tip: str) -> None:
        _derive_again(project, row, head, tip)

    return draft, way_for(head)(Approved(project, git, head, row, draft, order, confirm))


def _derive_again(project: Project, row: ProposalRow, head: Head, tip: str) -> Draft:
    snapshot = once_merged(project, project.branch.snapshot(tip, head.settings))
    if changed := [path for path, blob in row.files if snapshot.blob(path) != blob]:
        raise StaleError(f"{changed[0]} has changed since the preview.")
    context = store.context_for(project, head, snapshot, read_leases(project.repository, snapshot.format.leases))
    try:
        draft = Recipe.load(row.recipe).derive(context)
    except (NothingToProposeError, BadInputError) as error:
        raise StaleError(f"The change no longer applies. {error}") from None
    if draft.id_in(project.id, snapshot) != row.id:
        raise StaleError(f"The repository has changed since the preview, and so has the fix for {row.task_id}.")
    return draft


def _message(row: ProposalRow, draft: Draft) -> str:
    notes = [*([store.one_line(row.reason)] if row.reason else []), *row.notes]
    body = map(_BULLET.fill, notes)
    facts = {trailers.PROPOSAL: row.id, trailers.KIND: row.kind, **draft.trailers}
    facts |= {trailers.AUTHOR: row.author} if row.author else {}
    facts[trailers.APPROVER] = row.decided_by or trailers.NOBODY
    paragraphs = (row.subject, "\n".join(body), "\n".join(f"{key}: {value}" for key, value in facts.items()))
    return "\n\n".join(filter(None, paragraphs)) + "\n"
