"""The JSON API, under /api/v1."""

from app.web.api import dispatch, lifecycle, projects, proposals, questions, reports, runs, stuck, tasks, triage

_MODULES = (projects, tasks, triage, questions, proposals, stuck, dispatch, reports, runs, lifecycle)
ROUTERS = tuple(module.router for module in _MODULES)
