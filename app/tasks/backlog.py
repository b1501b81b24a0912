"""The backlog: listing its items, and the proposals that settle one or capture a new one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from sqlalchemy import ColumnElement, case, func, or_, select, tuple_
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.base import now
from app.db.decision_rows import ActivityRow, ProposalRow
from app.db.delivery_rows import SubmissionRow
from app.db.index_rows import BacklogRow, TaskRow, TextRow
from app.db.paging import Page, Window, paginate
from app.errors import BadInputError, NotFoundError, StaleError
from app.formats.backlog_edits import DecisionName, NewItem, SchemaVersions, Settlement
from app.model.entity import UNTRIAGED
from app.model.findings import listing
from app.project.handle import Project
from app.proposals.planned import IdsInUse, NewIdRecipe, draft_of
from app.proposals.recipe import Context, Draft, NothingToProposeError
from app.proposals.states import COMMITTED
from app.tasks.search import Hit, backlinks, similar_to
from app.text import one_line


class Settle(NewIdRecipe):
    path: str
    decision: DecisionName
    day: date
    target: str = ""
    """The task to link to, the item that it duplicates, how it was delivered, or a new task's title."""
    new_id: str = ""
    task_version: int = 0
    item_version: int = 0
    """The schema version with which the item is written."""

    def derive(self, context: Context) -> Draft:
        snapshot, backlog = context.snapshot, context.snapshot.format.backlog
        if self.decision not in (names := [choice.name for choice in backlog.decisions]):
            raise BadInputError(f"The decision for a {backlog.noun} must be {listing(names, 'or')}.")
        if self.path not in snapshot.backlog_paths:
            raise StaleError(f"{self.path} is no longer a {backlog.noun} on the branch.")
        item = snapshot.backlog_item(self.path)
        if item.fault or item.status != UNTRIAGED:
            raise NothingToProposeError(item.fault.cause if item.fault else f"{item.id} is `{item.status}` already.")
        versions = SchemaVersions(self.task_version, self.item_version)
        settlement = Settlement(self.decision, self.day, one_line(self.target), self.new_id, versions)
        plan = backlog.settle(snapshot, item, settlement)
        if plan.files[item.path] == item.raw:
            raise NothingToProposeError(f"{item.id} was reviewed today already, and its file records only the day.")
        return draft_of(plan, context, "backlog", item.id, item.path)

    @property
    def new_ids(self) -> Sequence[str]:
        return [self.new_id] if self.new_id else []

    def renewed(self, project: Project) -> "Settle":
        if self.decision != "promote" or self.path not in project.state.saved.backlog_paths:
            return self
        in_use, item = IdsInUse(project), project.state.saved.backlog_item(self.path)
        new_id = in_use.choose(partial(project.format.backlog.new_task_id, in_use.snapshot, item))
        return self.model_copy(update={"new_id": new_id})


class Capture(NewIdRecipe):
    new_id: str
    title: str
    text: str = ""
    tags: tuple[str, ...] = ()
    day: date
    version: int

    def derive(self, context: Context) -> Draft:
        task_format = context.snapshot.format
        if not (title := one_line(self.title)):
            raise BadInputError(f"A {task_format.backlog.noun} needs a title.")
        new = NewItem(self.new_id, title, self.text, self.tags, self.day, self.version)
        plan = task_format.backlog.capture(context.snapshot, new)
        [(path, content)] = plan.files.items()
        if fault := task_format.read_backlog_item(path, content or b"").fault:
            raise BadInputError(fault.cause)
        return draft_of(plan, context, "capture", self.new_id, path)

    @property
    def new_ids(self) -> Sequence[str]:
        return [self.new_id]

    def renewed(self, project: Project) -> "Capture":
        in_use = IdsInUse(project)
        new_id = in_use.choose(partial(project.format.backlog.new_item_id, in_use.snapshot, self.title))
        return self.model_copy(update={"new_id": new_id})


