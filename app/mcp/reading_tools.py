"""The tools that change nothing. Each docstring is what an agent reads about its tool."""

from typing import Annotated

from pydantic import Field

from app.agents import operations as dispatch
from app.db.paging import Window
from app.eligibility.filters import TaskFilter
from app.index.stages import Part
from app.mcp.calls import Call, Slug, TaskName, acting, reading
from app.mcp.results import (
    MOST_DETAILS,
    Checked,
    QueuedTask,
    TaskLine,
    TaskText,
    brief_finding,
    brief_hit,
    clipped,
    part_of,
)
from app.tasks.listing import Filters, list_startable
from app.tasks.lookup import find_task
from app.tasks.profile import get_profile, get_surroundings
from app.tasks.queues import Lane
from app.tasks.search import search_texts
from app.triage import operations as triage
from app.triage.projects import sync_project
from app.wire import Hit, Listing, Task

Limit = Annotated[int, Field(ge=1, le=50, description="The most items to give.")]
Cursor = Annotated[str, Field(description="The `next` of the answer before.")]


def next_task(
    call: Call,
    limit: Limit = 5,
    cursor: Cursor = "",
    label: str = "",
    milestone: str = "",
    assignee: str = "",
    parent: str = "",
    project: Slug = "",
) -> Listing[TaskLine]:
    """List the tasks that an agent could start now, best first. This reserves nothing: `claim_task` does.

    `label`, `milestone`, `assignee` and `parent` narrow it.
    """
    with reading(call, project, Part.QUEUE) as (caller, session, opened):
        task_filter = TaskFilter.of(label, milestone, assignee, parent)
        page = list_startable(caller, session, opened, Filters(), Window(limit, cursor), task_filter)
        return Listing[TaskLine].of(page.map(Task.of).map(TaskLine.of))


def get_task(
    call: Call,
    task: TaskName,
    offset: Annotated[int, Field(ge=0, description="The `next_offset` of the answer before.")] = 0,
    project: Slug = "",
) -> TaskText:
    """Read one task's file, with its status, what it waits on, its parent and subtasks, and any earlier work."""
    with reading(call, project) as (caller, session, opened):
        profile = get_profile(caller, session, opened, task)
        surroundings = get_surroundings(caller, opened, profile.task.path)
    document = profile.task
    text, next_offset = part_of(document.raw.decode(), offset) if document.is_editable else (None, None)
    return TaskText.of(
        Task.of(profile.queued),
        text=text,
        next_offset=next_offset,
        waits_on=[each.task.task.task_id for each in profile.awaited[:MOST_DETAILS]],
        legal_statuses=profile.legal_statuses,
        **surroundings,
    )


def check_task(call: Call, task: TaskName, project: Slug = "") -> Checked:
    """Check a task against the repository as it is now: what is wrong with it, and whether it could be started."""
    with acting(call, project) as (caller, opened):
        sync_project(caller, opened)  # An agent checks just after its commit, sooner than the watcher sees it.
    with reading(call, project) as (caller, session, opened):
        checked = Task.of(find_task(session, opened, task))
        (explanation,) = dispatch.explain(caller, session, opened, [checked.path])
    findings = checked.findings
    return Checked(
        id=checked.id,
        verdict=checked.verdict,
        startable=explanation.startable,
        causes=explanation.causes,
        reasons=list(map(clipped, explanation.reasons[:MOST_DETAILS])),
        findings=list(map(brief_finding, findings[:MOST_DETAILS])),
        more_findings=len(findings[MOST_DETAILS:]),
    )


def search_tasks(
    call: Call,
    query: Annotated[str, Field(max_length=1000, description="Plain words. The last may be unfinished.")],
    limit: Limit = 10,
    cursor: Cursor = "",
    project: Slug = "",
) -> Listing[Hit]:
    """Find the tasks and backlog items that hold every word, closed ones too, best match first."""
    with reading(call, project) as (caller, session, opened):
        page = search_texts(caller, session, opened, query, Window(limit, cursor))
        return Listing[Hit].of(page.map(Hit.of).map(brief_hit))


def list_triage(
    call: Call,
    queue: Lane | None = None,
    drafts: Annotated[bool, Field(description="List the drafts that have faults, in place of the queue.")] = False,
    limit: Limit = 10,
    cursor: Cursor = "",
    project: Slug = "",
) -> Listing[QueuedTask]:
    """List the tasks that wait for a person, with what is wrong. Those in `decide` may need a `propose_change`."""
    with reading(call, project, Part.UNFINISHED if drafts else Part.QUEUE) as (caller, session, opened):
        page = triage.list_queue(caller, session, opened, Window(limit, cursor), drafts=drafts, lane=queue)
        return Listing[QueuedTask].of(page.map(Task.of).map(lambda each: QueuedTask.of(each, hold=each.hold_reason)))
