"""An operator's day, on the real project."""

from playwright.sync_api import expect

from tests.support.machine import taskmend
from tests.support.pages import approve, follow, press


def test_approving_a_flagged_task_returns_it_to_ready(real_repo, server_for, open_page):
    repo = real_repo("65e73af0ac")
    start, server = repo.head, server_for("serve", "--repo", repo.root)
    page = open_page(server.url)
    expect(page.locator("#list")).to_contain_text("Ready to approve")
    follow(page, "T-PAGE medium")
    expect(page.locator("#list input:has(+ [aria-current])")).to_be_visible()
    expect(page.locator(".diff ins")).to_contain_text(["modify"])
    with page.expect_event("load"):
        page.get_by_role("button", name="Approve").dblclick()
    expect(page.get_by_role("status")).to_contain_text("Committed")
    expect(page.locator("#branch")).to_contain_text("1 approved commit not pushed")
    assert repo.subjects(f"{start}..") == ["chore(tasks): auto-fix kind-mismatch for T-PAGE-docs-pages-deploy"]
    assert server.get("tasks/T-PAGE")["status"] == "open/ready"


def test_clearing_the_whole_queue_one_decision_at_a_time(real_repo, server_for, open_page):
    repo = real_repo()
    page = open_page(server_for("serve", "--repo", repo.root).url)
    expect(page.locator("#headline")).to_contain_text(
        "No task can start now. Releasing T-6WHH frees one", use_inner_text=True
    )
    approve(page, "auto-fix cell-format for T-UNSG")

    page.get_by_text("Retarget a path prefix").click()
    page.get_by_label("With", exact=True).fill("apps/we")
    expect(page.locator("#paths option").first).to_have_attribute("value", "apps/web/")
    page.get_by_label("With", exact=True).fill("apps/web/")
    expect(page.locator(".actions")).to_contain_text("Ready after this.")
    approve(page, "retarget examples/single-binary/ to apps/web/ in T-BMTX")

    follow(page, "Close it")
    page.get_by_label("Completion note").press_sequentially("The example is gone.", delay=30)
    approve(page, "completion_note: The example is gone.")

    page.get_by_label("Cite apps/web/moon.yml").check()
    page.get_by_label("Another path").first.fill("apps/web/")
    expect(page.locator(".actions")).to_contain_text("Ready, but waits on T-BMTX.")
    approve(page, "resolve deleted-path")

    expect(page.locator("#detail")).to_contain_text("The queue is clear")
    assert (taskmend("check", "--repo", repo.root).returncode, repo.status) == (0, "")


def test_one_close_settles_a_group_and_the_tasks_that_it_would_release(real_repo, server_for, open_page):
    repo = real_repo()
    start, page = repo.head, open_page(server_for("serve", "--repo", repo.root).url)
    follow(page, "broke 3")
    expect(page.locator("h1")).to_contain_text("examples/single-binary/ broke 3 tasks and stalled 2 more")
    follow(page, "Close them")
    page.get_by_label("Completion note").fill("The example is gone.")
    for task_id in ("T-INST", "T-UNSG"):
        page.get_by_label(f"{task_id} too").check()
    expect(page.locator(".proposal")).to_have_count(5)
    approve(page, "That ends the wait of T-RELS, but the checks find faults there")
    expect(page.locator("h1")).to_have_text("5 of 5 approved")
    assert (len(repo.subjects(f"{start}..")), taskmend("check", "--repo", repo.root).returncode) == (5, 0)


def test_promoting_undoing_and_verifying(real_repo, server_for, open_page):
    repo = real_repo()
    tree, server = repo.git("rev-parse", "HEAD^{tree}"), server_for("serve", "--repo", repo.root)
    page = open_page(f"{server.home}/backlog")
    expect(page.locator("#detail")).to_contain_text("Similar tasks and items")
    approve(page, "promote backlog/B-")
    expect(page.locator("h1")).to_have_text("8 backlog items to triage.")
    press(page, "u")
    approve(page, "undo promote")
    assert (repo.git("rev-parse", "HEAD^{tree}"), repo.status) == (tree, "")

    follow(page, "Follow-ups")
    approve(page, "record a verified check")
    expect(page.locator("h1")).to_contain_text("18 checks")

    press(page, "/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("gatekee", delay=50)
    expect(page.locator(".hits")).to_contain_text("T-UNSG")
