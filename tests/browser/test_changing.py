"""A task's life with the browser alone, on the real Backlog.md repository."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.delivery import SETTINGS, Team
from tests.support.pages import approve, follow, leaving, settled


@pytest.mark.parametrize("way", ["direct commits", "pull request"])
def test_starting_rescoping_finishing_merging_and_tidying(real_backlog_repo, server_for, open_page, tmp_path, way):
    repo = served = real_backlog_repo()
    if way == "pull request":
        Team(repo, None).push_to_main({"taskmend.toml": SETTINGS})
        repo.git("clone", "-q", repo.root.parent / "origin.git", tmp_path / "served")
        served = type(repo)(tmp_path / "served", init=False)
        served.git("config", "user.name", "Operator")
        served.git("config", "user.email", "operator@example.com")
    start, server = repo.head, server_for("serve", "--repo", served.root)
    home = server.home.removesuffix("/triage")
    page = open_page(f"{home}/board?q=Spec+Quality+Metrics")
    page.set_default_timeout(120_000)

    def visit(path):
        page.goto(f"{home}/{path}")
        settled(page)

    def decide(shows):
        approve(page, shows)
        expect(page.locator(".notice.good")).to_contain_text("Submitted" if way == "pull request" else "Committed")

    card = page.locator("[data-task^=task-084]")
    card.wait_for()
    with leaving(page):
        card.drag_to(page.get_by_role("region", name="In Progress"))
    decide("set status In Progress for task-084")
    expect(page).to_have_url(re.compile(r"/board\?q=Spec"))

    visit("tasks/task-084")
    page.get_by_role("button", name="Remove feature").click()
    page.get_by_label("Labels").press_sequentially("scoring,")
    page.get_by_label("Depends on").press_sequentially("macOS CI Matrix\n")
    page.get_by_label("Priority").select_option("not set")
    page.get_by_text("Change the title, description or criteria").click()
    page.get_by_label("Title").fill("Score a spec")
    page.get_by_label("Description").fill("Give a spec a score from 0 to 100.")
    page.get_by_label("Criteria, one a line").fill("It prints a score\nIntegrate with pre-implementation gates")
    expect(page.locator(".actions")).to_contain_text("tell whoever is at work on it")
    decide("set title, description, criteria, no priority, labels, dependencies for")

    page.get_by_label("It prints a score").check()
    page.get_by_label("Summary").fill("The command prints a score.")
    page.get_by_label("Status").select_option("Done")
    decide("as Done, and set ticks, summary")

    visit("tasks/task-517")
    page.get_by_label("Status").select_option("Close as duplicate")
    page.get_by_label("Duplicate of").press_sequentially("task-515\n")
    expect(page.locator(".actions")).to_contain_text("will depend on task-515 instead")
    decide("as a duplicate of task-515")

    visit("board")
    follow(page, "Tidy up old finished tasks")
    decide("to completed/")

    if way == "pull request":
        assert repo.git("ls-remote", "origin", "main").startswith(start)
        Team(repo, server).merge()
    task = repo.viewed("task-084")
    assert [task[key] for key in ("title", "status", "priority", "dependencies", "description", "finalSummary")] == [
        *("Score a spec", "Done", None, ["task-168"]),
        *("Give a spec a score from 0 to 100.", "The command prints a score."),
    ]
    assert task["labels"] == ["flowspec-cli", "quality", "workflow:Specified", "scoring"]
    assert [each["checked"] for each in task["acceptanceCriteria"]] == [True, True]
    assert repo.viewed("task-518")["dependencies"] == ["task-515"]
    listed = repo.listed()
    assert "TASK-517" not in listed
    assert [name for name, each in listed.items() if each["status"] == "Done"] == ["TASK-084"]


def test_a_card_moves_by_keyboard_and_selected_tasks_change_together(backlog_repo, server_for, open_page):
    for number in (1, 2, 3):
        backlog_repo.add_task(number)
    server = server_for("serve", "--repo", backlog_repo.root)
    page = open_page(server.home.removesuffix("/triage") + "/board")
    page.keyboard.press("j")
    page.keyboard.down("Shift")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    with leaving(page):
        page.keyboard.up("Shift")
    approve(page, "as Done")

    follow(page, "List")
    page.get_by_label("Select all on this page").check()
    page.get_by_label("Select TASK-1").uncheck()
    with leaving(page):
        page.get_by_role("button", name="Change the selected tasks").click()
    page.get_by_label("Add labels").press_sequentially("'Q1, 2027'\n")
    approve(page, "set labels")
    expect(page.get_by_role("heading", level=1)).to_have_text("2 of 2 approved")
    tasks = server.get("tasks")["items"]
    assert [(each["status"], each["tags"]) for each in tasks] == [("Done", []), *[("To Do", ["Q1, 2027"])] * 2]


def test_a_task_is_finished_without_javascript(backlog_repo, server_for, open_page):
    backlog_repo.add_task()
    server = server_for("serve", "--repo", backlog_repo.root)
    page = open_page(server.home.removesuffix("/triage") + "/tasks/TASK-1", java_script_enabled=False)
    page.get_by_label("Status").select_option("Done")
    page.get_by_label("Totals are rounded once").check()
    page.get_by_label("Labels").fill("a, b")
    page.get_by_label("Labels").press("Enter")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator(".notice.good")).to_contain_text("Committed")
    task = server.get("tasks/TASK-1")
    assert (task["status"], task["ticked"], task["tags"]) == ("Done", [1], ["a", "b"])
