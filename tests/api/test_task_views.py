"""What cards say, the filters that the views share, and the dependency graph."""

import re

import pytest

from app.tasks import graph
from tests.support import repos
from tests.support.backlog_md import task_path, task_text


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def cards_in(page):
    cards = map(text_of, re.findall(r'<(?:a class="card"|div class="named").*?</a>', page, re.DOTALL))
    return {card.split()[0]: card for card in cards}


def nodes_in(page):
    return {task_id: colour for colour, task_id in re.findall(r'"node is-(\S+).*?"id">(.*?)<', page, re.DOTALL)}


@pytest.fixture
def plan(backlog_repo):
    tasks = {
        1: {"status": "Done"},
        2: {"dependencies": "[task-1]", "criteria": "- [x] #1 Rounded\n- [ ] #2 Shown", "extra": "milestone: m-1\n"},
        3: {"dependencies": "[task-2]"},
        4: {"dependencies": "[task-3, task-2]", "extra": "parent_task_id: task-6\n"},
        5: {"status": "Done", "extra": "parent_task_id: task-6\n"},
        6: {},
        "084": {"title": "Alone"},
        840: {"title": "Port 84 is busy, like 84 others"},
    }
    files = {task_path(number): task_text(number, **parts) for number, parts in tasks.items()}
    files[task_path(2)] = files[task_path(2)].replace("assignee: []", "assignee: ['@zoë']")
    files[task_path(3)] = files[task_path(3)].replace("labels: []", "labels: [billing]")
    backlog_repo.commit(files | {"backlog/milestones/m-1 - first.md": "---\nid: m-1\ntitle: First release\n---\n"})
    return backlog_repo


def test_a_card_shows_its_people_its_progress_and_why_it_cannot_start(plan, api_for):
    api = api_for(plan.root)
    cards = cards_in(api.page("board"))
    assert cards["TASK-2"].endswith("First release Can start 1/2 zoë")
    assert "Waits on TASK-3 +1" in cards["TASK-4"]
    assert cards["TASK-6"].endswith("Groups subtasks 0/1 1/2")
    api.post("claims", {"agent": "ada", "task": "2"})
    assert cards_in(api.page("board"))["TASK-2"].endswith("release An agent has it 1/2 zoë")


def test_a_tasks_page_says_why_it_cannot_start_and_leads_on(plan, api_for):
    plan.commit({"src/alone.py": "done = True\n"}, "TASK-084 - Alone")
    api = api_for(plan.root)
    assert "Can start" in api.page("tasks/TASK-2")
    page = api.page("tasks/TASK-084")
    assert all(words in page for words in ("Work has landed", "src/alone.py", "finished#TASK-084"))


def test_every_view_takes_the_same_filters(plan, api_for):
    api = api_for(plan.root)
    for view in ("tasks", "board", "next"):
        for filters in ({"assignee": "Zoë"}, {"milestone": "First release"}, {"q": "task-002"}):
            assert list(cards_in(api.page(view, **filters))) == ["TASK-2"], (view, filters)
    assert list(cards_in(api.page("tasks", parent="6"))) == ["TASK-4", "TASK-5"]
    assert "No task that matches can start" in api.page("next", label="billing")


@pytest.mark.usefixtures("_both_engines")
def test_search_finds_a_number_an_id_a_label_and_an_assignee(plan, api_for):
    api = api_for(plan.root)
    for route in ("search", "tasks"):
        for query in ("84", "#84", "0084", "task-84", "TASK-084"):
            assert api.ids(route, q=query)[0] == "TASK-084", query
        assert api.ids(route, q="84") == ["TASK-084", "TASK-840"]
        assert api.ids(route, q="billing totals") == ["TASK-3"]
        assert api.ids(route, q="@zoe") == ["TASK-2"]


@pytest.mark.usefixtures("_both_engines")
def test_the_finished_column_opens_on_the_latest(plan, api_for):
    plan.add_task(3, status="Done")
    api = api_for(plan.root)
    assert list(cards_in(api.page("board")))[-3:] == ["TASK-3", "TASK-1", "TASK-5"]
    first = api.get("tasks", sort="latest", limit=1)
    assert api.ids("tasks", sort="latest", limit=1, cursor=first["next"]) == ["TASK-1"]


def test_the_graph_colours_what_can_start_and_names_the_longest_chain(plan, api_for):
    api = api_for(plan.root)
    page = api.page("graph")
    assert nodes_in(page) == {"TASK-2": "startable", "TASK-3": "waits", "TASK-4": "waits", "TASK-6": "waits"}
    assert "3 tasks : TASK-2 → TASK-3 → TASK-4" in text_of(page)
    assert nodes_in(api.page("graph", milestone="m-1")) == {"TASK-1": "finished", "TASK-2": "startable"}
    assert nodes_in(api.page("graph", parent="6")).keys() == {f"TASK-{n}" for n in range(2, 7)}
    assert list(nodes_in(api.page("graph", task="3"))) == ["TASK-2", "TASK-3", "TASK-4"]


def test_a_cycle_is_drawn_and_too_much_is_refused(repo, api_for, monkeypatch):
    needs = {"T-AAAA": "T-BBBB", "T-BBBB": "T-AAAA", "T-CCCC": "T-BBBB"}
    repo.commit({repos.path_of(a): repos.task_text(a, extra=f"depends_on: ['[[{b}]]']\n") for a, b in needs.items()})
    api = api_for(repo.root)
    page = api.page("graph")
    assert nodes_in(page).keys() == needs.keys()
    assert "2 tasks : T-BBBB → T-CCCC" in text_of(page)
    monkeypatch.setattr(graph, "MOST_TASKS", 2)
    assert "The limit is 2 tasks" in api.page("graph")
