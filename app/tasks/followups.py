"""Loose ends from post-mortems: checks that a person still owes, and friction that nobody took up."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.checks.result import CheckResult
from app.db.base import now
from app.db.index_rows import LooseEndRow, TextRow
from app.errors import BadInputError, NotFoundError, StaleError
from app.formats.postmortems import Postmortems
from app.formats.protocol import Format
from app.markdown.splice import Edit
from app.model.findings import digest
from app.model.leases import why_under_way
from app.model.loose_ends import DEFERRED, LooseEnd
from app.model.task import Task
from app.project.handle import Project
from app.proposals.recipe import Context, Draft, NothingToProposeError
from app.proposals.task_recipe import TaskChange, TaskRecipe
from app.tasks.backlog import Capture, capture_recipe
from app.text import one_line

FollowUpKind = Literal["deferred-user", "friction"]
Action = Literal["verify", "capture"]


class FollowUp(NamedTuple):
    id: str
    kind: str
    task: str
    basename: str
    title: str
    path: str
    line: int
    text: str
    link: str
    state: str
    """`owed` or `captured` for a check; `no-follow-up`, `maybe-covered` or `dangling` for friction."""


def _postmortems_of(task_format: Format) -> Postmortems:
    if task_format.postmortems is None:
        raise NotFoundError(f"The {task_format.name} format has no post-mortems, and so no follow-ups.")
    return task_format.postmortems


def list_follow_ups(caller: Caller, session: Session, project: Project, kind: FollowUpKind | None) -> list[FollowUp]:
    """The open follow-ups, deferred checks first. Dangling links are found here, as they depend on other files."""
    caller.require(Role.READ)
    query = select(LooseEndRow, TextRow).join(TextRow).where(TextRow.project_id == project.id)
    query = query.where(LooseEndRow.kind == kind) if kind else query
    leads_somewhere = _postmortems_of(project.format).link_checker(project.state.saved.tree.files)
    found = []
    for end, text in session.execute(query.order_by(LooseEndRow.kind, TextRow.path, LooseEndRow.line)):
        if end.kind == DEFERRED:
            state = "captured" if leads_somewhere(end.link) else "owed"
        elif leads_somewhere(end.link):
            continue
        else:
            state = "dangling" if end.link else "maybe-covered" if end.may_be_covered else "no-follow-up"
        about = (text.name, text.basename, text.title, text.path)
        found.append(FollowUp(digest(text.path, end.words), end.kind, *about, end.line, end.words, end.link, state))
    return found


def get_follow_up(caller: Caller, session: Session, project: Project, key: str) -> FollowUp:
    caller.require(Role.READ)
    found = next((each for each in list_follow_ups(caller, session, project, None) if each.id == key), None)
    if found is None:
        raise NotFoundError("That follow-up has been settled, or its text has changed.")
    return found


def default_title(project: Project, follow_up: FollowUp) -> str:
    return _postmortems_of(project.format).item_title(follow_up.kind, follow_up.text, follow_up.task)


class LooseEndRecipe(TaskRecipe):
    """A change to one bullet of a post-mortem. Unlike other recipes, it may edit a closed task."""

    key: str

    def objection(self, task: Task, context: Context) -> str | None:
        """Why the task must be left alone. A lease on a closed task is no reason, as it guards no work."""
        return None if task.is_closed else why_under_way(task.card, context.leases)

    def loose_end(self, task: Task) -> LooseEnd:
        end = next((each for each in task.loose_ends if digest(task.path, each.text) == self.key), None)
        if end is None:
            raise StaleError("That bullet has changed since it was listed.")
        return end


class Verify(LooseEndRecipe):
    day: date
    note: str = ""

    def change(self, task: Task, context: Context) -> TaskChange:
        end = self.loose_end(task)
        if end.kind != DEFERRED:
            raise BadInputError("Only a deferred check can be verified.")
        edits = _postmortems_of(context.snapshot.format).mark_verified(task, end, self.day, one_line(self.note))
        return TaskChange(
            "verify", f"chore(tasks): record a verified check for {task.basename}", _edited(task, context, edits)
        )

    def derive(self, context: Context) -> Draft:
        return replace(super().derive(context), outcome="That check is no longer owed.")


class CaptureLooseEnd(LooseEndRecipe):
    capture: Capture

    def change(self, task: Task, context: Context) -> TaskChange:
        end = self.loose_end(task)
        postmortems = _postmortems_of(context.snapshot.format)
        if postmortems.link_checker(context.snapshot.tree.files)(end.link):
            raise NothingToProposeError(f"That is captured already, as {end.link}.")
        edits = postmortems.link_to_item(task, end, self.capture.derive(context).path)
        return TaskChange("capture", "", _edited(task, context, edits))

    def derive(self, context: Context) -> Draft:
        captured, linked = self.capture.derive(context), super().derive(context)
        outcome = f"{captured.outcome} The bullet in {linked.task_id} links to it."
        return replace(linked, subject=captured.subject, outcome=outcome, files=[*captured.files, *linked.files])

    def refresh(self, project: Project) -> None:
        self.capture.refresh(project)

    def renewed(self, project: Project) -> "CaptureLooseEnd":
        return self.model_copy(update={"capture": self.capture.renewed(project)})


def _edited(task: Task, context: Context, edits: Sequence[Edit]) -> CheckResult:
    result = CheckResult(task, context.snapshot)
    result.edit(edits)
    return result


def resolution_recipe(
    session: Session, project: Project, follow_up: FollowUp, action: Action, words: str
) -> LooseEndRecipe:
    """The recipe that marks a check as verified, or captures a backlog item. `words` is a note, or the item's title."""
    if action == "verify":
        return Verify(path=follow_up.path, key=follow_up.id, day=now().date(), note=words)
    text = _postmortems_of(project.format).item_text(follow_up.text, follow_up.basename)
    capture = capture_recipe(session, project, words.strip() or default_title(project, follow_up), text)
    return CaptureLooseEnd(path=follow_up.path, key=follow_up.id, capture=capture)
