"""A protected `main` on a real Gitea, from the first refusal to Next up."""

from playwright.sync_api import expect

from tests.support.delivery import SETTINGS, with_fixable_tasks
from tests.support.pages import follow, leaving


def test_fixes_are_approved_here_and_merged_there(repo, gitea, server_for, open_page):
    hosted = gitea.host(with_fixable_tasks(repo, "T-AAAA", "T-BBBB", settings='remote = "origin"\n'))
    hosted.protect_main()
    server = server_for("serve", "--repo", repo.root, env={"TASKMEND_FETCH_INTERVAL": "1"})
    page = open_page(server.home)
    page.set_default_timeout(120_000)

    def press(name):
        with leaving(page):
            page.get_by_role("button", name=name).first.click()

    press("Approve")
    expect(page.get_by_role("alert").filter(has_text="Failed to push")).to_contain_text(SETTINGS.strip())

    repo.write({"taskmend.toml": SETTINGS})
    server.sync()
    page.goto(server.home)
    for task_id in ("T-AAAA", "T-BBBB"):
        press("Approve")
        expect(page.get_by_role("status").filter(has_text="Submitted")).to_contain_text(task_id)
    (pull,) = hosted.pulls()
    expect(page.get_by_role("link", name="Pull request #1")).to_have_attribute("href", pull["html_url"])
    expect(page.get_by_role("heading", name="No task can start now.")).to_be_visible()

    follow(page, "2 approved changes wait for a merge.")
    press("Withdraw")
    expect(page.locator(".proposal")).to_have_count(1)

    page.goto(server.home)
    hosted.merge(1, "squash")
    page.get_by_role("link", name="1 task", exact=True).click()
    expect(page.locator("main")).to_contain_text("T-BBBB")
    expect(page.locator("main")).not_to_contain_text("T-AAAA")
