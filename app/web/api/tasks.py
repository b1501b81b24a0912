from dataclasses import asdict, dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field, field_validator

from app.eligibility.filters import HELP, TaskFilter
from app.project.handle import Project
from app.tasks import changes, listing
from app.tasks.changes import propose_change
from app.tasks.fields import NONE
from app.tasks.filing import MOST_AT_ONCE, Filed, NewTask, propose_tasks
from app.tasks.profile import Linked, get_profile, get_surroundings
from app.tasks.search import search_texts
from app.tasks.surroundings import EarlierWork
from app.web.api.shapes import PREFIX, Body, Posting, refuse_misnamed_filters
from app.web.dependencies import Db, Paging, Proposer, Reader, TheProject
from app.wire import Hit, Listing, Proposal, SimilarTask, Task

router = APIRouter(prefix=PREFIX, tags=["Tasks"])

Filtering = Annotated[listing.Filters, Depends()]


class Neighbour(BaseModel):
    id: str
    status: str
    verdict: str
    direct: bool

    @classmethod
    def of(cls, linked: Linked) -> "Neighbour":
        row = linked.task.task
        return cls(id=row.task_id, status=row.status, verdict=row.verdict, direct=linked.is_direct)


@dataclass(slots=True)
class WholeTask(Task):
    text: Annotated[str | None, Field(description="The whole file; null if it is not text that can be shown.")]
    schema_version: int
    definition_gap: str
    criteria: list[str]
    paths: Annotated[
        list[dict[str, Any]], Field(description="Each cited `path`, with its `state` and where it `moved_to`.")
    ]
    dependencies: Annotated[list[Neighbour], Field(description="The whole chain that it depends on.")]
    dependents: Annotated[list[Neighbour], Field(description="The unfinished tasks that it holds up.")]
    parent: str | None
    subtasks: list[Neighbour]
    earlier_work: Annotated[list[EarlierWork], Field(description="Commits and unmerged branches, newest first.")]
    backlinks: list[str]
    timeline: Annotated[
        list[dict[str, Any]], Field(description="Each `status` that it has had, with the `commit` and time `at`.")
    ]
    branches: list[str]
    leases: list[dict[str, Any]]
    pull_requests: list[str]
    legal_statuses: list[str]
    ticked: Annotated[list[int], Field(description="The numbers of the criteria that are ticked, from 1.")]


class Amendment(changes.TaskChanges, Posting):
    @field_validator("impact", "complexity")
    @classmethod
    def _empty_clears(cls, value: str | None) -> str | None:
        return NONE if value == "" else value


class Filing(NewTask, Posting):
    pass


class Subtask(NewTask, Body):
    parent: None = Field(default=None, description="The address names it.")


class Split(Posting):
    subtasks: Annotated[list[Subtask], Field(min_length=1, max_length=MOST_AT_ONCE)]


class FiledProposal(Proposal):
    similar: list[SimilarTask] = Field(description="The nearest first, finished ones too. They never block.")


@router.get("/tasks")
def list_tasks(caller: Reader, project: TheProject, db: Db, window: Paging, filters: Filtering) -> Listing[Task]:
    """Tasks by path or, with `q`, best match first. `status` also takes `closed` and `planning`."""
    return Listing.of(listing.list_tasks(caller, db, project, filters, window, Task.of))


