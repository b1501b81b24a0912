"""Filing and splitting tasks with the browser alone, on a real Backlog.md project and with the real tool as judge."""

from playwright.sync_api import expect

from tests.support.delivery import SETTINGS
from tests.support.pages import approve, follow

TITLE = "Add a hook test suite for Windows"
OUTLINE = "Run the hooks in CI\n  On a Windows runner.\n- A failing hook fails the build\nDocument the paths"


def pick(page, label, typed):
    page.get_by_label(label, exact=True).fill(typed)
    page.keyboard.press("Enter")


def file_and_split(page, home):
    follow(page, "New task")
    page.get_by_label("Title").fill(TITLE)
    expect(page.locator("#similar li").first).to_contain_text("Create hook test suite")
    expect(page.locator("#findings")).to_contain_text("a title and nothing else")
    page.get_by_label("Description").fill("The hooks are tested only on Linux.")
    page.get_by_label("Criteria").fill("The lint hook runs on Windows\nThe suite passes")
    page.get_by_label("Priority").select_option("high")
    pick(page, "Labels", "windows")
    pick(page, "Assignees", "@ada")
    pick(page, "Depends on", "Create hook test suite")
    expect(page.locator("#findings")).to_contain_text("None.")
    approve(page, "594")
    expect(page.get_by_role("status").first).to_contain_text("file task-606")

    page.goto(f"{home}/tasks/task-594")
    follow(page, "Split into subtasks")
    page.get_by_label("Subtasks").fill(OUTLINE)
    approve(page, "into 2 subtasks")


def assert_the_tool_shows_them(repo):
    filed = repo.viewed("TASK-606")
    names = ("title", "priority", "labels", "assignees")
    assert [filed[name] for name in names] == [TITLE, "high", ["windows"], ["@ada"]]
    assert [each.upper() for each in filed["dependencies"]] == ["TASK-594"]
    assert [each["text"] for each in filed["acceptanceCriteria"]] == [
        "The lint hook runs on Windows",
        "The suite passes",
    ]
    subtasks = repo.listed("--parent", "TASK-594")
    assert {key: each["title"] for key, each in subtasks.items()} == {
        "TASK-594.01": "Run the hooks in CI",
        "TASK-594.02": "Document the paths",
    }
    assert repo.viewed("TASK-594.01")["description"] == "On a Windows runner."


def test_a_task_is_filed_and_one_is_split_with_direct_commits(real_backlog_repo, server_for, open_page):
    repo = real_backlog_repo()
    before, server = repo.head, server_for("serve", "--repo", repo.root)
    page = open_page(server.home)
    file_and_split(page, server.home)
    expect(page.get_by_role("link", name="TASK-594.02").first).to_be_visible()
    assert len(repo.subjects(f"{before}..HEAD")) == 2
    assert_the_tool_shows_them(repo)

    follow(page, "Undo")
    approve(page, "undo split")
    assert repo.git("diff", "HEAD~2", "HEAD") == ""
    follow(page, "New task")
    expect(page.get_by_label("Title")).to_have_value("")


def test_a_task_is_filed_and_one_is_split_by_pull_request(real_backlog_repo, gitea, server_for, open_page):
    repo = real_backlog_repo()
    repo.git("remote", "remove", "origin")
    before = repo.commit({"taskmend.toml": SETTINGS})
    hosted = gitea.host(repo)
    hosted.protect_main()
    server = server_for("serve", "--repo", repo.root)
    page = open_page(server.home)
    page.set_default_timeout(120_000)
    file_and_split(page, server.home)
    expect(page.get_by_role("status").filter(has_text="Submitted")).to_contain_text("into 2 subtasks")
    assert repo.head == before

    hosted.merge(1, "squash")
    repo.git("pull", "-q", "origin", "main")
    assert_the_tool_shows_them(repo)
    server.sync()
    assert [each["state"] for each in server.get("proposals", state="committed")["items"]] == ["committed"] * 2


def test_without_javascript_a_taken_id_is_shown_anew_before_it_is_committed(backlog_repo, server_for, open_page):
    server = server_for("serve", "--repo", backlog_repo.root)
    page = open_page(f"{server.home}/new", java_script_enabled=False)
    page.get_by_label("Title").fill("Refund orders")
    page.get_by_label("Labels").fill("money, shop")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.locator(".proposal")).to_contain_text("id: TASK-1")

    theirs = backlog_repo.add_task(1)
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("TASK-1 has been taken")
    expect(page.locator(".proposal")).to_contain_text("id: TASK-2")
    assert backlog_repo.head == theirs

    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("heading", name="Refund orders")).to_be_visible()
    assert backlog_repo.viewed("TASK-2")["labels"] == ["money", "shop"]
