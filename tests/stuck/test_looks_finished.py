"""Landed work, leftover copies and finished parents: listed together, and settled in one batch."""

import re

import pytest

from tests.support import repos
from tests.support.backlog_md import task_path, task_text

COPY, ORIGINAL = task_path(3), task_path(3, "completed")


@pytest.fixture
def shop(backlog_repo):
    """1 has landed and 4 waits on it, the subtask of 2 is done, and 3 is a leftover copy."""
    texts = {number: task_text(number) for number in (1, 2, 3)}
    texts |= {"2.1": task_text("2.1", status="Done"), 4: task_text(4, dependencies="[TASK-1]")}
    files = {task_path(number): text for number, text in texts.items()}
    backlog_repo.commit({**files, ORIGINAL: task_text(3, status="Done")}, "Write tasks")
    backlog_repo.commit({"src/cart.py": "rounded\n"}, "Round once (TASK-1)")
    return backlog_repo


def reasons(api):
    return {each["id"]: each["reason"] for each in api.get("stuck")["items"]}


def previewed(page):
    return re.findall(r'data-proposal="(\w+)"', page)


def submit(api, path, **fields):
    home = f"/p/{api.slug}"
    answer = api.request("POST", f"{home}/{path}", 303, data={"next": f"{home}/finished", "back": home, **fields})
    return api.request("GET", answer.headers["location"]).text


def test_they_are_settled_in_one_batch_which_one_undo_takes_back(shop, api_for):
    api, before = api_for(shop.root), shop.git("rev-parse", "HEAD^{tree}")
    assert reasons(api) == {"TASK-1": "merged-not-closed", "TASK-2": "subtasks-done", "TASK-3": "leftover-copy"}
    assert "Settling <strong>3 that look finished</strong> frees one" in " ".join(api.page("triage").split())
    page = api.page("finished")
    assert all(words in page for words in ("Totals are rounded once", "src/cart.py", "TASK-2.1", ORIGINAL))
    assert previewed(page) == []
    ids = previewed(api.page("finished", all=1))
    assert "3 of 3 approved" in submit(api, "approve", id=ids)
    assert (reasons(api), api.ids("next"), (shop.root / COPY).exists()) == ({}, ["TASK-4"], False)
    submit(api, "approve", id=previewed(api.page("undo", id=ids[-1], together=1)))
    assert shop.git("rev-parse", "HEAD^{tree}") == before


def test_the_finished_file_may_be_the_one_that_goes(shop, api_for):
    api = api_for(shop.root)
    submit(api, "approve", id=previewed(api.page("finished", **{f"do.{COPY}": "remove-finished"})))
    assert not (shop.root / ORIGINAL).exists()
    assert api.ids("next") == ["TASK-3"]


def test_a_copy_is_reached_by_the_name_and_the_id_that_it_shares(shop, api_for):
    api = api_for(shop.root)
    assert "Remove the leftover copy" in api.page("triage/task-3 - Round-totals")
    api.approve(api.post("stuck/TASK-3/recoveries", {"remedy": "remove"}))
    assert ((shop.root / COPY).exists(), (shop.root / ORIGINAL).exists()) == (False, True)


def test_finished_subtasks_are_overruled_until_there_is_another(shop, api_for):
    api = api_for(shop.root)
    assert "Overruled." not in submit(api, "tasks/TASK-2/overrule", seen="TASK-2.7")
    assert "Overruled." in submit(api, "tasks/TASK-2/overrule", seen="TASK-2.1")
    assert (api.ids("next"), "TASK-2" in reasons(api)) == (["TASK-2"], False)
    submit(api, "tasks/TASK-2/restore")
    assert api.ids("next") == []
    submit(api, "tasks/TASK-2/overrule", seen="TASK-2.1")
    shop.add_task("2.2", status="Done")
    api.sync()
    assert (api.ids("next"), reasons(api)["TASK-2"]) == ([], "subtasks-done")


def test_an_sdlc_parent_and_copy(repo, api_for):
    done = "completion_note: Done.\n"
    repo.add_task("T-0001")
    repo.add_task("T-0002", status="closed/done", extra=f"parent_key: '[[T-0001]]'\n{done}")
    repo.commit({f"{repos.TASKS}/T-0002-older-name.md": repos.task_text("T-0002")})
    api = api_for(repo.root)
    assert reasons(api) == {"T-0001": "subtasks-done", "T-0002": "leftover-copy"}
    submit(api, "approve", id=previewed(api.page("finished", all=1)))
    assert reasons(api) == {}
    assert b"Its subtasks are finished: T-0002." in repo.committed(repos.path_of("T-0001"))


@pytest.mark.usefixtures("_both_engines")
def test_next_up_counts_each_open_task_once_and_each_part_opens_its_tasks(shop, api_for):
    shop.add_task(5)
    shop.add_task(6)
    shop.git("switch", "-q", "-c", "task-6")
    tip = shop.commit({"src/tax.py": "half\n"}, "Begin")
    shop.git("switch", "-q", "main")
    api = api_for(shop.root)
    page = api.page("next")
    parts = dict(re.findall(r'href="[^"]*/next/?([\w-]*)"[^>]*>[^<]*<strong>(\d+)<', page))
    assert parts == dict.fromkeys(("", "landed", "parent", "copy", "waits", "elsewhere"), "1")
    assert all(words in page for words in ("1 of 6 open tasks can start.", "[stages]", "agents.skip", "on-hold"))
    assert all(words in api.page("next/waits") for words in ("It waits on TASK-1.", "drop the dependency"))
    seen = re.search(r'name="seen" value="([^"]+)"', api.page("next/elsewhere"))[1]
    submit(api, "tasks/TASK-6/overrule", seen=seen)
    (work,) = api.post("claims", {"agent": "ada", "task": "TASK-6"})["earlier_work"]
    assert (work["branch"], work["commit"]) == ("task-6", tip)
    api.request("GET", f"/p/{api.slug}/next/nonsense", 404)


def test_a_claim_names_the_parent_the_subtasks_and_earlier_commits(shop, api_for):
    shop.commit({task_path("5.1"): task_text("5.1"), task_path(5): task_text(5, title="Money")}, "Plan TASK-5.1")
    earlier = shop.commit({"src/tax.py": "ready\n"}, "Make room for TASK-5.1 in the tax code")
    api = api_for(shop.root)
    claimed = api.post("claims", {"agent": "ada", "task": "TASK-5.1"})
    assert claimed["parent"] == {"id": "TASK-5", "title": "Money", "status": "To Do", "path": task_path(5)}
    assert [each["commit"] for each in claimed["earlier_work"]] == [earlier]
    assert api.get("tasks/TASK-5.1")["earlier_work"] == claimed["earlier_work"]
    api.post("tasks/TASK-2/dismissals")
    assert [each["id"] for each in api.post("claims", {"agent": "bob", "task": "TASK-2"})["subtasks"]] == ["TASK-2.1"]
