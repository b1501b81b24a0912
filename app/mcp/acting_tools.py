"""The tools that claim, report and propose. Each docstring is what an agent reads about its tool."""

from typing import Annotated, Literal

from pydantic import Field

from app.agents import operations as dispatch
from app.agents import reports
from app.agents.results import Claim, Flagged, Run
from app.eligibility.filters import TaskFilter
from app.errors import BadInputError
from app.mcp.calls import Agent, Call, ClaimId, Slug, TaskName, acting, reading
from app.mcp.results import Claimed, Proposed, ProposedTask, brief_run
from app.model.skills import Outcome
from app.tasks import changes, editing, filing
from app.tasks.changes import TaskChanges
from app.tasks.fields import Criteria, Line, Lines, Text
from app.tasks.filing import NewTask
from app.wire import Proposal, SimilarTask

# A text that may be left out is "" rather than None: the SDK would parse JSON that was sent for `str | None`.
_SOMEONE = "an agent"
_LONGEST_TEXT = 2_000_000
Name = Annotated[str, Field(max_length=dispatch.LONGEST_NAME)]
Numbers = Annotated[list[int] | None, Field(max_length=1000, description="Criteria by their place, from 1.")]
Reason = Annotated[str, Field(max_length=dispatch.LONGEST_REASON)]


def claim_task(
    call: Call,
    agent: Agent = _SOMEONE,
    task: Annotated[str, Field(description="A task's id, basename or path. Leave it out for the best task.")] = "",
    seconds: Annotated[int, Field(description="How long the claim lasts.")] = dispatch.DEFAULT_SECONDS,
    renew: Annotated[str, Field(description="The `id` of your claim, to extend it and take no new task.")] = "",
    label: str = "",
    milestone: str = "",
    assignee: str = "",
    parent: str = "",
    project: Slug = "",
) -> Claimed:
    """Take a task, so that no other agent gets it, or renew your claim before it expires.

    Before you start, read `text`, `notes` and `commits`, and call `flag_task` if the task no longer makes sense.
    End with `report_run`, or with `release_task` if you did no work. The filters are those of `next_task`.
    """
    with acting(call, project) as (caller, opened):
        if renew:
            return Claimed(**dict(dispatch.heartbeat(caller, opened, renew)))
        task_filter = TaskFilter.of(label, milestone, assignee, parent)
        return Claimed.granted(
            dispatch.claim_task(caller, opened, agent, task or None, seconds, task_filter=task_filter)
        )


def release_task(
    call: Call,
    task: Annotated[str, Field(description="The task's id, basename or path, if you do not give `claim`.")] = "",
    claim: ClaimId = "",
    agent: Agent = "",
    project: Slug = "",
) -> Claim:
    """Give back a task that you claimed, so that another agent can have it. That counts as no attempt."""
    with acting(call, project) as (caller, opened):
        if task:
            return dispatch.release_task(caller, opened, task, claim or None, agent or None)
        if not claim:
            raise BadInputError("Give the `claim` to release, or its `task`.")
        return dispatch.release_claim(caller, opened, claim)


def report_run(
    call: Call,
    task: TaskName,
    outcome: Annotated[
        Outcome | None, Field(description="How it ended. `success` means that the work is done.")
    ] = None,
    reason: Annotated[Reason, Field(description="With `outcome`: why, for a person to read.")] = "",
    pull_request: Annotated[int | None, Field(ge=1, lt=2**31, description="With `outcome`: its number.")] = None,
    skill: Annotated[Name, Field(description="The skill that ran.")] = "",
    output: Annotated[str, Field(description="What the skill printed, or at least its end.")] = "",
    claim: ClaimId = "",
    run_id: Annotated[Name, Field(description="Your name for the run, so that a retry counts once.")] = "",
    project: Slug = "",
) -> Run:
    """Report a run that has ended, which ends your claim. Give its `outcome`, or else its `skill` and `output`.

    `needs-definition` and `blocked` hold the task for a person. After `success` it awaits review.
    `already-done` holds it and proposes closing it. `unavailable`, as for a usage limit, counts against no task.
    """
    report = reports.Report(
        task=task,
        skill=skill or None,
        output=output or None,
        outcome=outcome,
        reason=reason,
        pull_request=pull_request,
        run_id=run_id or None,
        claim=claim or None,
    )
    with acting(call, project) as (caller, opened):
        run, _is_new = reports.report_run(caller, opened, report)
    return brief_run(run)


def flag_task(
    call: Call,
    task: TaskName,
    reason: Annotated[str, Field(description="What is no longer true, and your evidence: files, commits, results.")],
    agent: Agent = _SOMEONE,
    claim: ClaimId = "",
    project: Slug = "",
) -> Flagged:
    """Say that a task's premise is out of date, as when the work is already done.

    The task is held for a person at once, your claim on it ends, and a flag with your reason is proposed for its file.
    """
    with acting(call, project) as (caller, opened):
        return dispatch.flag_task(caller, opened, task, reason, agent, claim or None)


