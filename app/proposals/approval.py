"""Approving a proposal: the one way by which taskmend changes a repository."""

import logging
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial

from sqlalchemy.exc import SQLAlchemyError

from app import trailers
from app.db.database import DatabaseAwayError
from app.db.decision_rows import ProposalRow, Setback
from app.errors import BadInputError, NotRecordedError, RefusedError, StaleError, TaskmendError
from app.git.command import Git
from app.git.leases import read_leases
from app.git.remote import RemoteError
from app.git.write.build import CommitOrder
from app.git.write.journal import FileChange
from app.project.handle import Project
from app.proposals import outdated, states, store, writing
from app.proposals.commits import follow_rewrites
from app.proposals.delivery.following import follow
from app.proposals.delivery.submissions import once_merged, waiting
from app.proposals.delivery.ways import Approved, deliver
from app.proposals.recipe import Draft, NothingToProposeError, Recipe
from app.proposals.states import COMMITTED, PENDING, STALE, SUBMITTED, UNDONE
from app.proposals.undo import UNDO, Undo
from app.snapshot.branch import Head
from app.text import inert, one_line

log = logging.getLogger(__name__)

_NO_IDENTITY = "Git has no identity here. Set `user.name` and `user.email` with `git config --global`, and try again."
_BULLET = textwrap.TextWrapper(72, "- ", "  ", break_long_words=False, break_on_hyphens=False)


@dataclass(frozen=True)
class Approver:
    identity: str | None = None
    """`Name <address>` of a signed-in person. Without one, it is whoever git is set up for."""
    is_unattended: bool = False


