import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import approve, follow, leaving, press
from tests.support.repos import PATH, fixable, path_of, task_text


@pytest.fixture
def desk(repo, server_for, open_page):
    def opened(files, path="", **options):
        repo.commit(files)
        return open_page(server_for("serve", "--repo", repo.root).home + path, **options)

    return opened


def several(*ids):
    return {path_of(task_id): fixable(task_id) for task_id in ids}


def test_the_keys(repo, desk):
    page = desk(several("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD"))
    shown = page.locator("#detail .meta .id")
    for key, task_id in (("j", "T-BBBB"), ("j", "T-CCCC"), ("k", "T-BBBB"), ("a", "T-CCCC")):
        press(page, key)
        expect(shown).to_have_text(task_id)
    page.keyboard.press("r")
    expect(page.get_by_label("Reason")).to_be_focused()
    page.keyboard.type("a bad idea")
    press(page, "Enter")
    expect(shown).to_have_text("T-DDDD")
    page.keyboard.press("s")
    press(page, "Enter")
    expect(page.locator("#list h2")).to_contain_text(["Ready to approve 1", "Needs a decision 1", "Snoozed 1"])
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "u")
    approve(page, "undo auto-fix kind-mismatch for T-BBBB")
    press(page, "e")
    expect(page.locator("#text")).to_be_visible()
    follow(page, "Activity")
    expect(page.locator(".event")).to_contain_text(["undid", "snoozed", "a bad idea", "approved"])
    assert len(repo.subjects()) == 4


def test_a_commit_shows_but_the_diff_being_read_is_only_marked_stale(repo, desk):
    page = desk({PATH: fixable()})
    repo.commit(several("T-AAAA"))
    expect(page.locator("#list")).to_contain_text("T-AAAA")
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    repo.commit({PATH: fixable(files="| `src/cart.py` | maybe | Reworded. |")})
    expect(page.locator(".stale-notice")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    expect(page.locator(".diff")).not_to_contain_text("Reworded.")
    follow(page, "Show it afresh")
    expect(page.locator(".diff")).to_contain_text("Reworded.")


def test_unticking_choosing_and_filling_in(repo, desk):
    page = desk({PATH: fixable(goal="Round to TBD.", today="| `src/carts.py` | Adds. |", criteria="- Plain.")})
    page.get_by_label("Make them").uncheck()
    page.get_by_label("Another path").fill("src/tax.py")
    page.get_by_label("Replace it with").press_sequentially("whole cents", delay=120)
    expect(page.locator(".actions")).to_contain_text("1 gap remains.")
    approve(page, "Round to whole cents.")
    assert repo.committed().decode() == task_text(
        goal="Round to whole cents.", today="| `src/tax.py` | Adds. |", criteria="- Plain."
    )


def test_flagging_accepting_and_confirming(repo, desk):
    repo.add_sources("old/a.py", "old/b.py")
    repo.add_task(goal="Like `old/a.py` and `old/b.py`.")
    repo.delete("old")
    page = desk({}, "/triage/T-TEST")
    expect(page.locator("#drift")).to_contain_text("old/a.py")
    follow(page, "Send to needs-definition")
    approve(page, "Fix: Rewrite the task")
    page.get_by_label("It is still right").check()
    page.get_by_label("Accept it as defined").check()
    expect(page.locator(".actions")).to_contain_text("Ready after this.")
    approve(page, "accept T-TEST-round-totals as defined")
    assert re.search(r"status: open/ready\n(.*\n){3}last_reviewed: '[\d-]+'\n---", repo.committed().decode())


def test_a_draft_is_not_lost_when_the_file_changes_underneath(repo, desk):
    def crlf(**parts):
        return task_text(**parts).replace("\n", "\r\n").encode()

    page = desk({PATH: crlf(goal="TBD")}, "/edit/T-TEST")
    expect(page.locator("#decision")).to_contain_text("unfilled placeholder")
    page.locator("#text").fill(task_text(goal="Mine."))
    expect(page.locator(".actions")).to_contain_text("Ready after this.")
    repo.commit({PATH: crlf(goal="TBD", approach="Theirs.")})
    expect(page.locator(".stale-notice")).to_be_visible()
    page.reload()
    expect(page.locator("#decision")).to_contain_text("your edits go on top of it")
    repo.commit({PATH: crlf(goal="Theirs too.", approach="Theirs.")})
    page.get_by_role("button", name="Compare it with the new version").click()
    expect(page.locator("#decision")).to_contain_text("touches lines that you edited")
    marked = "<<<<<<< your draft\nMine.\n=======\nTheirs too.\n>>>>>>> committed meanwhile"
    expect(page.locator("#text")).to_have_value(task_text(goal=marked, approach="Theirs."))
    with leaving(page):
        page.get_by_role("button", name="Keep my lines where they clash").click()
    approve(page, "Mine.")
    assert repo.committed() == crlf(goal="Mine.", approach="Theirs.")


def test_in_a_batch_one_failure_stops_no_other(repo, desk):
    page = desk(several("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD"), expected_error="409")
    repo.hook("commit-msg", '! grep T-BBBB "$1"')
    page.keyboard.press("x")
    for task_id in ("T-BBBB", "T-CCCC"):
        page.get_by_label(f"Select {task_id}").check()
    page.get_by_role("button", name="Review the selected").click()
    expect(page.locator(".diff")).to_have_count(3)
    approve(page)
    expect(page.locator("h1")).to_have_text("2 of 3 approved")
    expect(page.locator(".proposal").first).to_contain_text("The commit-msg hook failed")
    assert [subject[-11:] for subject in repo.subjects()[:3]] == ["T-CCCC-work", "T-AAAA-work", "Change"]


def test_forms_work_without_javascript(repo, desk):
    page = desk({PATH: fixable(goal="TBD")}, java_script_enabled=False)
    page.get_by_label("Replace it with").fill("Typed.")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.locator(".diff")).to_contain_text("Typed.")
    repo.hook("pre-commit", "echo 'Not today'; rm $0; exit 1")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert").filter(has_text="Nothing was changed")).to_contain_text("Not today")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("Committed")
    assert repo.committed().decode() == task_text(goal="Typed.")


