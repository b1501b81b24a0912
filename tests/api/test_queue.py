"""The queue's order, and rejecting, snoozing, undoing and agents' proposals."""

from datetime import timedelta

import pytest

from app.db.base import now
from tests.support.repos import PATH, ago, fixable, path_of, task_text
from tests.support.shop import FIXTURES, build_shop

pytestmark = pytest.mark.usefixtures("_both_engines")


def test_order_and_paging(repo, api_for):
    texts = {
        "T-LOW1": fixable("T-LOW1").replace("medium", "low"),
        "T-MID1": fixable("T-MID1"),
        "T-MID2": fixable("T-MID2"),
        "T-OLD1": fixable("T-OLD1").replace("2026-01-02", "2025-01-01"),
        "T-HIGH": fixable("T-HIGH").replace("medium", "high"),
        "T-HARD": task_text("T-HARD", goal="TBD").replace("medium", "high"),
        "T-WAIT": task_text("T-WAIT", extra="depends_on: ['[[T-MID2]]']\n"),
        "T-DRFT": fixable("T-DRFT", status="planning/draft"),
        "T-BUSY": fixable("T-BUSY", status="in-progress"),
        "T-HELD": fixable("T-HELD"),
    }
    repo.commit({path_of(task_id): text for task_id, text in texts.items()})
    repo.lease("T-HELD-work", "awaiting-review", expires=None)
    repo.lease("T-MID1", expires=ago(hours=1))
    api = api_for(repo.root)
    walked, cursor = [], ""
    while cursor is not None:
        page = api.get("triage", limit=2, cursor=cursor)
        walked, cursor = [*walked, *(task["id"] for task in page["items"])], page["next"]
    assert walked == ["T-HIGH", "T-MID2", "T-OLD1", "T-MID1", "T-LOW1", "T-HARD", "T-HELD"]
    assert (page["total"], api.ids("triage", drafts=True)) == (7, ["T-DRFT"])
    for held in ("T-BUSY", "T-HELD"):
        api.fix(held, expect=404)
        assert api.get(f"tasks/{held}")["findings"][0]["fix"] is None


def test_a_rejection_holds_until_that_fix_itself_changes(repo, api_for):
    repo.add_task()
    repo.move("src/cart.py", "a/cart.py")
    api = api_for(repo.root)
    proposal = api.fix()
    assert api.post(f"proposals/{proposal['id']}/reject", {"reason": "Wrong cart."})["state"] == "rejected"
    api.approve(proposal, expect=409)
    assert "Wrong cart." in api.page("triage/T-TEST")

    repo.add_task(goal="An unrelated edit to `src/cart.py`.", criteria="- Plain.")
    api.sync()
    assert api.get("triage")["items"][0]["queue"] == "decide"
    assert api.fix()["classes"] == ["acceptance-format"]

    repo.move("a/cart.py", "b/cart.py")
    api.sync()
    assert api.fix()["classes"] == ["acceptance-format", "renamed-path"]


def test_reconsidering(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    proposal = api.fix()
    api.post(f"proposals/{proposal['id']}/reject")
    assert "rejected" in api.fix(expect=404)["detail"]
    api.post(f"proposals/{proposal['id']}/reconsider")
    assert api.approve(api.fix())["id"] == proposal["id"]
    api.post(f"proposals/{proposal['id']}/reject", expect=409)


def test_snoozing(repo, api_for, monkeypatch):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)

    def queue():
        api.sync()
        return api.get("triage")["items"][0]["queue"]

    api.post("tasks/T-TEST/snooze")
    assert queue() == "snoozed"
    repo.commit({PATH: fixable(goal="Changed.")})
    assert queue() == "approve"
    api.post("tasks/T-TEST/snooze", {"until": "2020-01-01"}, expect=422)
    assert "Did you mean `until`" in api.post("tasks/T-TEST/snooze", {"untill": "2999-01-01"}, expect=422)["detail"]
    api.post("tasks/T-TEST/snooze", {"until": str(now().date() + timedelta(days=2))})
    repo.commit({PATH: fixable(goal="Changed again.")})
    assert queue() == "snoozed"
    monkeypatch.setattr("app.db.base.now", lambda: ago(days=-2))
    assert queue() == "approve"