def approve(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Carry a proposal out, and return once the index shows it. Approving again gives the same commit.

    It returns if the write is done, whatever failed after that. It raises `NotKnownYetError` if it cannot tell.
    """
    try:
        with ThreadPoolExecutor(1) as meanwhile, writing.exclusively(project) as git:
            # A write ends with a wait, and indexing its commit fits into that.
            start_indexing = cache(partial(meanwhile.submit, project.sync))
            row = _as_it_stands(project, proposal_id)
            if row.state not in (SUBMITTED, COMMITTED):
                row = _carry_out(project, git, row, approver, start_indexing)
            indexing = start_indexing()
    except StaleError:
        with _logging_failure(project):  # So that the caller's next look finds the fresh proposal.
            project.sync()
            outdated.review(project)
        raise
    if indexing.exception():  # It may have met the write's own clearing up.
        with _logging_failure(project):
            project.sync()
    return row


def _as_it_stands(project: Project, proposal_id: str) -> ProposalRow:
    """The proposal, once git has been asked how any earlier approval of it ended."""
    row = store.get(project, proposal_id)
    if row.is_in_doubt:
        writing.settle_doubt(project, row, give_up=True)
    elif row.state == COMMITTED:
        with suppress(RemoteError):  # A force-push may have dropped it since the last fetch.
            project.fetch()
        follow_rewrites(project, only=proposal_id)
    else:
        return row
    return store.get(project, proposal_id)


@contextmanager
def _logging_failure(project: Project) -> Iterator[None]:
    """Log a failure to index, and go on. It shows as the project's problem, and has no say in an approval's answer."""
    try:
        yield
    except Exception as error:
        log.error("%s: could not index: %s", project.name, error, exc_info=not isinstance(error, TaskmendError))


def preview_undo(project: Project, proposal_id: str) -> ProposalRow:
    follow_rewrites(project, only=proposal_id)
    row = store.get(project, proposal_id)
    if row.setback == Setback.DROPPED:
        raise StaleError("That commit is no longer on the branch.")
    if row.state == SUBMITTED:
        raise RefusedError("That change still waits for its merge. Withdraw it instead.")
    if row.state != COMMITTED or not row.files or row.kind == UNDO:
        raise RefusedError("Only a committed change to files can be undone, and only once.")
    return store.preview(project, Undo(proposal_id=row.id, task_id=row.task_id, path=row.path))


def undo(project: Project, proposal_id: str, approver: Approver) -> ProposalRow:
    """Preview and approve an undo. Gives the proposal that was undone, with the undo's warnings."""
    project.sync()
    follow_rewrites(project)  # An earlier undo may have been dropped.
    is_under_way = any(each.proposal.undoes == proposal_id for each in waiting(project))
    if store.get(project, proposal_id).state != UNDONE and not is_under_way:
        row = preview_undo(project, proposal_id)
        foreseen = Recipe.load(row.recipe).derive(store.current_context(project)).warning
        if warning := " ".join(filter(None, (foreseen, approve(project, row.id, approver).warning))):
            states.annotate(project, proposal_id, warning=warning)
    return store.get(project, proposal_id)


def _carry_out(
    project: Project, git: Git, row: ProposalRow, approver: Approver, on_landed: Callable[[], object]
) -> ProposalRow:
    if row.state != PENDING:
        raise _not_pending(row)
    author = approver.identity or project.repository.identity()
    try:
        if author is None:
            raise RefusedError(_NO_IDENTITY)
        head = project.branch.head()
        head.settings.require_sound()
        if head.remote:
            project.fetch()
        follow(project, git)  # It builds on what still waits for a merge, and on nothing else.
        (recipe := Recipe.load(row.recipe)).refresh(project)
    except TaskmendError as refusal:
        writing.record_refusal(project, row, STALE if isinstance(refusal, StaleError) else PENDING, refusal)
        raise
    applying = states.start_applying(project, row.id, trailers.NOBODY if approver.is_unattended else author)
    if applying is None:
        raise _not_pending(store.get(project, row.id))
    warnings: list[str] = []
    try:
        draft, commit = _apply(project, git, applying, author, on_landed, warnings.append)
    except Exception as error:
        writing.settle_failure(project, row.id, error)
        return store.get(project, row.id)
    # In a pull request, the record and any action wait for the merge.
    done = _finish(project, applying, draft, commit, " ".join(warnings)) if commit or draft.perform else None
    with _logging_failure(project):
        recipe.tidy_up(project)
    return done or store.get(project, row.id)


def _finish(project: Project, row: ProposalRow, draft: Draft, commit: str | None, warning: str) -> ProposalRow:
    """Record a write that is done, and run the action that follows its commit."""
    try:
        row = states.mark_committed(project, row, commit, warning=warning or None)
    except (DatabaseAwayError, SQLAlchemyError) as error:
        done = f"It was committed as {commit[:10]}" if commit else "It was done"
        raise NotRecordedError(f"{done}. The database failed, so it will be logged once that is back.") from error
    if commit and draft.afterwards:
        try:
            draft.afterwards()
        except Exception as error:
            writing.settle_failed_action(project, row, draft.effect, error)
            return store.get(project, row.id)
    return row


def _not_pending(row: ProposalRow) -> RefusedError:
    if row.state == STALE:
        return StaleError(row.refusal or f"{row.task_id} has changed since the preview.")
    return RefusedError(f"That proposal was {row.state}.")


def _apply(
    project: Project,
    git: Git,
    row: ProposalRow,
    author: str,
    on_landed: Callable[[], object],
    warn: Callable[[str], object],
) -> tuple[Draft, str | None]:
    """Make the write, and give what was applied and its commit. An action or a submitted change has no commit."""
    head = project.branch.head()
    head.settings.require_sound()  # The fetch may have brought other settings.
    draft = _derive_again(project, row, head, head.commit)
    if draft.perform:
        states.annotate(project, row.id, effect=draft.effect.model_dump() if draft.effect else None)
        draft.perform()
        return draft, None
    changes = [FileChange(file.path, file.old_blob, file.after) for file in draft.files]
    order = CommitOrder(changes, _message(row, draft), author, project.config.hook_timeout, on_landed, warn)

    def confirm(tip: str) -> None:
        _derive_again(project, row, head, tip)

    return draft, deliver(Approved(project, git, head, row, draft, order, confirm))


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
    """The commit message. Users' words in it are inert, as any commit may reach a forge."""
    notes = [*([one_line(row.reason)] if row.reason else []), *row.notes]
    body = (inert(_BULLET.fill(note)) for note in notes)
    facts = {trailers.PROPOSAL: row.id, trailers.KIND: row.kind, **draft.trailers}
    facts |= {trailers.AUTHOR: inert(row.author)} if row.author else {}
    facts[trailers.APPROVER] = row.decided_by or trailers.NOBODY
    paragraphs = (inert(row.subject), "\n".join(body), "\n".join(f"{key}: {value}" for key, value in facts.items()))
    return "\n\n".join(filter(None, paragraphs)) + "\n"
