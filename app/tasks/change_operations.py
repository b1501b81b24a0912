"""Previewing and proposing changes to one task, to several at once, and tidying up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, NotFoundError
from app.model.leases import why_leased
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import Offer, offer, post
from app.proposals.recipe import Recipe
from app.tasks.change_form import ChangeForm, checked_recipe
from app.tasks.changes import Amend, TaskChanges, recipe_for
from app.tasks.cleanup import cleanup_for
from app.tasks.suggestions import suggestions_for

MOST_AT_ONCE = 200


@dataclass(frozen=True)
class ChangePreview:
    form: ChangeForm
    obstacle: str
    """Why the form cannot be used, and what would change that."""
    offer: Offer | None


def propose_change(
    caller: Caller, project: Project, name: str, wanted: TaskChanges, *, author: str, reason: str
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    fields = {field: getattr(wanted, field) for field in TaskChanges.model_fields}
    recipe = recipe_for(project.state.saved.catalog.find(name).path, **fields)
    return post(caller, project, recipe, author, reason)


def preview_change(
    caller: Caller, session: Session, project: Project, task: Task, sent: Mapping[str, str]
) -> ChangePreview:
    """Preview what the task's form, `sent`, asks for. Its `draft` may name a refused proposal to go on with."""
    caller.require(Role.READ)
    form = ChangeForm(task, project.format, suggestions_for(session, project), sent)
    if proposal_id := sent.get("draft"):
        earlier = Recipe.load(store.find(session, project, proposal_id).recipe)
        form = replace(form, sent=form.fields_of(earlier)) if isinstance(earlier, Amend) else form
    try:
        recipe = form.recipe()
    except BadInputError as fault:
        return ChangePreview(form, "", Offer(obstacles=[str(fault)]))
    return ChangePreview(form, _obstacle(caller, project, task), offer(caller, project, [recipe]) if recipe else None)


def _obstacle(caller: Caller, project: Project, task: Task) -> str:
    if not caller.may(Role.PROPOSE):
        return "Your token may only read, so it cannot change this task."
    if task.path in project.state.uncommitted:
        return "Its file has uncommitted changes. Commit or discard them, and it can be changed here."
    if task.fault:
        return f"Its front matter must be mended before its fields can be changed. {task.fault.cause}"
    if task.path not in store.current_context(project).snapshot.catalog.cards:
        return "An approved change moves its file. It can be changed again once that is merged."
    leased = why_leased(task.card, project.state.leases)
    return f"{leased} It can be changed once the lease ends, or is released." if leased else ""


def preview_changes(caller: Caller, project: Project, names: Sequence[str], wanted: Mapping[str, Any]) -> Offer:
    """The same change to each of these tasks, to be approved as one batch."""
    caller.require(Role.READ)
    if len(names) > MOST_AT_ONCE:
        raise BadInputError(f"A batch may change {MOST_AT_ONCE} tasks at most.")
    paths, missing = [], []
    for name in dict.fromkeys(names):
        try:
            paths.append(project.state.saved.catalog.find(name).path)
        except (NotFoundError, BadInputError) as fault:
            missing.append(str(fault))
    offered = offer(caller, project, [checked_recipe(path, wanted) for path in paths])
    return Offer(offered.proposals, [*missing, *offered.obstacles])


def preview_cleanup(caller: Caller, session: Session, project: Project, days: int) -> Offer:
    caller.require(Role.READ)
    return offer(caller, project, [cleanup_for(session, project, days)])


def propose_cleanup(
    caller: Caller, session: Session, project: Project, *, days: int, author: str, reason: str
) -> ProposalRow:
    caller.require(Role.PROPOSE)
    return post(caller, project, cleanup_for(session, project, days), author, reason)
