"""A walk through the features, in rounds. Each round begins with a commit to a task, so that little is left warm."""

import json
import tempfile
from pathlib import Path
from urllib.parse import quote

from benchmarks.commands.repositories import peer_config
from benchmarks.features.faces import Faces, FeatureTimes
from benchmarks.figures import expect, note
from benchmarks.git import git
from benchmarks.ours.server import launching

ROUNDS = 3
_WORD = "test"
_PAGES_AND_ROUTES = (
    ("triage queue", "/triage", "/triage"),
    ("questions", "/questions", "/questions"),
    ("task list", "/tasks", "/tasks"),
    ("board", "/board", "/board"),
    ("next up", "/next", "/next"),
    ("search", f"/search?q={_WORD}", f"/search?q={_WORD}"),
    ("stuck tasks", "/stuck", "/stuck"),
    ("backlog items", "/backlog", "/backlog"),
    ("activity", "/activity", "/activity"),
    ("insights", "/insights", "/insights"),
    ("agents and runs", "/agents", "/runs"),
)
_PAGES_ALONE = (("looks finished", "/finished"), ("one cause's tasks", "/next/waits"), ("graph", "/graph"))
_AGENT = ("sh", "-c", 'echo "$TASKMEND_CLAIM" > benchmark.txt')


def time_features(repository: Path, peer: Path | None, rounds: int = ROUNDS) -> FeatureTimes:
    note(f"Timing the features on {repository.name}")
    with tempfile.TemporaryDirectory(prefix="taskmend-features-") as data, launching(repository, Path(data)) as server:
        faces = Faces(server.once_indexed(), FeatureTimes(repository.name))
        faces.times.tasks = faces.api(None, "/tasks?limit=1")["total"]
        faces.mcp(None, "next_task")  # The first call loads the SDK.
        for number in range(rounds):
            task = _file_a_task(faces, number)
            _read(faces, task)
            _dispatch(faces, task)
            _change(faces, task, number)
            _run_an_agent(faces)
            if peer and peer_config(repository):
                faces.times.peer.append(faces.run(str(peer), "task", "list", "--ready", "--plain")[1])
        return faces.times


def _file_a_task(faces: Faces, number: int) -> str:
    """Gives the id of a task that can start, or of the new one where none can."""
    title = f"Count the widgets, part {number}"
    fields = {"description": "Count them.", "criteria": ["The count is printed."]}
    faces.page("file a task", f"/new?title={quote(title)}")
    faces.mcp("file a task", "propose_task", title=f"{title}, again", **fields)
    proposal = faces.api("file a task", "/tasks", "POST", title=title, **fields)
    faces.api("approve", f"/proposals/{proposal['id']}/approve", "POST")
    expect("the last commit is the filing", proposal["id"] in git(faces.server.repository, "log", "-1"), True)
    return str(next((each["id"] for each in faces.api(None, "/next?limit=1")["items"]), proposal["task"]))


def _read(faces: Faces, task: str) -> None:
    for feature, page, route in (*_PAGES_AND_ROUTES, ("one task", f"/tasks/{task}", f"/tasks/{task}")):
        faces.page(feature, page)
        faces.api(feature, route)
    for feature, page in (*_PAGES_ALONE, ("edit text", f"/edit/{task}"), ("split a task", f"/split/{task}")):
        faces.page(feature, page)
    if peer_config(faces.server.repository):
        faces.page("tidy up", "/cleanup?days=30")
    else:
        for feature, path in (("follow-ups", "/followups"), ("skills", "/skills")):
            faces.page(feature, path)
            faces.api(feature, path)
    faces.api("check a task", f"/tasks/{task}/startable")
    faces.mcp("triage queue", "list_triage")
    faces.mcp("next up", "next_task")
    faces.mcp("search", "search_tasks", query=_WORD)
    faces.mcp("one task", "get_task", task=task)
    faces.mcp("check a task", "check_task", task=task)
    faces.command("next up", "next")
    faces.command("check a task", "check", task)
    faces.command("triage queue", "check")
    faces.command("one cause's tasks", "next", "--explain")
    faces.command("stuck tasks", "stuck")
    faces.command("safe fixes", "fix")
    faces.command("proposals", "proposals", "list")
    faces.api("proposals", "/proposals")


def _dispatch(faces: Faces, task: str) -> None:
    if not faces.api(None, f"/tasks/{task}/startable")["startable"]:
        return
    faces.api("release", f"/claims/{faces.api('claim', '/claims', 'POST', agent='a')['id']}", "DELETE")
    faces.mcp("release", "release_task", claim=faces.mcp("claim", "claim_task", agent="a")["id"])
    claim = json.loads(faces.command("claim", "next", "--claim=a", "--format=json"))["id"]
    faces.api("heartbeat", f"/claims/{claim}/heartbeat", "POST")
    faces.mcp("heartbeat", "claim_task", renew=claim)
    faces.command("heartbeat", "heartbeat", claim)
    faces.command("release", "release", claim)
    faces.api("report", "/runs", "POST", task=task, outcome="blocked", reason="First")
    faces.api("lift", f"/holds/{task}", "DELETE")
    faces.mcp("report", "report_run", task=task, outcome="blocked", reason="Second")
    faces.command("lift", "lift", task)
    faces.command("report", "report", "--task", task, "--outcome=blocked", "--reason=Third")
    faces.api(None, f"/holds/{task}", "DELETE")


def _change(faces: Faces, task: str, number: int) -> None:
    several = "&".join(f"task={each['id']}" for each in faces.api(None, "/next?limit=10")["items"])
    faces.page("change ten tasks", f"/changes?{several}&add_tags=ten-{number}")
    faces.mcp("change a task", "propose_change", task=task, tags=[f"other-{number}"], reason="To time it")
    proposal = faces.api("change a task", f"/tasks/{task}/changes", "POST", title=f"Round {number}")
    faces.command("approve", "proposals", "approve", proposal["id"])
    faces.api(None, "/sync", "POST")
    faces.api("undo", f"/proposals/{proposal['id']}/undo", "POST")


def _run_an_agent(faces: Faces) -> None:
    """The agent ends at once, so the time is the runner's: a claim, a worktree, two commits and a report."""
    if faces.api(None, "/next?limit=1")["items"]:
        runs = json.loads(faces.command("run an agent", "run", "--runs=1", "--format=json", "--", *_AGENT))["runs"]
        expect("the outcomes of `run`", [each["outcome"] for each in runs], ["success"])
