"""What was typed lasts until it is committed or discarded, and a page follows what happens behind it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.machine import taskmend
from tests.support.pages import approve, follow, leaving, press
from tests.support.repos import BACKLOG, PATH, TASKS, fixable, path_of, task_text

ITEM = {f"{BACKLOG}/B-IDEA-round-refunds.md": "---\ntype: backlog\nid: B-IDEA\n---\n# Round refunds\n"}


@pytest.fixture
def opened(repo, server_for, open_page):
    def open_with(files, path="", **options):
        repo.commit(files)
        return open_page(server_for("serve", "--repo", repo.root).home + path, **options)

    return open_with


def test_the_editors_draft_outlives_a_rename_and_a_lost_approval(repo, opened):
    page = opened({PATH: task_text()}, "/edit/T-TEST-round-totals", expected_error="net::ERR")
    address, renamed = page.url, f"{TASKS}/T-TEST-renamed.md"
    page.locator("#text").fill(task_text(goal="Mine."))
    repo.move(PATH, renamed)
    with leaving(page):
        page.get_by_role("button", name="Compare it with the new version").click()
    expect(page.locator(".diff-name")).to_contain_text(renamed)
    page.route("**/approve", lambda route: route.abort())
    with page.expect_event("load"):
        page.get_by_role("button", name="Approve").click()
    page.unroute("**/approve")
    page.goto(address)
    expect(page.locator("#restored")).to_be_visible()
    approve(page, "Mine.")
    assert repo.committed(renamed).decode() == task_text(goal="Mine.")
    page.wait_for_function("() => localStorage.length === 0")


def test_a_draft_is_restored_on_any_form_and_can_be_discarded(opened):
    page = opened({PATH: task_text(), **ITEM})
    home = page.url
    for path, label in (
        ("/tasks/T-TEST", "Note"),
        ("/triage/T-TEST?mode=close", "Completion note"),
        ("/backlog/B-IDEA?decision=delivered", "How it was delivered"),
        ("/capture", "What and why"),
    ):
        page.goto(home + path)
        page.get_by_label(label).fill("Typed.")
        page.goto(home + path)
        expect(page.get_by_label(label)).to_have_value("Typed.")
        with leaving(page):
            page.get_by_role("button", name="Discard the draft").click()
        expect(page.get_by_label(label)).to_have_value("")
        expect(page.locator("#restored")).to_be_hidden()


def test_answers_stay_with_their_findings_when_the_file_changes(repo, opened):
    page = opened({PATH: task_text(goal="TBD", approach="TBD")})
    page.get_by_label("Replace it with").first.fill("My goal.")
    page.get_by_label("Replace it with").last.fill("My approach.")
    expect(page.locator(".actions")).to_contain_text("Ready after this.")
    repo.commit({PATH: task_text(goal="Their goal,\nin two lines.", approach="TBD")})
    follow(page, "Show it afresh")
    expect(page.get_by_label("a line that has changed since")).to_have_value("My goal.")
    expect(page.get_by_label("Replace it with")).to_have_value("My approach.")
    approve(page, "My approach.")
    assert repo.committed().decode() == task_text(goal="Their goal,\nin two lines.", approach="My approach.")


def test_a_task_page_follows_the_file_and_sends_only_what_was_changed(repo, opened):
    page = opened({PATH: task_text(status="planning/draft", extra="tags: [a]\n")}, "/tasks/T-TEST")
    theirs = task_text(status="planning/backlog", extra="tags: [a, b]\n").replace("medium", "high")
    repo.commit({PATH: theirs})
    expect(page.get_by_label("Impact")).to_have_value("high")
    page.get_by_label("Complexity").select_option("large")
    approve(page, "set complexity large for")
    assert repo.committed().decode() == theirs.replace("small", "large")


def test_a_change_made_offline_is_previewed_when_the_network_is_back(opened):
    page = opened({PATH: task_text()}, "/edit/T-TEST", expected_error="Failed to")
    page.context.set_offline(True)
    page.locator("#text").fill(task_text(goal="Mine."))
    expect(page.locator("#unpreviewed")).to_be_visible()
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".diff")).to_contain_text("Mine.")
    expect(page.locator("#unpreviewed")).to_be_hidden()


def test_a_deleted_task_gets_a_notice_and_its_draft_can_be_copied(repo, opened):
    page = opened({PATH: task_text()}, "/edit/T-TEST-round-totals", expected_error="404")
    page.locator("#text").fill(task_text(goal="Mine."))
    expect(page.locator(".diff")).to_contain_text("Mine.")
    repo.delete(PATH)
    expect(page.locator("#gone")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    page.reload()
    expect(page.get_by_label("Your draft")).to_have_value(task_text(goal="Mine."))


@pytest.mark.parametrize("key", ["s", "r"])
def test_no_key_acts_while_the_page_is_changing(opened, key):
    page = opened(ITEM, "/backlog")
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    # In one go, so that the next page cannot arrive between the two keys.
    with leaving(page):
        approving = page.evaluate(
            """(first) => {
              for (const key of [first, "a"]) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
              }
              return "approving" in document.body.dataset;
            }""",
            key,
        )
    assert not approving
    expect(page.locator("#decide [aria-current]")).to_have_text({"s": "Defer", "r": "Abandon"}[key])


def test_ticks_outlast_a_move_along_the_queue(opened):
    page = opened({path_of(task_id): fixable(task_id) for task_id in ("T-AAAA", "T-BBBB", "T-CCCC")})
    page.keyboard.press("x")
    press(page, "j")
    page.keyboard.press("x")
    page.get_by_role("button", name="Review the selected").click()
    expect(page.locator(".subject")).to_contain_text(["T-AAAA", "T-BBBB"])


def test_a_reader_is_not_offered_edit_and_signs_in_again_when_revoked(repo, server_for, open_page):
    repo.commit({PATH: fixable()})
    made = taskmend("token", "create", "--name", "Reader", "--email", "reader@example.com", "--role", "read")
    token = made.stdout.split()[0]
    page = open_page(server_for("serve", "--repo", repo.root, token=token).home, expected_error="401")
    page.get_by_label("Token").fill(token)
    press(page, "Enter")
    expect(page.locator(".diff")).to_be_visible()
    expect(page.get_by_role("link", name="Edit")).to_have_count(0)
    follow(page, "Read the task")
    expect(page.get_by_role("link", name="Edit")).to_have_count(0)
    assert taskmend("token", "revoke", "1").returncode == 0
    expect(page).to_have_url(re.compile(r"/sign-in\?next=.*T-TEST"))


def test_the_editors_numbers_wrap_with_its_lines(opened):
    text = task_text(goal="A long line. " * 200)
    page = opened({PATH: text}, "/edit/T-TEST")
    expect(page.locator(".line-numbers > div")).to_have_count(text.count("\n") + 1)
    heights = page.evaluate("['.line-numbers', '#text'].map((each) => document.querySelector(each).scrollHeight)")
    assert heights[0] == heights[1]


def test_the_diff_is_in_view_with_approve(opened):
    today = "\n".join(f"| `src/gone{number}.py` | Adds. |" for number in range(8))
    page = opened({PATH: fixable(today=today)}, viewport={"width": 1280, "height": 800})
    expect(page.get_by_role("button", name="Approve")).to_be_in_viewport()
    expect(page.locator(".diff .added")).to_be_in_viewport(ratio=1)
