"""Changing an sdlc task, and the forms that change tasks, as a browser without JavaScript sends them."""

import re
from html import unescape

import pytest

from tests.support import backlog_md
from tests.support.mcp import over_http
from tests.support.repos import PATH, ago, path_of, task_text


def change(api, task="T-TEST", **wanted):
    return api.approve(api.post(f"tasks/{task}/changes", wanted))


def approve_all(api, page):
    for proposal_id in re.findall(r'data-proposal="(\w+)"', page):
        api.approve({"id": proposal_id})


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_sdlc_task_is_rescoped_in_its_own_words(repo, api_for, newline):
    before = task_text(criteria="- [X] AC-1: One\n  wrapped.\n- [ ] AC-2: Two.", extra="title: Round totals once\n")
    repo.commit({PATH: before.replace("\n", newline), path_of("T-ELSE"): task_text("T-ELSE")})
    api = api_for(repo.root)
    texts = {"title": "Sums", "description": "New.\n\n### Why", "criteria": ["Three.", "One wrapped."]}
    change(api, **texts, dependencies=["T-ELSE"], status="in-progress", tick=[1])
    after = task_text(
        title="Sums",
        status="in-progress",
        goal="New.\n\n### Why",
        criteria="- [x] AC-3: Three.\n- [X] AC-1: One\n  wrapped.",
        extra="title: Sums\ndepends_on:\n- '[[T-ELSE-work]]'\n",
    )
    assert repo.committed().decode() == after.replace("\n", newline)
    for wanted, said in (({"assignees": ["a"]}, "no assignees"), ({"description": "## Today"}, "run into the rest")):
        assert said in str(api.post("tasks/T-TEST/changes", wanted, 422))


def test_an_sdlc_duplicate_hands_its_waiters_on_and_can_be_reopened(repo, api_for):
    waiter = task_text("T-WAIT", extra="depends_on: ['[[T-TEST]]']\n")
    repo.commit({PATH: task_text(), path_of("T-ELSE"): task_text("T-ELSE"), path_of("T-WAIT"): waiter})
    api = api_for(repo.root)
    outcome = change(api, duplicate_of="T-ELSE")["outcome"]
    assert outcome == "T-TEST becomes `closed/superseded`. T-WAIT will depend on T-ELSE instead."
    assert b"completion_note: Duplicate of [[T-ELSE-work]]." in repo.committed()
    assert repo.committed(path_of("T-WAIT")).decode() == waiter.replace("T-TEST", "T-ELSE-work")
    change(api, status="open/ready")
    assert b"completion_note" not in repo.committed()
    assert "That releases T-WAIT" in change(api, "T-ELSE", close_as="dropped", note="No need.")["outcome"]


def test_only_a_live_lease_refuses_and_the_page_says_so(repo, api_for):
    repo.commit({PATH: task_text(), path_of("T-PAST"): task_text("T-PAST", status="in-progress")})
    repo.lease("T-TEST", expires=ago(hours=-1))
    repo.lease("T-PAST", expires=ago(hours=1))
    api = api_for(repo.root)
    assert "live lease" in str(api.post("tasks/T-TEST/changes", {"impact": "high"}, 409))
    assert "It can be changed once the lease ends" in api.page("tasks/T-TEST")
    assert change(api, "T-PAST", impact="high")["state"] == "committed"
    api.post("cleanups", {"days": 1}, 404)


def test_an_agent_finishes_a_task_with_one_proposal(backlog_repo, api_for):
    backlog_repo.add_task(status="In Progress", extra="priority: high\n")
    api = api_for(backlog_repo.root)
    with over_http(api) as agent:
        api.approve(agent.call("propose_change", task="TASK-1", status="Done", tick=[1], summary="7", impact="none"))
    task = api.get("tasks/TASK-1")
    assert (task["status"], task["ticked"], task["impact"]) == ("Done", [1], "")
    assert "BEGIN -->\n7\n<!--" in task["text"]


def test_the_form_takes_titles_and_a_tick_follows_its_criterion(backlog_repo, api_for):
    backlog_repo.add_task(criteria="- [ ] #1 One\n- [x] #2 Two")
    backlog_repo.add_task(2, title="Make invoices")
    api = api_for(backlog_repo.root)
    one, two = re.findall(r'type="checkbox" name="(tick-\w+)"', api.page("tasks/TASK-1"))
    form = {one: "on", f"was.{one}": "", f"was.{two}": "on", "criteria": "Two\r\nNew\r\nOne"}
    form |= {"dependencies": "make invoices", "title": "Mine", "was.title": "An older title"}
    page = api.request("POST", f"/p/{api.slug}/tasks/TASK-1", data=form).text
    assert "Someone has changed the title since you began" in page
    (proposal_id,) = re.findall(r'data-proposal="(\w+)"', page)
    assert f'data-proposal="{proposal_id}"' in api.page("tasks/TASK-1", draft=proposal_id)
    api.approve({"id": proposal_id})
    task = api.get("tasks/TASK-1")
    assert (task["criteria"], task["ticked"]) == (["Two", "New", "One"], [3])
    assert [each["id"] for each in task["dependencies"]] == ["TASK-2"]
    assert "at most 300" in api.page("tasks/TASK-1", title="long" * 100)


def test_selected_tasks_change_together_and_each_keeps_its_other_labels(backlog_repo, api_for):
    labelled = backlog_md.task_text(2).replace("labels: []", "labels: [old, own]")
    backlog_repo.commit({backlog_md.PATH: backlog_md.task_text(), backlog_md.task_path(2): labelled})
    api = api_for(backlog_repo.root)
    wanted = {"status": "In Progress", "impact": "low", "add_tags": "new", "remove_tags": "old", "milestone": "v2"}
    page = api.page("changes", task=["TASK-1", "TASK-2", "TASK-9"], **wanted)
    assert "There is no task TASK-9." in page
    results = unescape(re.search(r'data-results="(.*?)"', page)[1])
    approve_all(api, page)
    assert f'<a href="/p/{api.slug}/tasks">← List</a>' in api.request("GET", results).text
    tasks = [api.get(f"tasks/TASK-{number}") for number in (1, 2)]
    assert [task["tags"] for task in tasks] == [["new"], ["own", "new"]]
    assert all("milestone: v2" in task["text"] for task in tasks)
    assert {(task["status"], task["impact"]) for task in tasks} == {("In Progress", "low")}