def propose_change(
    call: Call,
    task: TaskName,
    reason: Annotated[Reason, Field(description="Why. It goes into the queue and the commit.")] = "",
    old_text: Annotated[str, Field(description="A passage that occurs exactly once in the file.")] = "",
    new_text: Annotated[str, Field(max_length=_LONGEST_TEXT, description="What takes that passage's place.")] = "",
    text: Annotated[str, Field(max_length=_LONGEST_TEXT, description="The whole new file.")] = "",
    base_blob: Annotated[str, Field(description="With `text`: the `blob` of the version that you read.")] = "",
    status: Annotated[str, Field(description="One of the task's `legal_statuses`.")] = "",
    note: Annotated[Reason, Field(description="With `status`: the completion note, or the gap.")] = "",
    impact: Annotated[str, Field(description="In Backlog.md, the priority. `none` clears it.")] = "",
    complexity: str = "",
    tags: Annotated[list[str] | None, Field(description="The whole new list.")] = None,
    title: Line = "",
    description: Text = "",
    criteria: Annotated[Criteria | None, Field(description="The whole new list, without checkboxes.")] = None,
    assignees: Annotated[Lines | None, Field(description="The whole new list.")] = None,
    dependencies: Annotated[Lines | None, Field(description="The whole new list, by id.")] = None,
    parent: Annotated[Line, Field(description="An id, or `none`.")] = "",
    milestone: Annotated[Line, Field(description="An id or a title, or `none`.")] = "",
    tick: Numbers = None,
    untick: Numbers = None,
    summary: Annotated[Text, Field(description="What was done.")] = "",
    close_as: Annotated[Literal["", "done", "duplicate", "dropped"], Field(description="In place of `status`.")] = "",
    duplicate_of: Annotated[Line, Field(description="The task that stays, if this one repeats it.")] = "",
    agent: Annotated[Agent, Field(min_length=1, max_length=dispatch.LONGEST_NAME)] = _SOMEONE,
    project: Slug = "",
) -> Proposed:
    """Propose a change to a task. Nothing is written until a person approves the diff.

    Give one of three things: `old_text` and `new_text`; the whole `text` with `base_blob`; or any of the fields.
    To finish a task, give `status`, `tick` and `summary` together.
    """
    texts = {"status": status, "note": note, "impact": impact, "complexity": complexity, "title": title}
    texts |= {"description": description, "parent": parent, "milestone": milestone, "summary": summary}
    texts |= {"close_as": close_as, "duplicate_of": duplicate_of}
    lists = {"tags": tags, "criteria": criteria, "assignees": assignees, "dependencies": dependencies}
    given = {name: value for name, value in (texts | {"tick": tick, "untick": untick}).items() if value}
    fields = TaskChanges.model_validate(given | lists)
    with acting(call, project) as (caller, opened):
        if sum((bool(old_text or new_text), bool(text), fields != TaskChanges())) != 1:
            raise BadInputError("Give one of three things: `old_text` and `new_text`, `text`, or new fields.")
        if text and not base_blob:
            raise BadInputError("`text` needs `base_blob`, which is the `blob` that `get_task` gave.")
        if text:
            row = editing.propose_text(
                caller, opened, task, text=text, base_blob=base_blob, author=agent, reason=reason
            )
        elif old_text or new_text:
            row = editing.propose_passage(caller, opened, task, old=old_text, new=new_text, author=agent, reason=reason)
        else:
            row = changes.propose_change(caller, opened, task, fields, author=agent, reason=reason)
        return Proposed.of(Proposal.after_write(opened, row))


def propose_task(
    call: Call,
    title: Annotated[Line, Field(min_length=1)],
    description: Text = "",
    criteria: Annotated[Criteria | None, Field(description="How to tell that it is done, without checkboxes.")] = None,
    impact: Annotated[str, Field(description="In Backlog.md, the priority.")] = "",
    tags: list[str] | None = None,
    assignees: Lines | None = None,
    dependencies: Annotated[Lines | None, Field(description="The ids of the tasks that it waits on.")] = None,
    parent: Annotated[Line, Field(description="An id, to make it a subtask.")] = "",
    milestone: Annotated[Line, Field(description="An id or a title.")] = "",
    reason: Annotated[Reason, Field(description="Why. It goes into the queue and the commit.")] = "",
    agent: Annotated[Agent, Field(min_length=1, max_length=dispatch.LONGEST_NAME)] = _SOMEONE,
    project: Slug = "",
) -> ProposedTask:
    """Propose a new task, as for work that you found and must not do now. A person approves it.

    Use `search_tasks` first, as it may have been filed already. Its id may change until it is approved.
    """
    texts = {"title": title, "description": description, "impact": impact, "parent": parent, "milestone": milestone}
    lists = {"criteria": criteria, "tags": tags, "assignees": assignees, "dependencies": dependencies}
    task = NewTask.model_validate({name: text for name, text in texts.items() if text} | lists)
    with reading(call, project) as (caller, session, opened):
        filed = filing.propose_tasks(caller, session, opened, [task], agent, reason)
        return ProposedTask.filed(Proposal.after_write(opened, filed.proposal), map(SimilarTask.of, filed.similar))
