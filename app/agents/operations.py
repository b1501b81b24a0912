"""What agents and people can do about dispatch. A task is named by its id, basename or path."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.access.callers import Caller, Role
from app.agents import attempts, claims, holds
from app.agents.events import transaction
from app.agents.handout import NothingToClaimError, Request, briefing, hand_out
from app.agents.results import Claim, ClaimedTask, Flagged, Hold
from app.agents.tip import catch_up_with_tip
from app.db.base import now
from app.db.dispatch_rows import ClaimEnding, ClaimRow, HoldKind, HoldRow
from app.db.index_rows import TaskRow
from app.db.paging import Page, Window, paginate
from app.eligibility import blockers
from app.eligibility.blockers import Explanation
from app.eligibility.filters import UNFILTERED, TaskFilter
from app.errors import BadInputError, NotFoundError, RefusedError, TaskmendError
from app.project.handle import Project
from app.proposals import store
from app.proposals.status import Flag
from app.tasks import pool
from app.text import one_line

DEFAULT_SECONDS = 3600
MOST_SECONDS = 7 * 86400
LONGEST_NAME = 200
LONGEST_REASON = 2000
MOST_LIFTED = 1000


def explain(caller: Caller, session: Session, project: Project, names: Sequence[str]) -> list[Explanation]:
    """Whether each of these tasks can start, and if not why."""
    caller.require(Role.READ)
    situation = pool.situation(session, project)
    return [blockers.explain(situation.saved.catalog.find(name), situation) for name in names]


def claim_task(
    caller: Caller,
    project: Project,
    agent: str,
    task: str | None = None,
    seconds: int = DEFAULT_SECONDS,
    *,
    night: str | None = None,
    define: bool = False,
    task_filter: TaskFilter = UNFILTERED,
) -> ClaimedTask:
    """That task, or else the best one that passes the filter. No other agent gets it until the claim ends."""
    caller.require(Role.PROPOSE)
    if not 1 <= seconds <= MOST_SECONDS:
        raise BadInputError(f"A claim lasts from 1 to {MOST_SECONDS:,} seconds.")
    if task is not None and not task.strip():
        raise BadInputError("The task's name is empty. Leave it out to get the best task.")
    if task is not None and define:
        raise BadInputError("`define` chooses its own task, so leave `task` out.")
    agent = _one_line("agent's name", agent, LONGEST_NAME)
    if night:
        with transaction(project) as session:
            claims.release_unanswered(session, project, caller, night, agent)
    answer = hand_out(project, Request(agent, caller.identity, task, seconds, night, define, task_filter))
    if answer.grant:
        return briefing(project, answer.grant, answer.fetch_error)
    doubt = f" {answer.fetch_error}" if answer.fetch_error else ""
    saved = project.state.saved
    passing = task_filter.keep([saved.catalog.find(task)] if task else [], saved)  # It raises for a bad parent.
    if task is None:
        which = f"task with {task_filter}" if task_filter else "task"
        raise NothingToClaimError(f"No {which} {'needs a draft' if define else 'can start'} now.{doubt}")
    if not passing:
        raise NothingToClaimError(f"{task} is not among the tasks with {task_filter}.{doubt}")
    with project.database.reading() as session:
        (refused,) = explain(caller, session, project, [task])
    reasons = " ".join(refused.reasons) or "It was taken just now."
    raise NothingToClaimError(f"{refused.id} cannot start. {reasons}{doubt}")


def heartbeat(caller: Caller, project: Project, claim_id: str) -> Claim:
    """Move the expiry on by the claim's length. It is refused once the claim has ended, or its task has gone."""
    caller.require(Role.PROPOSE)
    with transaction(project) as session:  # First, so that the heartbeat counts from its arrival.
        claims.renew(claims.find(session, project, caller, claim_id))
    with suppress(TaskmendError):  # A repository that cannot be read just now is no reason to stop an agent.
        catch_up_with_tip(project, fetch=False)
    with project.database.reading() as session:
        claims.require_task(session, claim := claims.find(session, project, caller, claim_id))
        return Claim.of(claim)


