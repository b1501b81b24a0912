"""Pages show the changes that wait in a pull request."""

import re

import pytest

from tests.support.delivery import SETTINGS, Team

TASK = "---\nid: TASK-1\ntitle: Log\nstatus: To Do\nlabels: []\npriority: low\n---\n\nLog each call in `src/cart.py`.\n"
DRAFT = "---\nid: DRAFT-1\ntitle: Gift cards\nstatus: Draft\n---\n\nSell them.\n"


@pytest.fixture
def shop(backlog_repo, tmp_path, api_for):
    files = {"backlog/tasks/task-1 - Log.md": TASK, "backlog/drafts/draft-1 - Gift-cards.md": DRAFT}
    backlog_repo.commit({"taskmend.toml": SETTINGS, **files})
    return Team(backlog_repo, api_for(backlog_repo.add_remote().clone(tmp_path / "served").root))


def change(shop, **fields):
    return shop.api.approve(shop.api.post("tasks/TASK-1/changes", fields))


def test_the_form_shows_a_waiting_priority_and_can_set_it_back(shop):
    raised = change(shop, impact="high")
    assert 'name="was.impact" value="high"' in shop.api.page("tasks/TASK-1")
    preview = shop.api.page("tasks/TASK-1", **{"impact": "low", "was.impact": "high"})
    lowered = shop.api.approve({"id": re.search(r'data-proposal="(\w+)"', preview)[1]})
    assert "-priority: high\n+priority: low\n" in lowered["diff"]
    assert shop.states(raised, lowered) == ["submitted", "submitted"]


def test_a_promoted_draft_is_no_longer_to_triage(shop):
    promoted = shop.api.approve(shop.api.post("backlog/DRAFT-1/decisions", {"decision": "promote"}))
    assert "0 drafts to triage" in shop.api.page("backlog")
    page = shop.api.page("backlog/DRAFT-1")
    assert "Waiting for its merge" in page
    assert 'id="decide"' not in page
    shop.api.post(f"proposals/{promoted['id']}/withdraw")
    assert "1 draft to triage" in shop.api.page("backlog")


def test_withdrawing_says_first_which_later_changes_go_too(shop):
    first = change(shop, impact="high")
    assert "also takes out" not in shop.api.page("tasks/TASK-1")
    second = change(shop, tags=["cart"])
    for path in ("tasks/TASK-1", "submitted"):
        page = shop.api.page(path)
        assert re.findall(r"also takes out 1 later change built on it:\s*<a href=\"[^\"]*id=(\w+)", page) == [
            second["id"]
        ]
        assert re.findall("<button>(Withdraw.*?)</button>", page) == ["Withdraw all 2", "Withdraw"]
    shop.api.post(f"proposals/{first['id']}/withdraw")
    assert "submitted" not in shop.states(first, second)
