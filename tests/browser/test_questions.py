from playwright.sync_api import expect

from tests.support.pages import approve, follow, press


def test_one_answer_for_several_tasks_and_one_undo(real_repo, server_for, open_page):
    repo = real_repo("9c84ef0")
    start, page = repo.head, open_page(server_for("serve", "--repo", repo.root).url)
    follow(page, "package.json moved")
    page.get_by_label("Cite packages/core/package.json").check()
    expect(page.locator(".proposal")).to_have_count(7)
    page.get_by_label("Change T-X07O").uncheck()
    expect(page.locator(".proposal")).to_have_count(6)
    approve(page)
    expect(page.locator("#tally")).to_have_text("6 of 6 approved")
    assert len(repo.subjects(f"{start}..")) == 6

    press(page, "u")
    expect(page.locator(".proposal")).to_have_count(6)
    approve(page)
    expect(page.locator("#tally")).to_have_text("6 of 6 approved")
    assert repo.git("diff", start) == ""
