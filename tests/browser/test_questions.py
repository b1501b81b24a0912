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


def test_a_question_comes_back_with_its_ticks_as_they_were_left(repo, server_for, open_page):
    repo.add_sources("src/rates.py")
    for task_id in ("T-AAAA", "T-BBBB"):
        repo.add_task(task_id, today="| `src/tax.py` | Adds tax. |\n| `src/cart.py` | Adds up. |")
    repo.delete("src/tax.py")
    page = open_page(server_for("serve", "--repo", repo.root).url)

    def leave_and_return(*ticked):
        expect(page.locator(".proposal")).to_have_count(len(ticked))
        follow(page, "Triage")
        follow(page, "2 tasks")
        expect(page.locator("#restored")).to_be_visible()
        for task_id in ("T-AAAA", "T-BBBB"):
            expect(page.get_by_label(f"Change {task_id}")).to_be_checked(checked=task_id in ticked)
        expect(page.locator(".proposal")).to_have_count(len(ticked))

    follow(page, "2 tasks")
    page.get_by_label("Remove the row").check()
    page.get_by_label("Change T-AAAA").uncheck()
    leave_and_return("T-BBBB")
    page.get_by_label("Change T-BBBB").uncheck()
    leave_and_return()
    page.get_by_label("Another path").fill("src/rates.py")
    leave_and_return("T-AAAA", "T-BBBB")
