"""Filing a new task, or several subtasks in one commit, and choosing their ids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.result import CheckResult, Reported
from app.db.base import now
from app.db.decision_rows import ProposalRow
from app.errors import BadInputError, NotFoundError
from app.formats.backlog_edits import BlankTask
from app.index.stages import Part, require
from app.markdown.editing import indent_lists
from app.model.findings import listing
from app.model.task import TaskCard
from app.project.handle import Project
from app.proposals import store
from app.proposals.operations import post
from app.proposals.outcomes import outcome_of
from app.proposals.planned import IdsInUse, NewIdRecipe
from app.proposals.recipe import Context, Draft, NewContent
from app.proposals.states import PENDING
from app.snapshot.snapshot import Snapshot
from app.tasks.backlog import versions_to_write
from app.tasks.fields import NONE, Line, TaskFields, write_fields
from app.tasks.search import Hit, similar_to
from app.text import one_line

NEW_TASK = "new-task"
MOST_AT_ONCE = 50


class NewTask(TaskFields):
    """A task to file. A field that is left out gets the project's default."""

    title: Line = Field(min_length=1)


class FileTasks(NewIdRecipe):
    tasks: tuple[NewTask, ...]
    """One task, or several with the same parent."""
    ids: tuple[str, ...]
    moment: datetime
    version: int

    def derive(self, context: Context) -> Draft:
        snapshot = context.snapshot
        self.require_free(snapshot.format.backlog.id_test(snapshot, ()))
        results = [self._written(snapshot, *each) for each in zip(self.ids, self.tasks, strict=True)]
        tasks, parent = [result.task for result in results], _parent_of(self.tasks, snapshot)
        files = [NewContent(task.path, None, None, task.raw) for task in tasks]
        outcome = " ".join([_outcome(results, context), *_on_parent(parent, snapshot)])
        if parent is None or len(tasks) == 1:
            task, subject = tasks[0], f"docs(tasks): file {tasks[0].basename}"
            return Draft(NEW_TASK, task.id, task.path, subject, outcome, files, reported=results[0].reported)
        subject = f"docs(tasks): split {parent.id} into {len(tasks)} subtasks"
        notes = [f"{task.id}: {one_line(task.title)}" for task in tasks]
        reported = [_naming(result.task.id, each) for result in results for each in result.reported]
        return Draft(NEW_TASK, parent.id, parent.path, subject, outcome, files, notes, reported=reported)

    @property
    def new_ids(self) -> Sequence[str]:
        return self.ids

    def renewed(self, project: Project) -> "FileTasks":
        return _with_free_ids(project, self.tasks, self.version)

    def _written(self, snapshot: Snapshot, task_id: str, new: NewTask) -> CheckResult:
        """Write a new task's file in memory, and check it."""
        if not (title := one_line(new.title)):
            raise BadInputError("A task needs a title.")
        blank = snapshot.format.backlog.blank_task(snapshot, BlankTask(task_id, title, self.moment, self.version))
        written = CheckResult(snapshot.format.read_task(*blank), snapshot)
        # The file's name is made of printable characters alone, but the title keeps others, such as an emoji's joiners.
        write_fields(written, new, snapshot)
        written.edit(indent_lists(written.task, snapshot.format.vocabulary.list_indent))
        if fault := written.task.fault:
            raise BadInputError(fault.cause)
        result = CheckResult(written.task, snapshot)  # So that findings are placed in the whole file, not the blank.
        result.mend(lambda _: None)
        return result


@dataclass(frozen=True)
class Filed:
    proposal: ProposalRow
    similar: list[Hit]


def propose_tasks(
    caller: Caller,
    session: Session,
    project: Project,
    tasks: Sequence[NewTask],
    author: str,
    reason: str,
    splits: str = "",
) -> Filed:
    """Propose new tasks. With `splits`, they become subtasks of the task with that name."""
    caller.require(Role.PROPOSE)
    if splits:
        parent = store.current_context(project).snapshot.catalog.find(splits)
        tasks = [each.model_copy(update={"parent": parent.id}) for each in tasks]
    proposal = post(caller, project, filing_recipe(session, project, tasks), author, reason)
    return Filed(proposal, similar_tasks(session, project, tasks))


