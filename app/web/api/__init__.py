"""/api/v1."""

from app.web.api import (
    batches,
    dispatch,
    filing,
    lifecycle,
    projects,
    proposals,
    questions,
    reports,
    runs,
    stuck,
    tasks,
    triage,
)

ROUTERS = tuple(
    module.router
    for module in (
        projects,
        tasks,
        filing,
        triage,
        questions,
        proposals,
        batches,
        stuck,
        dispatch,
        reports,
        runs,
        lifecycle,
    )
)
