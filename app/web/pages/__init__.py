"""HTML pages. Every view has a URL, and every form works without JavaScript."""

from app.web.pages import (
    backlog,
    causes,
    editor,
    followups,
    insights,
    proposals,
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
        renumbering,
        proposals,
        tasks,
        stuck,
        runs,
        backlog,
        followups,
        insights,
    )
)
