"""The claims, holds, answers and waiting changes that a release stored open whole, on both databases."""

from contextlib import closing

import pytest

from tests.releases.installation import Shop
from tests.releases.program import RELEASES, git
from tests.releases.record_shop import task_path

PROPOSAL_KEYS = "id state kind task path subject diff author reason decided_by commit branch"


@pytest.fixture(params=[each for each in RELEASES if (each / "shop").exists()], ids=lambda release: release.name)
def shop(request, tmp_path, empty_database):
    shop = Shop(tmp_path, empty_database)
    shop.restore(request.param)
    with closing(shop.connect()) as database:  # A claim lasts a week at most, and the record is older.
        database.execute("UPDATE claims SET expires_at = '2999-01-01 00:00:00.000000' WHERE agent = 'agent-1'")
    return shop


@pytest.fixture
def server(shop):
    with shop.program.serving("serve", "--repo", shop.root) as server:
        yield server


def assert_same(now, then, keys=None):
    """Later versions may add keys."""
    keys = keys.split() if keys else then[0]
    assert [{key: each[key] for key in keys} for each in now] == [{key: each[key] for key in keys} for each in then]


def ids(server, route, key="id"):
    return {each[key] for each in server.items(route)}


def tasks(*numbers):
    return {f"TASK-{number}" for number in numbers}


def test_claims_holds_and_events_are_there_and_go_on(shop, server):
    then = shop.answers
    assert_same(server.items("claims"), then["claims"], "id task agent claimed_at")
    assert_same(server.items("holds"), then["holds"])
    assert_same(server.items("runs"), then["runs"])
    assert_same(server.items("events")[: len(then["events"])], then["events"])
    assert_same(
        server.items("activity")[-len(then["activity"]) :], then["activity"], "at actor action task note commit"
    )
    assert {each["kind"] for each in then["holds"]} == {"review", "blocked", "needs-definition", "attempts", "flagged"}
    assert ids(server, "next") == tasks(6, 8, 9, 10, 11, 12, 13, 14)
    for task in tasks(1, 2, 3):
        assert server.request("POST", "claims", json={"agent": "another", "task": task}).status_code == 409

    (claim,) = then["claims"]
    assert server.post(f"claims/{claim['id']}/heartbeat")["task"] == "TASK-1"
    server.post("runs", task="TASK-1", claim=claim["id"], outcome="success")
    assert server.items("claims") == []

    (reported,) = (run for run in then["runs"] if run["run_id"])
    assert server.post("runs", task="TASK-2", outcome="success", run_id=reported["run_id"])["id"] == reported["id"]

    third = server.post("claims", agent="another", task="TASK-6")
    assert third["failures"] == ["Test 1 fails.", "Test 2 fails."]
    server.post("runs", task="TASK-6", claim=third["id"], outcome="failed", reason="Test 3 fails.")

    assert server.request("DELETE", "holds/TASK-3").is_success
    texts = {task_path(number): server.get(f"tasks/TASK-{number}")["text"] for number in (2, 4)}
    shop.commit("Say what to log", {path: text.replace("each call", "each failure") for path, text in texts.items()})
    server.post("sync")
    assert ids(server, "holds", "task") == tasks(1, 2, 5, 6, 7)
    assert ids(server, "next") >= tasks(3, 4)


def test_answers_batches_and_waiting_changes_are_there_and_go_on(shop, server):
    then, batches = shop.answers["proposals"], shop.answers["batches"]
    waiting = [each for each in then if each["state"] == "submitted"]
    (branch,) = {each["branch"] for each in waiting}
    tip = git(shop.origin, "rev-parse", branch)
    server.post("sync")
    assert_same([server.get(f"proposals/{each['id']}") for each in then], then, PROPOSAL_KEYS)
    assert git(shop.origin, "rev-parse", branch) == tip

    (question,) = (each for each in server.items("questions") if each["tasks"] == ["TASK-15"])
    assert question["choices"][0]["answer"] == "cite:src/cart.py"
    assert question["choices"][0]["given_for"] in tasks(13, 14)

    withdrawn = server.post(f"proposals/{next(each['id'] for each in waiting if each['task'] == 'TASK-18')}/withdraw")
    assert withdrawn["state"] == "pending"
    assert server.post(f"batches/{batches['pending']}/approve")["failures"] == {}
    assert server.post(f"batches/{batches['approved']}/undo")["failures"] == {}
    git(shop.origin, "update-ref", "refs/heads/main", branch)
    server.post("sync")

    states = {each["id"]: each["state"] for each in server.items("proposals")}
    assert {states[each["id"]] for each in waiting if each["id"] != withdrawn["id"]} == {"committed"}
    assert {each["task"] for each in then if states[each["id"]] == "undone"} == tasks(13, 14)
    assert ids(server, "next") >= tasks(16, 17, 20, 21)
    assert "src/price.py" in server.get("tasks/TASK-18")["text"]
    assert [server.get("tasks/TASK-20")[key] for key in ("impact", "tags")] == ["high", ["checkout"]]


def test_a_pending_flag_whose_diff_has_changed_is_replaced_and_not_committed(shop, server):
    (flag,) = (each for each in shop.answers["proposals"] if each["kind"] == "flag")
    refs = git(shop.origin, "for-each-ref")
    assert server.request("POST", f"proposals/{flag['id']}/approve").status_code == 409
    assert git(shop.origin, "for-each-ref") == refs
    stale = server.get(f"proposals/{flag['id']}")
    fresh = server.get(f"proposals/{stale['replaced_by']}")
    assert (stale["state"], "has changed since the preview" in stale["refusal"]) == ("stale", True)
    assert (fresh["state"], fresh["author"], fresh["reason"]) == ("pending", flag["author"], flag["reason"])
    assert "+## Comments" in fresh["diff"]
    assert server.post(f"proposals/{fresh['id']}/approve")["state"] == "submitted"
