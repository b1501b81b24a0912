"""What every tool call needs: its caller, its project, and failures in words that an agent can act on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field
from sqlalchemy.orm import Session

from app.access.callers import Caller
from app.errors import TaskmendError
from app.index.stages import Part
from app.project.handle import Project

Admit = Callable[[Any, str], tuple[Caller, Project]]
"""From the HTTP request, if there is one, and a project's slug: who calls, and on which project."""

Call = Context[Admit, Any]

TaskName = Annotated[str, Field(min_length=1, max_length=1000, description="A task's id, basename or path.")]
Slug = Annotated[str, Field(description="A slug, if there are several.")]
Agent = Annotated[str, Field(description="Your name for people to see. Keep it the same.")]
ClaimId = Annotated[str, Field(description="The `id` that `claim_task` gave you.")]


@contextmanager
def acting(call: Call, slug: str) -> Iterator[tuple[Caller, Project]]:
    try:
        yield call.request_context.lifespan_context(call.request_context.request, slug)
    except TaskmendError as failure:
        raise ToolError(str(failure)) from None


@contextmanager
def reading(call: Call, slug: str, needs: Part = Part.ALL) -> Iterator[tuple[Caller, Session, Project]]:
    """A session and a project handle that describe the same commit."""
    with acting(call, slug) as (caller, project), project.reading(needs) as (session, fixed):
        yield caller, session, fixed
