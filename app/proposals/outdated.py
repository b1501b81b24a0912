"""Proposals whose files have changed. One that waits in the queue moves onto the new text, or is listed."""

from contextlib import suppress
from datetime import timedelta

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Session

from app.db.base import now
from app.db.bulk import batches
from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.index_rows import ProjectRef, TextRow
from app.db.paging import Page, Window, paginate
from app.errors import StaleError, TaskmendError
from app.index.stages import Part, has_part
from app.markdown.merging import clash_lines, merge
from app.project.handle import Project
from app.proposals import states, store
from app.proposals.delivery.submissions import paths_of, waiting
from app.proposals.mend import Rewrite
from app.proposals.recipe import Recipe
from app.proposals.states import PENDING, STALE
from app.trailers import FIX

_PREVIEWS_KEPT = timedelta(days=30)
_MOST_CARRIED_AT_ONCE = 200


def listed(session: Session, project: ProjectRef, window: Window) -> Page[ProposalRow]:
    """Posted proposals that could not be carried over, and that nobody has rejected yet."""
    return paginate(session, _stranded(project), [-ProposalRow.number], window, lambda row: row[0])


def _stranded(project: ProjectRef) -> Select[ProposalRow]:
    return select(ProposalRow).filter_by(project_id=project.id, state=STALE, is_posted=True, replaced_by=None)


def review(project: Project) -> None:
    """Mark outdated proposals as stale, and carry posted ones over to the new text. The index must be current."""
    _retire(project)
    with project.database.reading() as session:
        recent = _stranded(project).order_by(ProposalRow.number.desc())
        rows = session.scalars(recent.limit(_MOST_CARRIED_AT_ONCE)).all()
    for row in reversed(rows):
        if row.files:
            with suppress(TaskmendError):  # It stays listed as out of date.
                _carry_over(project, row)


def _carry_over(project: Project, stale: ProposalRow) -> None:
    """Post the same change as a new proposal, so that approving the old id never commits a diff nobody saw."""
    recipe = Recipe.load(stale.recipe)
    fresh = store.preview(project, merged(project, recipe) if isinstance(recipe, Rewrite) else recipe.renewed(project))
    if fresh.id == stale.id:
        return
    with project.changing() as session:
        old, new = (store.find(session, project, row.id) for row in (stale, fresh))
        if old.state == STALE and old.replaced_by is None and new.state == PENDING:
            old.replaced_by = new.id
            if not new.is_posted:
                new.is_posted, new.author, new.reason = True, old.author, old.reason


def merged(project: Project, rewrite: Rewrite) -> Rewrite:
    """The same edit, on the text that a proposal builds on now."""
    snapshot = store.current_context(project).snapshot
    blob = snapshot.blob(rewrite.path)
    if blob is None or blob == rewrite.base_blob:
        return rewrite
    base, current = (
        snapshot.format.read_task(rewrite.path, snapshot.read(rewrite.base_blob)),
        snapshot.task(rewrite.path),
    )
    if not (base.is_editable and current.is_editable) or clash_lines(text := merge(base, rewrite.text, current)):
        raise StaleError(f"{current.id} has another change to the same lines.")
    return rewrite.model_copy(update={"text": text, "base_blob": blob, "from_browser": True})


def _retire(project: Project) -> None:
    """Mark pending proposals stale once their files change, and drop old previews that nobody acted on."""
    uncommitted = project.state.uncommitted
    ours = ProposalRow.project_id == project.id
    with project.database.reading() as session:
        if not has_part(session, project, Part.ALL):
            return  # A file that a build has yet to reach would look deleted.
        pending = session.execute(select(ProposalRow.id, ProposalRow.files).where(ours).filter_by(state=PENDING)).all()
        indexed = select(TextRow.path, TextRow.blob).filter_by(project_id=project.id)
        blobs: dict[str, str | None] = {
            path: blob
            for paths in batches([path for _, files in pending for path, _ in files])
            for path, blob in session.execute(indexed.where(TextRow.path.in_(paths)))
        }
    if submitted := paths_of(waiting(project)):
        once_merged = store.current_context(project).snapshot
        blobs |= {path: once_merged.blob(path) for path in submitted}
    changed = {
        proposal_id: path
        for proposal_id, files in pending
        for path, blob in files
        if blobs.get(path) != blob and path not in uncommitted
    }
    if not changed:
        return
    states.mark_stale(project, {each: f"{path} has changed since the preview." for each, path in changed.items()})
    with project.database.writing() as session:
        session.execute(
            delete(ProposalRow).where(
                ours,
                ProposalRow.kind != FIX,
                ProposalRow.state.in_((PENDING, STALE)),
                ProposalRow.created_at < now() - _PREVIEWS_KEPT,
                ~ProposalRow.is_posted,
                ~select(ActivityRow.id).where(ActivityRow.proposal_id == ProposalRow.id).exists(),
            )
        )
