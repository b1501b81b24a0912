"""Listing, searching and reading tasks, and proposing changes to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.report import FindingJson, finding_json, without_fixes
from app.db.decision_rows import ProposalRow
from app.db.index_rows import TaskRow
from app.db.paging import Item, Page, Window
from app.errors import NotFoundError
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store, unattended
from app.proposals.delivery.submissions import snapshot_to_change
from app.proposals.mend import Mend, Rewrite
from app.proposals.operations import Offer, approve, offer, post
from app.proposals.recipe import NothingToProposeError, Recipe
from app.tasks import changes, listing, search
from app.tasks.board import Column
from app.tasks.drafting import TextDraft, findings_in, open_draft, resume_draft, with_passage_replaced
from app.tasks.lookup import find_task
from app.tasks.profile import Profile, profile_of
from app.tasks.queues import Queued
from app.tasks.surroundings import Surroundings, surroundings_of


@dataclass(frozen=True)
class TaskDetails:
    queued: Queued
    profile: Profile
    to_change: Task
    """The task with the changes that wait in a pull request, from which a further change starts."""
    legal_statuses: list[str]


@dataclass(frozen=True)
class TaskFindings:
    task: TaskRow
    findings: list[FindingJson]


@dataclass(frozen=True)
class TextPreview:
    draft: TextDraft
    origin: str
    """The posted proposal from which the draft began, if any."""
    findings: list[FindingJson]
    offer: Offer


def list_tasks(
    caller: Caller,
    session: Session,
    project: Project,
    filters: listing.Filters,
    window: Window,
    shape: Callable[[Queued], Item],
) -> Page[Item]:
    """A page of tasks. `shape` converts each row as it is read, so that thousands of rows are never in memory."""
    caller.require(Role.READ)
    return listing.tasks_as(shape, session, project, filters, window)


def get_board(
    caller: Caller, session: Session, project: Project, filters: listing.Filters, most: int
) -> dict[Column, Page[Queued]]:
    caller.require(Role.READ)
    return listing.board(session, project, filters, most)


def search_texts(caller: Caller, session: Session, project: Project, query: str, window: Window) -> Page[search.Hit]:
    """Tasks and backlog items that hold every word, best first."""
    caller.require(Role.READ)
    return search.search(session, project, query, window)


def get_task(caller: Caller, session: Session, project: Project, name: str) -> TaskDetails:
    caller.require(Role.READ)
    queued = find_task(session, project, name)
    profile = profile_of(session, project, queued.task)
    snapshot = snapshot_to_change(project, profile.task.path)
    to_change = snapshot.task(profile.task.path)
    return TaskDetails(queued, profile, to_change, changes.legal_statuses(to_change, snapshot.format))


def get_surroundings(caller: Caller, project: Project, name: str) -> Surroundings:
    caller.require(Role.READ)
    return surroundings_of(project.state.saved.catalog.find(name), project.index.work_in(project.state))


def check_task(caller: Caller, session: Session, project: Project, name: str) -> TaskFindings:
    """Check one task. If someone is working on it, it gets no fixes."""
    caller.require(Role.READ)
    queued = find_task(session, project, name)
    row = queued.task
    return TaskFindings(row, without_fixes(row.findings) if queued.is_under_way else row.findings)


def preview_safe_fixes(caller: Caller, session: Session, project: Project, name: str) -> ProposalRow:
    caller.require(Role.READ)
    task = find_task(session, project, name).task
    try:
        return store.preview(project, Mend(path=task.path))
    except NothingToProposeError as reason:
        why = f"{task.task_id} has no fault." if task.verdict == "ready" else reason
        raise NotFoundError(f"There is no safe fix to offer. {why}") from None


def list_to_fix(caller: Caller, session: Session, project: Project, paths: Sequence[str] | None) -> list[TaskRow]:
    """The tasks at these paths, or else all that have a fault, by path."""
    caller.require(Role.READ)
    chosen = TaskRow.verdict != "ready" if paths is None else TaskRow.path.in_(paths)
    return list(session.scalars(select(TaskRow).filter_by(project_id=project.id).where(chosen).order_by(TaskRow.path)))


def commit_safe_fixes(caller: Caller, project: Project, path: str) -> ProposalRow:
    """Preview and approve in one step."""
    caller.require(Role.APPROVE)
    return approve(caller, project, store.preview(project, Mend(path=path)).id)


def fix_by_policy(caller: Caller, project: Project, path: str) -> unattended.Attempt:
    """Commit a task's safe fixes if the `auto_define` policy allows it. The policy approves, so an agent may ask."""
    caller.require(Role.PROPOSE)
    return unattended.attempt(project, path)


def propose_text(
    caller: Caller, project: Project, name: str, *, text: str, base_blob: str, author: str, reason: str
) -> ProposalRow:
    """Post a task's whole new text. It is refused unless `base_blob` is the version on the branch."""
    caller.require(Role.PROPOSE)
    project.sync()
    recipe = Rewrite(path=project.state.saved.catalog.find(name).path, text=text, base_blob=base_blob)
    return post(caller, project, recipe, author, reason)


def propose_passage(
    caller: Caller, project: Project, name: str, *, old: str, new: str, author: str, reason: str
) -> ProposalRow:
    """Post a change to one passage, which must occur exactly once in the version on the branch."""
    caller.require(Role.PROPOSE)
    project.sync()
    snapshot = project.state.committed
    task = snapshot.task(snapshot.catalog.find(name).path)
    text, blob = with_passage_replaced(task, old, new), snapshot.tree.files[task.path].blob
    return post(caller, project, Rewrite(path=task.path, text=text, base_blob=blob), author, reason)


def open_text(caller: Caller, session: Session, project: Project, name: str, proposal_id: str = "") -> TextPreview:
    """Start from the task's text, or from a proposal's, so that a refused approval loses nothing."""
    caller.require(Role.READ)
    row = store.find(session, project, proposal_id) if proposal_id else None
    recipe = Recipe.load(row.recipe) if row else None
    if row is None or not isinstance(recipe, Rewrite):
        return _preview(caller, project, open_draft(project, name), "")
    draft = resume_draft(project, name, recipe.text, recipe.base_blob, accept=recipe.accept)
    return _preview(caller, project, draft, row.id if row.is_posted else recipe.amends)


def preview_text(
    caller: Caller, project: Project, name: str, *, text: str, base_blob: str, accept: bool, overrule: str, origin: str
) -> TextPreview:
    """Preview text that a person typed, merged with whatever was committed since `base_blob`."""
    caller.require(Role.PROPOSE)
    draft = resume_draft(project, name, text, base_blob, accept=accept, overrule=overrule)
    return _preview(caller, project, draft, origin)


def _preview(caller: Caller, project: Project, draft: TextDraft, origin: str) -> TextPreview:
    recipe = draft.recipe
    offered = offer(caller, project, [recipe.model_copy(update={"amends": origin})] if recipe else [])
    findings = offered.proposals[0].remaining if offered.proposals else map(finding_json, findings_in(project, draft))
    return TextPreview(draft, origin, list(findings), offered)
