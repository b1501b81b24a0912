"""An operator's day in a Backlog.md project, with the real tool as the judge."""

from playwright.sync_api import expect

from tests.support.pages import approve, follow, press


def test_mending_the_real_project_after_a_package_has_moved(real_backlog_repo, server_for, open_page):
    repo = real_backlog_repo("534f736856")
    server = server_for("serve", "--repo", repo.root)
    before, blocked = repo.listed(), repo.listed().keys() - repo.listed("--ready").keys()
    assert "TASK-293" in blocked

    page = open_page(f"{server.home}/triage/task-310.01")
    approve(page, "src/flowspec_cli/__init__.py")
    follow(page, "task-293")
    approve(page, "auto-fix broken-link")
    follow(page, "task-222")
    follow(page, "Close it")
    approve(page, "status: Done")

    after = repo.listed()
    assert after.keys() == before.keys()
    assert {key for key in after if after[key]["status"] != before[key]["status"]} == {"TASK-222"}
    assert after["TASK-293"]["isReady"]
    assert "src/specify_cli/" not in repo.viewed("TASK-310.01")["description"]
    assert {name.upper() for name in server.ids("next", limit=1000)} <= repo.listed("--ready").keys()


def test_drafts_forms_and_a_shared_id_in_the_demo(server_for, open_page):
    server = server_for("demo", "--format", "backlog.md")
    page = open_page(f"{server.home}/backlog")
    expect(page.get_by_role("link", name="Follow-ups")).to_have_count(0)
    approve(page, "promote DRAFT-1 to TASK-25")
    press(page, "r")
    approve(page, "archive DRAFT-2")
    expect(page.locator("h1")).to_have_text("1 draft to triage.")
    press(page, "u")
    approve(page, "undo archive DRAFT-2")
    expect(page.locator("h1")).to_have_text("2 drafts to triage.")

    follow(page, "Triage")
    follow(page, "Bill in Swiss francs")
    follow(page, "Mend the clash")
    approve(page, "the free id TASK-26")
    assert [each["id"] for each in server.get("tasks/TASK-19")["dependencies"]] == ["TASK-26"]

    follow(page, "Tasks")
    follow(page, "Recurring invoices")
    assert page.get_by_label("Priority").bounding_box()["width"] > 100
    page.get_by_label("Priority").select_option("high")
    approve(page, "priority: high")
