"""Pages and routes in a Backlog.md project's own words."""

import json
import re

import pytest

from app.cli import next_up
from app.cli.demo.builder import build_demo
from app.eligibility.filters import TaskFilter
from app.formats.backlog_md.markers import without_markers
from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.machine import taskmend

SDLC_WORDS = re.compile(
    r"open/ready|closed/|planning/|last_reviewed|tasks_dir|\b(?:impact|complexity|autonomy|tags?|leased?|follow-ups)\b",
    re.IGNORECASE,
)


def words_of(page):
    """What a person reads or a screen reader says."""
    labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', page)
    return " ".join([*re.sub(r"<[^>]*>", " ", page).split(), *labels])


def test_no_page_of_the_demo_speaks_of_what_the_format_lacks(tmp_path, api_for):
    api = api_for(build_demo(tmp_path, "backlog.md"))
    queued = [task["path"].rpartition("/")[2].removesuffix(".md") for task in api.get("triage")["items"]]
    pages = ["triage", "tasks", "board", "next", "search", "backlog", "capture", "insights", "activity", "review"]
    pages += ["finished", "next/parked"]
    pages += [f"{page}/{name}" for name in queued for page in ("triage", "tasks")]
    assert {page: found for page in pages if (found := SDLC_WORDS.findall(words_of(api.page(page))))} == {}


def test_the_demo_has_every_class_of_fault_stuck_tasks_and_drafts(tmp_path, api_for):
    api = api_for(build_demo(tmp_path, "backlog.md"))
    tasks = [api.get(f"tasks/{task['path'].rpartition('/')[2]}") for task in api.get("tasks")["items"]]
    found = {finding["class"] for task in tasks for finding in task["findings"]}
    assert found == {rule.name for rule in api.project.format.rules}
    assert (set(api.ids("stuck")), len(api.ids("backlog"))) == ({f"TASK-{n}" for n in (15, 16, 17, 20, 21)}, 3)


@pytest.mark.parametrize("name", ["backlog.md", "sdlc"])
def test_the_demo_shows_each_cause_that_a_status_hides(tmp_path, capsys, name):
    next_up.explain(build_demo(tmp_path, name), [], TaskFilter(), "json")
    shown = {cause for task in json.loads(capsys.readouterr().out)["items"] for cause in task["causes"]}
    assert shown >= {"landed", "elsewhere", "parent", "copy", "parked", "empty"}


@pytest.mark.usefixtures("_both_engines")
def test_the_board_has_the_projects_columns_and_lists_count_by_number(backlog_repo, api_for):
    statuses = {2: "To Do", 10: "to do", "2.1": "To Do", 3: "Review", 4: "Wontfix", 5: "Someday"}
    files = {task_path(number): task_text(number, status=status) for number, status in statuses.items()}
    config = CONFIG.replace('"In Progress", "Done"', '"Review", "Done", "Wontfix"')
    backlog_repo.commit({**files, task_path(6, "completed"): task_text(6), "backlog/config.yml": config})
    api = api_for(backlog_repo.root)
    assert [(name, [task["id"] for task in column["items"]]) for name, column in api.get("board").items()] == [
        ("To Do", ["TASK-2", "TASK-2.1", "TASK-10"]),
        ("Review", ["TASK-3"]),
        ("Done", ["TASK-6"]),
        ("Wontfix", ["TASK-4"]),
        ("Other statuses", ["TASK-5"]),
    ]
    first = api.get("tasks", column="To Do", limit=2)
    assert api.ids("tasks", column="To Do", cursor=first["next"]) == ["TASK-10"]


def test_a_tasks_page_links_its_family_and_hides_the_markers(backlog_repo, api_for):
    backlog_repo.add_task(1, description="See task-01.1, TASK-9, [task-1.1](https://example.com) and `task-1.1`.")
    backlog_repo.add_task("1.1", extra="parent_task_id: task-1\n")
    api = api_for(backlog_repo.root)
    page, subtask = api.page("tasks/TASK-1"), api.get("tasks/task-1.1")
    assert '<a href="/p/shop/tasks/task-1.1%20-%20Round-totals">task-01.1</a>, <span class="unlinked">TASK-9<' in page
    assert (page.count(">task-1.1</a>"), "BEGIN" in page, "Subtasks" in page) == (0, False, True)
    assert (subtask["parent"], subtask["backlinks"]) == ("TASK-1", ["TASK-1"])
    assert api.ids("search", q="begin") == []
    assert api.get("search", q="cent")["items"][0]["snippet"].startswith("Description: Totals are out by a cent.")


