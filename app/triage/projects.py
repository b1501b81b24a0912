"""A project as a whole: its summary, the state of its index, syncing it, and completing its paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.db.index_rows import BacklogRow, ProjectRow
from app.db.paging import Window
from app.git.command import GitError
from app.index.stages import BuildProgress, Part, has_part, progress_of, require
from app.project.handle import Project
from app.proposals.upkeep import catch_up
from app.tasks import pool, queues
from app.triage.stuck.surveyor import Surveyor

_MOST_COMPLETIONS = 20


class IndexStatus(BaseModel):
    state: Literal["complete", "building", "refreshing"] = Field(
        description="While it is `refreshing`, an older index answers, and its findings may be out of date."
    )
    tasks_checked: int
    tasks: int = Field(description="0 in a first index, until every task's file has been read.")

    @classmethod
    def of(cls, row: ProjectRow) -> "IndexStatus":
        if (build := progress_of(row)) is None:
            return cls(state="complete", tasks_checked=row.task_count, tasks=row.task_count)
        return cls(
            state="refreshing" if build.is_refresh else "building", tasks_checked=build.checked, tasks=build.total
        )


class ProjectSummary(BaseModel):
    slug: str
    name: str
    source: str
    branch: str
    commit: str | None = Field(description="The commit that the index describes.")
    problem: str | None = Field(description="Why the repository cannot be read, if it cannot.")
    settings_mistakes: list[str]
    tasks: int
    backlog: int
    startable: int = Field(description="How many tasks an agent could start now.")
    queues: dict[str, int]
    proposed: int = Field(description="How many posted proposals wait for approval.")
    unpushed: int = Field(description="How many approved commits no remote has.")
    fetched_at: datetime | None
    fetch_error: str | None
    index: IndexStatus


class Synced(BaseModel):
    commit: str
    checked: list[str] = Field(description="The tasks that this call had to check again.")


@dataclass(frozen=True)
class Overview:
    summaries: list[ProjectSummary]
    stuck: dict[str, int | None]
    """By slug, how many tasks are stuck, or None if that cannot be told."""
    waiting: dict[Project, BuildProgress | None]
    """The projects whose first index has not come far enough for a summary."""


def get_summary(caller: Caller, session: Session, project: Project) -> ProjectSummary:
    caller.require(Role.READ)
    row = project.row(session)
    if not row.problem:
        require(session, project, Part.QUEUE)
    same = ("slug", "name", "source", "branch", "commit", "problem", "fetched_at", "fetch_error")
    return ProjectSummary(
        **{name: getattr(row, name) for name in same},
        settings_mistakes=row.mistakes,
        tasks=row.task_count,
        backlog=session.scalar(select(func.count(BacklogRow.id)).filter_by(project_id=project.id)) or 0,
        startable=pool.startable_count(session, project),
        queues=queues.lane_counts(session, project),
        proposed=queues.posted(session, project, Window(1)).total,
        unpushed=len(row.unpushed),
        index=IndexStatus.of(row),
    )


def get_overview(caller: Caller, session: Session, projects: Sequence[Project]) -> Overview:
    caller.require(Role.READ)
    readable = [project for project in projects if not project.row(session).problem]
    waiting = {each: progress_of(each.row(session)) for each in readable if not has_part(session, each, Part.QUEUE)}
    summaries = [get_summary(caller, session, project) for project in projects if project not in waiting]
    stuck = {project.slug: _stuck_count(project) for project in readable if project not in waiting}
    return Overview(summaries, stuck, waiting)


def _stuck_count(project: Project) -> int | None:
    """The number of stuck tasks. A repository that has just gone must not fail the overview of the others."""
    try:
        return len(Surveyor(project).survey(may_ask_forge=False).stuck)
    except GitError:
        return None


def get_index_status(caller: Caller, session: Session, project: Project) -> IndexStatus:
    caller.require(Role.READ)
    return IndexStatus.of(project.row(session))


def get_revision(caller: Caller, project: Project) -> int:
    """A number that goes up whenever a page may have changed. It is stored, so every process gives the same."""
    caller.require(Role.READ)
    revision: int = project.database.scalar(select(ProjectRow.revision).filter_by(id=project.id))
    return revision


def sync_project(caller: Caller, project: Project) -> Synced:
    """Bring the index up to date. Readers may ask, since it only catches up with what git holds."""
    caller.require(Role.READ)
    if not project.problem:
        with project.database.reading() as session:
            require(session, project, Part.ALL)
    checked = catch_up(project, fetch=True)
    return Synced(commit=project.state.head.commit, checked=checked)


def complete_path(caller: Caller, project: Project, typed: str) -> list[str]:
    """Completions of a typed path: what is in the directory so far, then any path that contains the text."""
    caller.require(Role.READ)
    snapshot = project.state.committed
    directory, _, start = typed.removeprefix("./").rpartition("/")
    inside = (p for p in snapshot.children(directory) if p.rpartition("/")[2].lower().startswith(start.lower()))
    every_path = (path for paths in snapshot.tree.children.values() for path in paths)
    anywhere = (path for path in every_path if len(typed) > 2 and typed.lower() in path.lower())
    found = list(dict.fromkeys((*inside, *sorted(anywhere, key=len))))[:_MOST_COMPLETIONS]
    return [path + "/" * (snapshot.entry(path) == "directory") for path in found]
