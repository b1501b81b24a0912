"""HTML pages. Every view has a URL, and every form works without JavaScript."""

from app.web.pages import (
    agents,
    backlog,
    changes,
    editor,
    followups,
    insights,
    proposals,
    questions,
    runs,
    site,
    stuck,
    tasks,
    triage,
)

ROUTERS = tuple(
    module.router
    for module in (
        site,
        triage,
        editor,
        questions,
        proposals,
        tasks,
        changes,
        stuck,
        agents,
        runs,
        backlog,
        followups,
        insights,
    )
)
