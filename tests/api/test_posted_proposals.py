"""An agent's proposal never leaves the queue unseen."""

import re
from html import unescape

import pytest

from tests.support.repos import PATH, task_text

PROPOSED = task_text(goal="Totals are out by two cents.")


@pytest.fixture
def api(repo, api_for):
    repo.add_task()
    return api_for(repo.root)


def post(api, text=PROPOSED):
    base = api.get("tasks/T-TEST")["blob"]
    return api.post("proposals", {"task": "T-TEST", "base_blob": base, "text": text, "author": "bot", "reason": "Why"})


def now(api, proposal_id):
    return api.get(f"proposals/{proposal_id}")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_it_is_merged_onto_a_change_to_other_lines(repo, api, ending):
    repo.commit({PATH: task_text().replace("\n", ending)})
    api.sync()
    old = post(api, PROPOSED.replace("\n", ending))
    repo.commit({PATH: task_text(title="Round it").replace("\n", ending)})
    api.approve(old, expect=409)
    new = now(api, now(api, old["id"])["replaced_by"])
    assert (new["state"], new["author"], new["reason"], api.get("")["proposed"]) == ("pending", "bot", "Why", 1)
    api.approve(new)
    assert repo.committed().decode() == PROPOSED.replace("Round totals once", "Round it").replace("\n", ending)


def test_a_clash_is_listed_as_out_of_date_until_it_is_rejected(repo, api):
    old = post(api)
    repo.commit({PATH: task_text(goal="Totals are out by a pound.")})
    api.sync()
    assert (now(api, old["id"])["replaced_by"], api.get("")["proposed"]) == (None, 0)
    assert f"/proposed/{old['id']}" in api.page("").partition("<h2>Out of date")[2]
    page = api.page(f"proposed/{old['id']}")
    assert (f"/proposals/{old['id']}/reject" in page, "fresh fix" in page) == (True, False)
    editor = api.page("edit/T-TEST", draft=old["id"])
    assert "your draft\nTotals are out by two cents.\n=======\nTotals are out by a pound." in editor
    api.post(f"proposals/{old['id']}/reject")
    assert "<h2>Out of date" not in api.page("")


@pytest.mark.parametrize("change", ["rename", "delete", "close", "damage"])
def test_it_stays_in_sight_whatever_becomes_of_its_file(repo, api, change):
    old = post(api)
    {
        "rename": lambda: repo.move(PATH, PATH.replace("round", "fix")),
        "delete": lambda: repo.delete(PATH),
        "close": lambda: repo.add_task(status="closed/done"),
        "damage": lambda: repo.commit({PATH: b"\xff"}),
    }[change]()
    api.sync()
    shown = now(api, old["id"])["replaced_by"] or old["id"]
    assert f"/proposed/{shown}" in api.page("")
    assert f"/proposals/{shown}/reject" in api.page(f"proposed/{shown}")


def test_a_rejected_one_can_be_reconsidered_after_its_file_has_changed(repo, api):
    old = post(api)
    api.post(f"proposals/{old['id']}/reject")
    repo.commit({PATH: task_text(title="Round it")})
    api.sync()
    assert f"/proposals/{old['id']}/reconsider" in api.page("activity")
    assert now(api, api.post(f"proposals/{old['id']}/reconsider")["replaced_by"])["state"] == "pending"


def test_an_edit_keeps_the_author_and_reason_and_takes_its_place(repo, api):
    old = post(api)
    form = {"base": api.get("tasks/T-TEST")["blob"], "text": PROPOSED.replace("once.", "twice."), "origin": old["id"]}
    page = api.request("POST", f"/p/{api.slug}/edit/T-TEST", data=form).text
    done = api.approve({"id": re.search(r'data-proposal="(\w+)"', page)[1]})
    api.sync()
    assert all(words in repo.git("log", "-1") for words in ("Taskmend-Proposed-By: bot", "- Why"))
    assert (now(api, old["id"])["replaced_by"], api.get("")["proposed"]) == (done["id"], 0)
    assert "<h2>Out of date" not in api.page("")


def test_a_long_list_has_its_true_count_and_a_pager(api):
    posted = [post(api, task_text(goal=f"Out by {cents} cents."))["id"] for cents in range(54)]
    first = api.page("")
    assert 'Proposed <span class="count">54</span>' in first
    second = api.request("GET", unescape(re.search(r'href="([^"]+)">More proposals', first)[1])).text
    assert set(re.findall(r"/proposed/(\w+)", second)) == set(posted[50:])


def test_an_undo_leads_back_to_where_it_began(api):
    done, activity = api.approve(post(api)), f"/p/{api.slug}/activity"
    link = unescape(re.search(r'href="([^"]+)">Undo</a>', api.page("activity"))[1])
    assert f'name="next" value="{activity}"' in api.request("GET", link).text
    assert f'name="next" value="/p/{api.slug}/triage"' in api.page("undo", id=done["id"], next="//elsewhere.example")