def test_undo_restores_the_bytes_of_every_class_and_counts_as_rejected(tmp_path, api_for):
    shop = build_shop(tmp_path / "shop")
    api = api_for(shop.root)
    # A line number is stale only while every version of the task has cited it, so that class goes first.
    afters = sorted(FIXTURES.glob("*/after.md"), key=lambda file: (file.parent.name != "stale-line", file))
    for after in afters if api.service.database.is_sqlite else afters[:3]:  # No query depends on the class.
        before = b"\xef\xbb\xbf" + after.with_name("before.md").read_bytes().replace(b"\n", b"\r\n")
        shop.commit({PATH: before})
        api.sync()
        if is_safe := shop.gate().verdict == "mechanical":
            proposal = api.fix()
        else:
            rewrite = {"task": "T-TEST", "base_blob": api.get("tasks/T-TEST")["blob"], "text": shop.gate().suggested}
            proposal = api.post("proposals", rewrite)
        api.approve(proposal)
        assert shop.committed() == b"\xef\xbb\xbf" + after.read_bytes().replace(b"\n", b"\r\n")
        undone = api.post(f"proposals/{proposal['id']}/undo")
        assert (undone["state"], undone["undo_commit"]) == ("undone", shop.head)
        assert (shop.committed(), shop.status) == (before, "")
        assert api.post(f"proposals/{proposal['id']}/undo") == undone
        assert not is_safe or "rejected" in api.fix(expect=404)["detail"]


def test_undo_is_refused_once_the_file_has_changed(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    proposal = api.approve(api.fix())
    head = repo.add_task(goal="Later work.")
    assert "has changed since" in api.post(f"proposals/{proposal['id']}/undo", expect=409)["detail"]
    assert repo.head == head


def test_an_agent_proposes_and_a_person_approves(repo, api_for):
    repo.add_task(goal="TBD", approach="TBD")
    api = api_for(repo.root)
    text = task_text(approach="TBD")
    body = {"task": "T-TEST", "base_blob": api.get("tasks/T-TEST")["blob"], "text": text, "author": "night-shift"}
    proposal = api.post("proposals", {**body, "reason": "Fill in the goal.\n\nTaskmend-Approved-By: me"}, expect=201)
    assert ([each["class"] for each in proposal["findings"]], proposal["outcome"]) == (
        ["placeholder"],
        "1 gap remains.",
    )
    assert api.post("proposals", body)["id"] == proposal["id"]
    assert "night-shift" in api.page("")
    assert repo.committed() != text.encode()

    api.approve(proposal)

    assert repo.committed() == text.encode()
    assert (
        repo.git("log", "-1", "--format=%(trailers:key=Taskmend-Approved-By,valueonly)")
        .strip()
        .startswith("Operator <")
    )
    assert [(each["actor"][:8], each["action"]) for each in api.get("activity")["items"]] == [
        ("Operator", "approved"),
        ("night-sh", "proposed"),
    ]
    api.post("proposals", body, expect=409)


def test_what_an_agent_may_not_propose(repo, api_for):
    repo.add_task()
    repo.add_task("T-DONE", status="closed/done")
    api = api_for(repo.root)
    cases = [
        ("T-TEST", task_text("T-OTHR"), 422),
        ("T-TEST", "no front matter", 422),
        ("T-TEST", task_text(extra="title: a: b\n"), 422),
        ("T-TEST", task_text(goal="x" * 1_000_001), 422),
        ("T-TEST", task_text(), 409),
        ("T-DONE", task_text("T-DONE"), 409),
    ]
    for task_id, text, status in cases:
        api.post("proposals", {"task": task_id, "base_blob": api.get(f"tasks/{task_id}")["blob"], "text": text}, status)
    api.post("proposals", {"task": "../../src/cart.py", "base_blob": "x", "text": "x"}, 404)
    assert api.ids("proposals") == []
