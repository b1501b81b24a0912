from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import Field, model_validator

from app.agents import operations, run_operations
from app.agents.operations import DEFAULT_SECONDS, LONGEST_NAME, LONGEST_REASON, MOST_SECONDS
from app.agents.results import Claim, ClaimedTask, Flagged, Hold
from app.agents.run_operations import Event, list_events
from app.eligibility.blockers import Explanation
from app.eligibility.filters import HELP, TaskFilter
from app.errors import BadInputError
from app.web.api.shapes import PREFIX, Body
from app.web.dependencies import SYNCS, Db, Operator, Paging, Proposer, Reader, TheProject, turn_at
from app.wire import Listing

router = APIRouter(prefix=PREFIX, tags=["Claims, holds and events"])

# Claims that wait together are served together, but each holds one of the server's 40 worker threads meanwhile.
_CLAIMS_AT_ONCE = 20


class ClaimRequest(Body):
    agent: str = Field(min_length=1, max_length=LONGEST_NAME, description="The name to show people.")
    task: str | None = Field(None, description="An id, a basename or a path. Without one, the best task.")
    seconds: int = Field(DEFAULT_SECONDS, ge=1, le=MOST_SECONDS, description="How long it lasts with no heartbeat.")
    night: str | None = Field(None, max_length=LONGEST_NAME, description="A runner's id for all of its claims.")
    define: bool = Field(False, description="Take a task that needs rewriting, once in a `night`, to report a `draft`.")
    label: str | list[str] | None = Field(None, description=HELP["label"])
    milestone: str | None = Field(None, description=HELP["milestone"])
    assignee: str | None = Field(None, description=HELP["assignee"])
    parent: str | None = Field(None, description=HELP["parent"])

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_choice(cls, given: object) -> object:
        """Refuse unknown keys if there is no `task`, as one may have been meant to say which task."""
        if isinstance(given, dict) and not given.get("task") and (unknown := given.keys() - cls.model_fields.keys()):
            raise ValueError(f"There is no key {min(unknown)[:100]!r}. To ask for one task, give `task`.")
        return given


class FlagRequest(Body):
    reason: str = Field(min_length=1, max_length=LONGEST_REASON, description="What is out of date, and the evidence.")
    agent: str = Field("an agent", min_length=1, max_length=LONGEST_NAME, description="With a token, its holder.")
    claim: str | None = None


class LiftRequest(Body):
    tasks: list[str] = Field(description="Ids, basenames or paths.")


async def _turn_to_claim(project: TheProject) -> AsyncIterator[None]:
    async with turn_at(("claiming", project), _CLAIMS_AT_ONCE):
        yield


@router.post("/claims", status_code=201, dependencies=[Depends(_turn_to_claim, scope="function")])
def claim_task(caller: Proposer, project: TheProject, request: Request, body: ClaimRequest) -> ClaimedTask:
    """Take a task, checked at the branch's tip. 409, with the reason, if none is given or the agent is paused."""
    if request.query_params and not body.task:
        raise BadInputError("A claim takes its task and its filters in the body, and not in the address.")
    task_filter = TaskFilter.of(body.label, body.milestone, body.assignee, body.parent)
    return operations.claim_task(
        caller,
        project,
        body.agent,
        body.task,
        body.seconds,
        night=body.night,
        define=body.define,
        task_filter=task_filter,
    )


@router.get("/claims")
def list_claims(caller: Reader, project: TheProject, db: Db, window: Paging) -> Listing[Claim]:
    """The live claims, oldest first."""
    return Listing.of(operations.list_claims(caller, db, project, window))


@router.post("/claims/{claim_id}/heartbeat", dependencies=SYNCS)
def heartbeat(caller: Proposer, project: TheProject, claim_id: str) -> Claim:
    """Renew a claim. 409 once it has expired or ended, or its task has gone: the agent must then stop."""
    return operations.heartbeat(caller, project, claim_id)


@router.delete("/claims/{claim_id}", status_code=204, dependencies=SYNCS)
def release_claim(caller: Proposer, project: TheProject, claim_id: str) -> None:
    """Give the task back. That does not count as an attempt."""
    operations.release_claim(caller, project, claim_id)


@router.post("/nights/{night}/end", status_code=204, dependencies=SYNCS)
def end_night(caller: Proposer, project: TheProject, night: str) -> None:
    """Say that the runner whose claims carry this `night` has stopped. Saying so again changes nothing."""
    run_operations.end_night(caller, project, night)


@router.get("/tasks/{task_id}/startable")
def explain(caller: Reader, project: TheProject, db: Db, task_id: str) -> Explanation:
    """Whether the task can start now, and if not why."""
    return operations.explain(caller, db, project, [task_id])[0]


@router.post("/tasks/{task_id}/flag", status_code=201, dependencies=SYNCS)
def flag_task(caller: Proposer, project: TheProject, task_id: str, body: FlagRequest) -> Flagged:
    """Hold a task whose premise is out of date, and propose the flag."""
    return operations.flag_task(caller, project, task_id, body.reason, body.agent, body.claim)


@router.get("/holds")
def list_holds(caller: Reader, project: TheProject, db: Db, window: Paging) -> Listing[Hold]:
    """The tasks that are held for a person or await review, oldest first."""
    return Listing.of(operations.list_holds(caller, db, project, window))


@router.delete("/holds/{task_id}", status_code=204, dependencies=SYNCS)
def lift_hold(caller: Operator, project: TheProject, task_id: str) -> None:
    """Let agents have the task again."""
    operations.lift_holds(caller, project, [task_id])


@router.delete("/holds", status_code=204, dependencies=SYNCS)
def lift_holds(
    caller: Operator,
    project: TheProject,
    task: Annotated[list[str] | None, Query(description="Repeat it for each task, or send `tasks`.")] = None,
    body: LiftRequest | None = None,
) -> None:
    """Let agents have several tasks again. If one of them is not held, it answers 404 and lifts none."""
    operations.lift_holds(caller, project, [*(task or ()), *(body.tasks if body else ())])


@router.get("/events")
def events(
    caller: Reader,
    project: TheProject,
    db: Db,
    window: Paging,
    after: Annotated[int, Query(ge=0, lt=2**31, description="Only the events after the one with this id.")] = 0,
) -> Listing[Event]:
    """What has happened, oldest first."""
    return Listing.of(list_events(caller, db, project, after, window))