def test_a_task_page_changes_its_fields_and_an_item_is_captured(repo, desk):
    page = desk({PATH: task_text()}, "/tasks/T-TEST")
    page.get_by_label("Impact").select_option("high")
    approve(page, "set impact high")
    assert repo.committed().decode() == task_text().replace("medium", "high")
    follow(page, "Triage")
    follow(page, "Backlog")
    follow(page, "Capture a backlog item")
    page.get_by_label("Title").fill("Round refunds")
    approve(page, "capture round-refunds")
    expect(page.locator("h1")).to_have_text("1 backlog item to triage.")


def test_the_runs_page_follows_the_orchestrators_log(repo, desk):
    page = desk({".gitignore": ".sdlc/\n"}, "/runs")
    repo.write({".sdlc/orchestrator-log.md": '2026-07-04T12:00:00Z PAUSED: loop=merges detail="2 skipped"\n'})
    expect(page.locator(".timeline")).to_contain_text("loop=merges")


def test_the_overview_follows_the_queues_and_counts_agents_proposals(repo, tmp_path, server_for, open_page):
    repo.commit({PATH: fixable()})
    other = repo.clone(tmp_path / "other")
    server = server_for("serve", "--repo", repo.root, "--repo", other.root)
    figures = open_page(server.url).get_by_role("link", name="To approve")
    expect(figures).to_have_text(["To approve 1", "To approve 1"])
    server.post("backlog", {"title": "Round refunds"})
    expect(figures).to_have_text(["To approve 2", "To approve 1"])


def test_the_top_bar_cuts_off_no_section(repo, tmp_path, server_for, open_page):
    repo.commit({PATH: fixable(), "taskmend.toml": 'remote = "origin"\n'})
    origin = repo.add_remote()
    one, other = (origin.clone(tmp_path / f"a-project-with-a-long-name-{n}") for n in (1, 2))
    server = server_for("serve", "--repo", one.root, "--repo", other.root)
    page = open_page(server.url, viewport={"width": 1280, "height": 800})
    page.get_by_role("link", name="To approve").first.click()
    expect(page.locator("#branch")).to_contain_text("fetched")
    for part in (".sections", ".top"):
        assert page.locator(part).evaluate("each => each.scrollWidth - each.clientWidth") == 0
