"""/api/v1."""

from app.web.api import dispatch, lifecycle, projects, proposals, reports, runs, stuck, tasks, triage

ROUTERS = tuple(
    module.router for module in (projects, tasks, triage, proposals, stuck, dispatch, reports, runs, lifecycle)
)
