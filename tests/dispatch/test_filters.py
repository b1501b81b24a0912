"""Label, milestone, assignee and parent choose the same tasks in every face."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backlog_md import task_path, task_text
from tests.support.machine import taskmend
from tests.support.mcp import over_http

CHOSEN = [
    ({"label": "WEB"}, ["TASK-1", "TASK-2"]),
    ({"label": ["web", "100%"]}, ["TASK-2"]),
    ({"label": "we"}, []),
    ({"assignee": "ada"}, ["TASK-1"]),
    ({"assignee": "@Bo"}, ["TASK-1", "TASK-5"]),
    ({"milestone": "m-1"}, ["TASK-2", "TASK-5"]),
    ({"milestone": "first release", "assignee": "bo"}, ["TASK-5"]),
    ({"parent": "3"}, ["TASK-5", "TASK-6"]),
    ({"parent": "TASK-1"}, []),
]


@pytest.fixture
def shop(backlog_repo):
    def task(number, labels="[]", assignee="[]", extra=""):
        text = task_text(number, extra=extra).replace("labels: []", f"labels: {labels}")
        return {task_path(number): text.replace("assignee: []", f"assignee: {assignee}")}

    backlog_repo.commit(
        {"backlog/milestones/m-1 - first.md": "---\nid: m-1\ntitle: First release\n---\n"}
        | task(1, "[Web]", "['@Ada', bo]")
        | task(2, "[web, 100%]", extra="milestone: m-1\n")
        | task(3)
        | task(4, extra="parent_task_id: TASK-3\n")
        | task(5, assignee="['@bo']", extra="parent_task_id: task-004\nmilestone: First release\n")
        | task(6, extra="parent_task_id: task-3\n")
    )
    return backlog_repo


@pytest.mark.usefixtures("_both_engines")
def test_next_and_a_claim_keep_to_the_filters(shop, api_for):
    api = api_for(shop.root)
    for filters, ids in CHOSEN:
        assert api.ids("next", **filters) == ids, filters
        claim = api.post("claims", {"agent": "ada", **filters}, 201 if ids else 409)
        if ids:
            assert claim["task"] == ids[0]
            api.request("DELETE", f"claims/{claim['id']}")
    assert api.ids("tasks", parent="task-03") == ["TASK-4", "TASK-5", "TASK-6"]
    assert "not among" in api.post("claims", {"agent": "ada", "task": "6", "label": "web"}, 409)["detail"]
    assert "pool-dry" not in str(api.get("events"))
    api.get("next", 404, parent="99")


def test_claims_that_arrive_together_keep_their_own_filters(shop, api_for):
    api = api_for(shop.root)
    asks = [({"assignee": "ada"}, 201), ({"parent": "99"}, 404), ({"label": "100%"}, 201), ({"parent": "4"}, 201)]
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda ask: api.post("claims", {"agent": "ada", **ask[0]}, ask[1]), asks)
    assert [each.get("task") for each in answers] == ["TASK-1", None, "TASK-2", "TASK-5"]


def test_the_command_needs_no_index_to_agree(shop):
    def run(*options):
        return json.loads(taskmend("next", "--repo", shop.root, "--format", "json", *options).stdout)

    for filters, ids in CHOSEN:
        values = ((name, [value] if isinstance(value, str) else value) for name, value in filters.items())
        options = [f"--{name}={each}" for name, given in values for each in given]
        assert [each["id"] for each in run(*options)["items"]] == ids, filters
    assert run("--claim", "ada", "--parent", "3")["task"] == "TASK-5"


@pytest.mark.slow
def test_a_runner_takes_only_what_passes(shop):
    done = taskmend("run", "--repo", shop.root, "--format", "json", "--label", "100%", "--", "touch", "work.txt")
    assert [run["task"] for run in json.loads(done.stdout)["runs"]] == ["TASK-2"]


def test_the_tools_take_the_same_names(shop, api_for):
    with over_http(api_for(shop.root)) as agent:
        assert agent.ids("next_task", milestone="m-1") == ["TASK-2", "TASK-5"]
        assert agent.call("claim_task", milestone="m-1", assignee="bo")["task"] == "TASK-5"
