"""The routers of all pages, in the order in which they are tried."""

from app.web.pages import (
    agents,
    backlog,
    changes,
    editor,
    filing,
    followups,
    insights,
    proposals,
    questions,
    runs,
    site,
    stuck,
    task_views,
    tasks,
    triage,
    withheld,
)

ROUTERS = tuple(
    module.router
    for module in (
        site,
        triage,
        editor,
        questions,
        proposals,
        task_views,
        tasks,
        changes,
        filing,
        stuck,
        withheld,
        agents,
        runs,
        backlog,
        followups,
        insights,
    )
)
