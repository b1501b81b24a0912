"""The routers of all pages, in the order in which they are tried."""

from app.web.pages import agents, backlog, proposals, questions, site, stuck, task_forms, tasks, triage

_MODULES = (site, triage, questions, proposals, tasks, task_forms, stuck, agents, backlog)
ROUTERS = tuple(module.router for module in _MODULES)
