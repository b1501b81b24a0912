from datetime import datetime
from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.index_rows import BacklogRow, ProjectRow
from app.db.paging import Window, paginate_list
from app.dispatch import pool
from app.errors import StillIndexingError
from app.index.project import Project
from app.index.stages import Part, progress_of, require
from app.proposals.upkeep import catch_up
from app.triage import queues
from app.web.access import ANYONE, READERS
from app.web.api.shapes import PREFIX, Listing
from app.web.dependencies import SYNCS, Db, Paging, Reader, TheProject, TheProjects, TheService

router = APIRouter(tags=["Projects"])


class Health(BaseModel):
    status: str = Field("ok", description="`ok`, or `degraded` if some projects have a `problem`.")
    problems: int = Field(0, description="How many projects have a `problem`, and so an index that may be behind.")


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

    @classmethod
    def of(cls, session: Session, project: Project) -> "ProjectSummary":
        row = project.row(session)
        if not row.problem:
            require(session, project, Part.QUEUE)
        same = ("slug", "name", "source", "branch", "commit", "problem", "fetched_at", "fetch_error")
        return cls(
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


class Synced(BaseModel):
    commit: str
    checked: list[str] = Field(description="The tasks that this call had to check again.")


@router.get("/healthz", openapi_extra=ANYONE)
async def health(service: TheService) -> Health:
    """200 once recovery is done and all is indexed. 503 until then, or if no project's index is current."""
    if not all(project.index.has_been_complete or project.problem for project in service.projects.values()):
        raise StillIndexingError("Not every task is indexed yet.")
    problems = sum(project.problem is not None for project in service.projects.values())
    if problems == len(service.projects):
        raise HTTPException(503, "No project's index is current. `/api/v1/projects` gives each one's `problem`.")
    return Health(status="degraded" if problems else "ok", problems=problems)


@router.get("/api/v1/projects")
def list_projects(projects: TheProjects, db: Db, window: Paging) -> Listing[ProjectSummary]:
    """The projects that this server holds."""
    page = paginate_list(projects, window)
    return Listing.of(page.map(lambda project: ProjectSummary.of(db, project)))


@router.get(PREFIX)
def get_project(project: TheProject, db: Db) -> ProjectSummary:
    """One project, with the sizes of its queues."""
    return ProjectSummary.of(db, project)


@router.get(PREFIX + "/index")
def get_index(caller: Reader, project: TheProject, db: Db) -> IndexStatus:
    """How far the index has come. It answers at any time."""
    return IndexStatus.of(project.row(db))


@router.post(PREFIX + "/sync", openapi_extra=READERS, dependencies=SYNCS)
def sync(project: TheProject) -> Synced:
    """Returns when the index is current. A project that follows a remote is fetched first."""
    if not project.problem:
        with project.database.reading() as session:
            require(session, project, Part.ALL)
    checked = catch_up(project, fetch=True)
    return Synced(commit=project.state.head.commit, checked=checked)
