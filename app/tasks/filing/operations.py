"""Previewing and proposing a new task, and splitting a task into subtasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError
from app.index.stages import Part, require
from app.model.task import Task
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import Offer, offer, post
from app.proposals.recipe import Recipe
from app.tasks.backlog.planning import versions_to_write
from app.tasks.change_form import tags_text
from app.tasks.filing.form import FilingForm, fields_for
from app.tasks.filing.recipe import FileTasks, NewTask, filing_of, parent_of
from app.tasks.search import Hit
from app.tasks.similar import similar_to
from app.tasks.suggestions import suggestions_for


@dataclass(frozen=True)
class Filed:
    proposal: ProposalRow
    similar: list[Hit]


@dataclass(frozen=True)
class FilingPreview:
    form: FilingForm
    parent: Task | None
    """The task that is being split."""
    offer: Offer | None
    similar: list[Hit]


def propose_task(
    caller: Caller, session: Session, project: Project, task: NewTask, *, author: str, reason: str
) -> Filed:
    caller.require(Role.PROPOSE)
    return Filed(
        post(caller, project, _recipe(session, project, [task]), author, reason), _similar(session, project, [task])
    )


def propose_split(
    caller: Caller,
    session: Session,
    project: Project,
    name: str,
    subtasks: Sequence[NewTask],
    *,
    author: str,
    reason: str,
) -> Filed:
    caller.require(Role.PROPOSE)
    parent = store.current_context(project).snapshot.catalog.find(name)
    tasks = [each.model_copy(update={"parent": parent.id}) for each in subtasks]
    return Filed(
        post(caller, project, _recipe(session, project, tasks), author, reason), _similar(session, project, tasks)
    )


def preview_filing(
    caller: Caller, session: Session, project: Project, sent: Mapping[str, str], splits: str = ""
) -> FilingPreview:
    """Preview what the form, `sent`, would file. Its `draft` may name a refused proposal to go on with."""
    caller.require(Role.READ)
    snapshot = store.current_context(project).snapshot
    parent = snapshot.task(snapshot.catalog.find(splits).path) if splits else None
    if proposal_id := sent.get("draft"):
        earlier = Recipe.load(store.find(session, project, proposal_id).recipe)
        sent = fields_for(earlier.tasks) if isinstance(earlier, FileTasks) else {}
    inherited = _inherited_from(parent, project) if parent else {}
    form = FilingForm({**inherited, **sent}, suggestions_for(session, project), parent.id if parent else "")
    try:
        if not (caller.may(Role.PROPOSE) and (tasks := form.tasks())):
            return FilingPreview(form, parent, None, [])
        recipe = _recipe(session, project, tasks)
    except BadInputError as fault:
        return FilingPreview(form, parent, Offer(obstacles=[str(fault)]), [])
    return FilingPreview(form, parent, offer(caller, project, [recipe]), _similar(session, project, tasks))


def _inherited_from(parent: Task, project: Project) -> dict[str, str]:
    """What the form for a task's subtasks starts with. A flag is left out, as it is about the parent's own text."""
    tags = (tag for tag in parent.tags if tag.lower() != project.format.vocabulary.flagged)
    return {"impact": parent.impact, "tags": tags_text(tags), "milestone": tags_text([parent.milestone])}


def _recipe(session: Session, project: Project, tasks: Sequence[NewTask]) -> FileTasks:
    require(session, project, Part.ALL)  # Any task may be the newest, whose schema is to be followed.
    return filing_of(project, tasks, versions_to_write(session, project).task)


def _similar(session: Session, project: Project, tasks: Sequence[NewTask]) -> list[Hit]:
    parent = parent_of(tasks, store.current_context(project).snapshot)
    titles = " ".join(task.title for task in tasks)
    text = " ".join(words for task in tasks for words in (task.description or "", *(task.criteria or ())))
    return similar_to(session, project, titles, text, but=parent.path if parent else "", only_tasks=True)
