"""HTML pages. Every view has a URL, and every form works without JavaScript."""

from app.web.pages import (
    agents,
    backlog,
    causes,
    editor,
    followups,
    insights,
    proposals,
    questions,
    renumbering,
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
        causes,
        questions,
        renumbering,
        proposals,
        tasks,
        stuck,
        agents,
        runs,
        backlog,
        followups,
        insights,
    )
)