def filing_recipe(session: Session, project: Project, tasks: Sequence[NewTask]) -> FileTasks:
    require(session, project, Part.ALL)  # Any task may be the newest, whose schema is to be followed.
    return _with_free_ids(project, tasks, versions_to_write(session, project).task)


def similar_tasks(session: Session, project: Project, tasks: Sequence[NewTask]) -> list[Hit]:
    parent = _parent_of(tasks, store.current_context(project).snapshot)
    titles = " ".join(task.title for task in tasks)
    text = " ".join(words for task in tasks for words in (task.description or "", *(task.criteria or ())))
    return similar_to(session, project, titles, text, but=parent.path if parent else "", only_tasks=True)


def _with_free_ids(project: Project, tasks: Sequence[NewTask], version: int) -> FileTasks:
    """The recipe that files these tasks, with ids that no branch, worktree or queued proposal has.

    Asking again for one that is in the queue gives that one.
    """
    if not 0 < len(tasks) <= MOST_AT_ONCE:
        raise BadInputError(f"File between 1 and {MOST_AT_ONCE} tasks at once.")
    in_use, backlog = IdsInUse(project), project.format.backlog
    snapshot, is_free = in_use.snapshot, in_use.is_free
    recent = in_use.recent_paths.difference(snapshot.tree.files)
    queued = _in_the_queue(project)
    if same := next((each for each in queued if each.tasks == tuple(tasks) and all(map(is_free, each.ids))), None):
        return same
    parent, promised = _parent_of(tasks, snapshot), {task_id for each in queued for task_id in each.ids}
    candidates = backlog.next_task_ids(snapshot, tasks[0].title, parent.id if parent else "", recent)
    ids = islice((each for each in candidates if is_free(each) and each not in promised), len(tasks))
    return FileTasks(tasks=tuple(tasks), ids=tuple(ids), moment=now().replace(second=0, microsecond=0), version=version)


def _parent_of(tasks: Sequence[NewTask], snapshot: Snapshot) -> TaskCard | None:
    if (name := (tasks[0].parent or "").strip().strip("[]")) in ("", NONE):
        return None
    try:
        return snapshot.catalog.find(name)
    except NotFoundError as missing:
        raise BadInputError(str(missing)) from None


def _in_the_queue(project: Project) -> list[FileTasks]:
    posted = select(ProposalRow.recipe).filter_by(project_id=project.id, kind=NEW_TASK, state=PENDING, is_posted=True)
    with project.session() as session:
        return [FileTasks.model_validate(stored) for stored in session.scalars(posted)]


def _naming(task_id: str, reported: Reported) -> Reported:
    return reported._replace(finding=replace(reported.finding, message=f"{task_id}: {reported.finding.message}"))


def _outcome(results: Sequence[CheckResult], context: Context) -> str:
    ids_by_prospect: dict[str, list[str]] = {}
    for result in results:
        ids_by_prospect.setdefault(outcome_of(result, context), []).append(result.task.id)
    names, status = listing(result.task.id for result in results), results[0].task.status
    filed = f"{names} {'is' if len(results) == 1 else 'are'} filed as `{status}`."
    is_alike = len(ids_by_prospect) == 1
    said = (prospect if is_alike else f"{listing(ids)}: {prospect}" for prospect, ids in ids_by_prospect.items())
    return " ".join([filed, *said])


def _on_parent(parent: TaskCard | None, snapshot: Snapshot) -> list[str]:
    if parent is None:
        return []
    if parent.is_closed:
        return [f"The parent, {parent.id}, is closed and stays so."]
    if parent.is_in_progress:
        return [f"{parent.id} is in progress, so tell whoever is at work on it."]
    return [] if snapshot.catalog.subtasks(parent.path) else [f"As a parent, {parent.id} is no longer given to agents."]
