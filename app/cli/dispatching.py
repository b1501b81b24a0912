"""`taskmend next --claim`, `heartbeat`, `release` and `lift`. They share the database of any server."""

from collections.abc import Sequence
from pathlib import Path

from app.access.callers import LOCAL_OPERATOR
from app.agents import operations
from app.agents.handout import AgentPausedError, NothingToClaimError
from app.agents.results import Claim
from app.cli.projects import dispatching_project, project_at
from app.cli.terminal import plain, warn
from app.eligibility.filters import TaskFilter
from app.errors import RefusedError


def claim(repo: Path, agent: str, task: str | None, seconds: int | None, task_filter: TaskFilter, output: str) -> int:
    project = dispatching_project(repo)
    try:
        claimed = operations.claim_task(
            LOCAL_OPERATOR, project, agent, task, seconds or operations.DEFAULT_SECONDS, task_filter=task_filter
        )
    except AgentPausedError as pause:
        warn(str(pause))
        return 1
    except NothingToClaimError as refusal:
        hint = f"Only what is committed on `{project.state.head.name}` counts. `taskmend next --explain` says why."
        warn(str(refusal) if task else f"{refusal} {hint}")
        return 1
    if claimed.fetch_error:
        warn(claimed.fetch_error)
    if output == "json":
        print(claimed.model_dump_json(indent=2))
    else:
        print(plain(f"{claimed.task}  {claimed.title}"), plain(f"  {claimed.path}"), f"  {_until(claimed)}", sep="\n")
    return 0


def heartbeat(repo: Path, claim_id: str) -> int:
    project = project_at(str(repo))
    try:
        print(_until(operations.heartbeat(LOCAL_OPERATOR, project, claim_id)))
    except RefusedError as refusal:
        warn(str(refusal))
        return 1
    return 0


def release(repo: Path, claim_id: str) -> None:
    released = operations.release_claim(LOCAL_OPERATOR, project_at(str(repo)), claim_id)
    print(plain(f"The claim on {released.task} has ended."))


def lift(repo: Path, tasks: Sequence[str]) -> None:
    for lifted in operations.lift_holds(LOCAL_OPERATOR, dispatching_project(repo), tasks):
        if lifted.was_held:
            print(plain(f"{lifted.task} is no longer held."))
        if lifted.is_overruled:
            print(plain(f"What withheld {lifted.task} is overruled, until there is new evidence."))


def _until(claim: Claim) -> str:
    return f"claim {claim.id} lasts until {claim.expires_at:%Y-%m-%d %H:%M:%S} UTC"