def release_claim(caller: Caller, project: Project, claim_id: str) -> Claim:
    """Give the task back. That is no attempt, and releasing again changes nothing."""
    caller.require(Role.PROPOSE)
    with transaction(project) as session:
        claims.release(session, project, claim := claims.find(session, project, caller, claim_id))
        return Claim.of(claim)


def release_task(caller: Caller, project: Project, task: str, claim_id: str | None, agent: str | None) -> Claim:
    """Release the caller's claim on a task. Its id, or the agent's name, says which if there have been several."""
    caller.require(Role.PROPOSE)
    with transaction(project) as session:
        claims.end_expired(session, project)
        row, claim = claims.meant(session, project, caller, task, claim_id, agent and one_line(agent))
        if claim is None:
            raise NotFoundError(f"{agent or 'The caller'} has no claim on {row.task_id}.")
        claims.release(session, project, claim)
        return Claim.of(claim)


def list_claims(caller: Caller, session: Session, project: Project, window: Window) -> Page[Claim]:
    """The live claims, oldest first."""
    caller.require(Role.READ)
    live = select(ClaimRow).where(ClaimRow.is_live(project.id, now()))
    return paginate(session, live, [ClaimRow.number], window, lambda row: Claim.of(row[0]))


def flag_task(
    caller: Caller, project: Project, task: str, reason: str, agent: str = "an agent", claim_id: str | None = None
) -> Flagged:
    """Hold a task whose premise is out of date, and propose writing that into its file. Its claim ends."""
    caller.require(Role.PROPOSE)
    reason = _one_line("reason", reason, LONGEST_REASON)
    author = caller.identity or _one_line("agent's name", agent, LONGEST_NAME)
    catch_up_with_tip(project)
    with transaction(project) as session:
        claims.end_expired(session, project)
        row, claim = claims.meant(session, project, caller, task, claim_id)
        attempts.record(session, project, row, attempts.Attempt(attempts.FLAGGED, reason, author, claim))
        placed = [each for each in holds.holds_on(session, row) if each.kind == HoldKind.FLAGGED]
        if not placed:
            raise RefusedError(f"{row.task_id} is closed.")
        if claim:
            claims.end(claim, ClaimEnding.FLAGGED)
    try:
        proposal = store.post(project, Flag(path=row.path, note=reason), author, reason)
    except (RefusedError, BadInputError) as obstacle:
        return Flagged(hold=Hold.of(placed[0]), proposal=None, not_proposed=str(obstacle))
    return Flagged(hold=Hold.of(placed[0]), proposal=proposal.id, not_proposed=None)


def list_holds(
    caller: Caller, session: Session, project: Project, window: Window, *, for_review: bool | None = None
) -> Page[Hold]:
    """The open holds, oldest first. `for_review` picks those that await review, or those that wait on a person."""
    caller.require(Role.READ)
    covers = {None: HoldRow.covers_task, True: HoldRow.waits_on_review, False: HoldRow.waits_on_person}[for_review]
    query = select(HoldRow).where(HoldRow.is_open(project.id), select(TaskRow.id).where(covers()).exists())
    return paginate(session, query, [HoldRow.id], window, lambda row: Hold.of(row[0]))


def lift_holds(caller: Caller, project: Project, names: Sequence[str]) -> list[holds.Lifted]:
    """End the tasks' holds and overrule their evidence. If one has neither, none is lifted."""
    caller.require(Role.APPROVE)
    if not 1 <= len(names) <= MOST_LIFTED:
        raise BadInputError(f"Name from 1 to {MOST_LIFTED:,} tasks to lift.")
    actor = caller.name_in(project.repository)
    with transaction(project) as session:
        claims.end_expired(session, project)
        tasks = {task.identity: task for task in (claims.task_named(session, project, name) for name in names)}
        lifted = [holds.lift(session, project, task, actor) for task in tasks.values()]
    project.sync()
    return lifted


def _one_line(what: str, text: str, longest: int) -> str:
    if len(text) > longest:
        raise BadInputError(f"The {what} is over the limit of {longest:,} characters.")
    if not (line := one_line(text)):
        raise BadInputError(f"The {what} is empty.")
    return line