@router.get("/tasks/{task_id}")
def get_task(caller: Reader, project: TheProject, db: Db, task_id: str) -> WholeTask:
    """One task, by id or basename, with all that its page shows."""
    profile = get_profile(caller, db, project, task_id)
    task = profile.task
    return WholeTask(
        **asdict(Task.of(profile.queued)),
        text=task.raw.decode() if task.is_editable else None,
        schema_version=task.version,
        definition_gap=task.gap,
        criteria=task.criteria_texts,
        ticked=[number for number, each in enumerate(task.listed_criteria, 1) if each.is_ticked],
        paths=[path._asdict() for path in profile.paths.values()],
        dependencies=list(map(Neighbour.of, profile.waits_on)),
        dependents=list(map(Neighbour.of, profile.holds_up)),
        parent=next((each.task.task.task_id for each in profile.parents), None),
        subtasks=list(map(Neighbour.of, profile.subtasks)),
        earlier_work=get_surroundings(caller, project, task.path)["earlier_work"],
        backlinks=[text.name for text in profile.backlinks],
        timeline=[{"status": status, "commit": commit.id, "at": commit.moment} for status, commit in profile.timeline],
        branches=profile.branches,
        leases=[{"ref": each.ref, "phase": each.phase, "expires_at": each.expires_at} for each in profile.leases],
        pull_requests=profile.pull_requests,
        legal_statuses=profile.legal_statuses,
    )


@router.post("/tasks/{task_id}/changes", status_code=201)
def amend(caller: Proposer, project: TheProject, task_id: str, body: Amendment) -> Proposal:
    """Propose one commit that changes any of a task's status, fields, ticks and summary, or closes it."""
    row = propose_change(caller, project, task_id, body, author=body.author, reason=body.reason)
    return Proposal.after_write(project, row)


@router.get("/board")
def board(caller: Reader, project: TheProject, db: Db, window: Paging, filters: Filtering) -> dict[str, Listing[Task]]:
    """The first tasks of each stage, or of each status in a project that has a board of its own.

    By stage, a live lease counts as in progress. Page on with `/tasks?sort=impact` and `stage` or `column`.
    """
    return {
        column.name: Listing.of(page.map(Task.of))
        for column, page in listing.get_board(caller, db, project, filters, window.limit).items()
    }


@router.get("/next", dependencies=[Depends(refuse_misnamed_filters)])
def next_up(
    caller: Reader,
    project: TheProject,
    db: Db,
    window: Paging,
    label: Annotated[list[str] | None, Query(description=HELP["label"])] = None,
    milestone: Annotated[str, Query(description=HELP["milestone"])] = "",
    assignee: Annotated[str, Query(description=HELP["assignee"])] = "",
    parent: Annotated[str, Query(description=HELP["parent"])] = "",
) -> Listing[Task]:
    """What an agent could start now, best first."""
    task_filter = TaskFilter.of(label, milestone, assignee, parent)
    return Listing.of(listing.list_startable(caller, db, project, listing.Filters(), window, task_filter).map(Task.of))


@router.get("/search")
def search_all(
    caller: Reader, project: TheProject, db: Db, window: Paging, q: Annotated[str, Query(max_length=1000)] = ""
) -> Listing[Hit]:
    """Tasks and backlog items that hold every word, best first. The last word may be unfinished."""
    return Listing.of(search_texts(caller, db, project, q, window).map(Hit.of))


@router.post("/tasks", status_code=201)
def file_task(caller: Proposer, project: TheProject, db: Db, body: Filing) -> FiledProposal:
    """Propose a new task. If its id is taken before the approval, a proposal with another id replaces this one."""
    return _answer(project, propose_tasks(caller, db, project, [_task_in(body)], body.author, body.reason))


@router.post("/tasks/{task_id}/subtasks", status_code=201)
def split_task(caller: Proposer, project: TheProject, db: Db, task_id: str, body: Split) -> FiledProposal:
    """Propose several subtasks of this task, in one commit."""
    tasks = list(map(_task_in, body.subtasks))
    return _answer(project, propose_tasks(caller, db, project, tasks, body.author, body.reason, splits=task_id))


def _task_in(body: NewTask) -> NewTask:
    return NewTask.model_validate(body.model_dump())


def _answer(project: Project, filed: Filed) -> FiledProposal:
    similar = list(map(SimilarTask.of, filed.similar))
    return FiledProposal(**dict(Proposal.after_write(project, filed.proposal)), similar=similar)
