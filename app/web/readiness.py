"""How much of a project's index each route needs before it answers."""

from app.index.stages import Part

# By a route's path below its project, for pages and the API alike. Any other route that reads rows needs all of it.
# A query asks for more where its parameters call for it, as the one for drafts does.
EARLY_ROUTES = {
    "": Part.NOTHING,
    "/index": Part.NOTHING,
    "/events": Part.NOTHING,
    "/claims": Part.NOTHING,
    "/activity": Part.NOTHING,
    "/proposals": Part.NOTHING,
    "/runs": Part.NOTHING,
    "/runs/{run_id}": Part.NOTHING,
    "/tasks/{task_id}/fix": Part.NOTHING,
    "/submitted": Part.NOTHING,
    "/undo": Part.NOTHING,
    "/backlog": Part.QUEUE,
    "/causes": Part.QUEUE,
    "/causes/{commit_id}": Part.QUEUE,
    "/edit/{name}": Part.QUEUE,
    "/finished": Part.QUEUE,
    "/next": Part.QUEUE,
    "/next/{cause}": Part.UNFINISHED,
    "/proposed/{proposal_id}": Part.QUEUE,
    "/questions": Part.QUEUE,
    "/questions/{question_id}": Part.QUEUE,
    "/questions/{question_id}/preview": Part.QUEUE,
    "/review": Part.QUEUE,
    "/stuck": Part.QUEUE,
    "/stuck/{name}": Part.QUEUE,
    "/tasks": Part.QUEUE,
    "/tasks/{task_id}/startable": Part.UNFINISHED,
    "/agents": Part.UNFINISHED,
    "/holds": Part.UNFINISHED,
    "/triage": Part.QUEUE,
    "/triage/{name}": Part.QUEUE,
}


def part_needed(route_path: str) -> Part:
    return EARLY_ROUTES.get(route_path.partition("{slug}")[2], Part.ALL)
