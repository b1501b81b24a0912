from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from app.db.paging import paginate_list
from app.errors import StillIndexingError
from app.triage.projects import IndexStatus, ProjectSummary, Synced, get_index_status, get_summary, sync_project
from app.web.access import ANYONE
from app.web.api.shapes import PREFIX
from app.web.dependencies import SYNCS, Db, Paging, Reader, TheProject, TheProjects, TheService
from app.wire import Listing

router = APIRouter(tags=["Projects"])


class Health(BaseModel):
    status: str = Field("ok", description="`ok`, or `degraded` if some projects have a `problem`.")
    problems: int = Field(0, description="How many projects have a `problem`, and so an index that may be behind.")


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
def list_projects(caller: Reader, projects: TheProjects, db: Db, window: Paging) -> Listing[ProjectSummary]:
    """The projects that this server holds."""
    page = paginate_list(projects, window)
    return Listing.of(page.map(lambda project: get_summary(caller, db, project)))


@router.get(PREFIX)
def get_project(caller: Reader, project: TheProject, db: Db) -> ProjectSummary:
    """One project, with the sizes of its queues."""
    return get_summary(caller, db, project)


@router.get(PREFIX + "/index")
def get_index(caller: Reader, project: TheProject, db: Db) -> IndexStatus:
    """How far the index has come. It answers at any time."""
    return get_index_status(caller, db, project)


@router.post(PREFIX + "/sync", dependencies=SYNCS)
def sync(caller: Reader, project: TheProject) -> Synced:
    """Returns when the index is current. A project that follows a remote is fetched first."""
    return sync_project(caller, project)
