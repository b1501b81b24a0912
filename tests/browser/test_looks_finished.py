"""Settling the evidence that withholds a task. In a real project, the real tool is the judge."""

from playwright.sync_api import expect

from tests.support.dispatching import on_branch
from tests.support.pages import approve, follow, leaving

MERGED = ["task-084", "task-087", "task-365", "task-472", "task-580"]


def test_merged_work_is_closed_in_one_batch_but_for_a_task_that_is_not_done(real_backlog_repo, server_for, open_page):
    repo = real_backlog_repo("ccc8e925bd")
    server = server_for("serve", "--repo", repo.root)
    before, (overruled, *done) = repo.listed(), MERGED
    uncommitted = repo.status  # The tool brings an old config up to date when it first reads it.
    assert set(MERGED).isdisjoint(server.ids("next", limit=1000))

    page = open_page(server.home)
    follow(page, "that look finished")
    card = page.get_by_role("article", name=overruled, exact=True)
    expect(card).to_contain_text("Its criteria")
    expect(card.locator(".commit").first).to_be_visible()
    with leaving(page):
        card.get_by_role("button", name="Not done yet").click()
    expect(card).to_have_count(0)
    assert "landed" not in server.get(f"tasks/{overruled}/startable")["causes"]

    follow(page, "Select all")
    listed = {each.get_attribute("id").upper() for each in page.get_by_role("article").all()}
    assert listed >= {name.upper() for name in done}
    last = page.get_by_role("article", name=done[-1], exact=True).get_by_role("checkbox")
    for is_ticked in (False, True):
        last.set_checked(is_ticked)
        expect(page.locator(".proposal")).to_have_count(len(listed) - (not is_ticked))
    approve(page)
    expect(page.locator("h1")).to_have_text(f"{len(listed)} of {len(listed)} approved")
    page.goto(f"{server.home}/finished")
    expect(page.get_by_role("heading", name="Nothing looks finished")).to_be_visible()

    after = repo.listed()
    assert after.keys() == before.keys()
    changed = {key: task["status"] for key, task in after.items() if task["status"] != before[key]["status"]}
    assert changed == dict.fromkeys(listed, "Done")
    assert repo.status == uncommitted


def test_work_elsewhere_is_ignored_on_its_page_and_that_can_be_undone(backlog_repo, server_for, open_page):
    backlog_repo.add_task()
    on_branch(backlog_repo, "task-1-round", {"src/tax.py": "rounded\n"})
    server = server_for("serve", "--repo", backlog_repo.root)
    page = open_page(f"{server.home}/tasks/TASK-1")
    for button, startable in (("Ignore that work", ["TASK-1"]), ("Undo", [])):
        with leaving(page):
            page.get_by_role("button", name=button, exact=True).click()
        assert server.ids("next") == startable
    expect(page.locator(".blocker")).to_contain_text("task-1-round")