def test_a_marker_in_code_is_an_example_and_stays():
    examples = "Write `<!-- AC:END -->`:\n```md\n<!-- AC:BEGIN -->\n```\n"
    assert without_markers(f"<!-- AC:BEGIN -->\r\n{examples}<!-- AC:END -->") == f"\r\n{examples}"


def test_priority_and_labels_are_set_and_filtered(backlog_repo, api_for):
    backlog_repo.commit({PATH: task_text(1), task_path(2): task_text(2)})
    api = api_for(backlog_repo.root)
    api.approve(api.post("tasks/TASK-2/changes", {"impact": "high", "tags": ["UI"]}))
    viewed = backlog_repo.viewed("TASK-2")
    assert (viewed["priority"], viewed["labels"]) == ("high", ["UI"])
    assert (api.ids("tasks", impact="high", tag="ui"), api.ids("next")) == (["TASK-2"], ["TASK-2", "TASK-1"])


def test_the_desk_says_where_tasks_go_and_how_to_switch_formats(backlog_repo, api_for):
    api = api_for(backlog_repo.root)
    assert "taskmend looks in backlog/tasks/ on main" in words_of(api.page("triage"))
    backlog_repo.commit({"docs/planning/tasks/README.md": "Tasks go here.\n"})
    api.sync()
    assert 'commit format = "backlog.md" in taskmend.toml' in words_of(api.page("triage"))
    backlog_repo.commit({"taskmend.toml": 'format = "backlog.md"\n'})
    api.sync()
    assert 'commit format = "sdlc" in taskmend.toml' in words_of(api.page("triage"))


def test_task_files_in_subfolders_are_one_warning(backlog_repo, api_for):
    hidden = {task_path(2, "tasks/v2"): task_text(2), task_path(3, "tasks/v2/later"): task_text(3)}
    backlog_repo.commit({PATH: task_text(), **hidden, "backlog/tasks/v2/notes.md": "Notes\n"})
    checked = taskmend("check", "--repo", backlog_repo.root)
    assert (checked.returncode, checked.stdout.count("2 task files are in subfolders")) == (0, 1)
    assert api_for(backlog_repo.root).page("triage").count("2 task files are in subfolders") == 1


def test_a_broken_config_is_one_message_until_it_is_mended(backlog_repo, api_for):
    backlog_repo.add_task()
    api = api_for(backlog_repo.root)
    backlog_repo.commit({"backlog/config.yml": 'project_name: "Shop"\nstatuses: [To Do, Done\n'})
    assert "backlog/config.yml, line 2" in api.post("sync", expect=422)["detail"]
    for page in ("triage", "tasks", "board", "backlog", "capture", "insights"):
        shown = api.client.get(f"/p/{api.slug}/{page}", headers={"Accept": "text/html"}).text
        assert words_of(shown).count("backlog/config.yml, line 2: statuses must be a list") == 1, page
    backlog_repo.commit({"backlog/config.yml": CONFIG})
    api.sync()
    assert api.ids("next") == ["TASK-1"]


def test_the_editor_keeps_the_markers_that_the_tool_needs(backlog_repo, api_for):
    backlog_repo.add_task()
    api = api_for(backlog_repo.root)
    assert "&lt;!-- AC:BEGIN --&gt;" in api.page("edit/TASK-1")
    form = {"base": backlog_repo.git("rev-parse", f"HEAD:{PATH}"), "text": task_text(description="Out by two cents.")}
    page = api.request("POST", f"/p/{api.slug}/edit/TASK-1", data=form).text
    api.approve({"id": re.search(r'data-proposal="(\w+)"', page)[1]})
    assert backlog_repo.viewed()["description"] == "Out by two cents."