def settle_recipe(session: Session, project: Project, name: str, decision: DecisionName, target: str) -> Settle:
    item, versions = _find_item(session, project, name), versions_to_write(session, project)
    recipe = Settle(
        path=item.path, decision=decision, day=now().date(), target=target.strip(), item_version=versions.item
    )
    if decision != "promote":
        return recipe
    return recipe.model_copy(update={"task_version": versions.task}).renewed(project)


def capture_recipe(session: Session, project: Project, title: str, text: str, tags: Sequence[str] = ()) -> Capture:
    version = versions_to_write(session, project).item
    capture = Capture(new_id="", title=title, text=text, tags=tuple(tags), day=now().date(), version=version)
    return capture.renewed(project)


def versions_to_write(session: Session, project: Project) -> SchemaVersions:
    """The schema versions of the newest readable files, so that a repository that has migrated gets the new ones."""

    def newest(table: type[TaskRow] | type[BacklogRow]) -> int | None:
        is_readable = ~TaskRow.is_unreadable if table is TaskRow else BacklogRow.problem.is_(None)
        versions = select(table.version).where(table.project_id == project.id, is_readable)
        return session.scalar(versions.order_by(table.created.desc(), table.version.desc()).limit(1))

    return project.format.backlog.versions_to_write(newest(TaskRow), newest(BacklogRow))


@dataclass(frozen=True)
class ItemDetails:
    row: BacklogRow
    text: str
    similar: list[Hit]
    backlinks: list[TextRow]


def get_item(caller: Caller, session: Session, project: Project, name: str) -> ItemDetails:
    caller.require(Role.READ)
    row = _find_item(session, project, name)
    text = project.state.saved.backlog_item(row.path).body_text
    return ItemDetails(
        row,
        text,
        similar_to(session, project, row.title, project.format.without_markers(text), but=row.path),
        backlinks(session, project, row.path, row.item_id, row.basename),
    )


def list_items(caller: Caller, session: Session, project: Project, status: str, window: Window) -> Page[BacklogRow]:
    """The items with that status, or all, oldest first. A deferred one goes behind all others, whatever their dates."""
    caller.require(Role.READ)
    query = select(BacklogRow).filter_by(project_id=project.id, **({"status": status.lower()} if status else {}))
    if status.lower() == UNTRIAGED:  # One whose decision waits in a pull request needs no second.
        query = query.where(tuple_(BacklogRow.project_id, BacklogRow.path).not_in(SubmissionRow.waiting_files()))
    last_seen = case(
        (BacklogRow.last_reviewed > BacklogRow.created, BacklogRow.last_reviewed), else_=BacklogRow.created
    )
    today = now().date().isoformat()
    order = (case((last_seen < today, last_seen), else_=today), _last_decision(), BacklogRow.created, BacklogRow.path)
    return paginate(session, query, order, window, lambda row: row[0])


def _last_decision() -> ColumnElement[int]:
    """The item's last activity entry, as SQL. It orders the deferrals of one day, as a file records only the day."""
    about_it = (ProposalRow.project_id == BacklogRow.project_id, ProposalRow.path == BacklogRow.path)
    stands = (ProposalRow.kind == "backlog", ProposalRow.state == COMMITTED)
    latest = select(func.max(ActivityRow.id)).join(ProposalRow).where(*about_it, *stands)
    return func.coalesce(latest.scalar_subquery(), 0)


def _find_item(session: Session, project: Project, name: str) -> BacklogRow:
    ours = select(BacklogRow).filter_by(project_id=project.id)
    rows = session.scalars(ours.where((BacklogRow.item_id == name) | (BacklogRow.basename == name))).all()
    if not rows:
        in_any_case = (func.lower(column) == func.lower(name) for column in (BacklogRow.item_id, BacklogRow.basename))
        rows = session.scalars(ours.where(or_(*in_any_case))).all()
    if not rows:
        paths = project.format.links.items_named(name, project.state.saved.backlog_paths)
        rows = session.scalars(ours.where(BacklogRow.path.in_(paths))).all()
    if len(rows) > 1:
        raise BadInputError(f"{name} is ambiguous: {', '.join(row.basename for row in rows)}.")
    if not rows:
        raise NotFoundError(f"There is no {project.format.backlog.noun} {name}.")
    return rows[0]
