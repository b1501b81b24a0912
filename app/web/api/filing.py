from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from app.project.handle import Project
from app.tasks.filing import MOST_AT_ONCE, Filed, NewTask, propose_tasks
from app.web.api.shapes import PREFIX, Body, Posting
from app.web.dependencies import Db, Proposer, TheProject
from app.wire import Proposal, SimilarTask

router = APIRouter(prefix=PREFIX, tags=["Tasks"])


class Filing(NewTask, Posting):
    pass


class Subtask(NewTask, Body):
    parent: None = Field(default=None, description="The address names it.")


class Split(Posting):
    subtasks: Annotated[list[Subtask], Field(min_length=1, max_length=MOST_AT_ONCE)]


class FiledProposal(Proposal):
    similar: list[SimilarTask] = Field(description="The nearest first, finished ones too. They never block.")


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
