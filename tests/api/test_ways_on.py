"""Pages that meet a change made meanwhile, or a token with a lesser role, still say what is so and lead on."""

import html
import re

import pytest

from app.access import tokens
from tests.support.backlog_md import task_path, task_text
from tests.support.repos import fixable, path_of


def submit(api, page, action, **typed):
    """Send the page's form that posts to `action`, and give the page that follows."""
    address = f"/p/{api.slug}/{action}"
    form = re.search(rf'action="{address}".*?</form>', page, re.DOTALL)[0]
    fields = {}
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(html.unescape(value))
    return api.request("POST", address, data=fields | typed, follow_redirects=True).text


def previewed(page):
    return re.findall(r'data-proposal="\w+" aria-label="[^"]*?(?i:task|T)-(\d+|[A-Z]{4})', page)


def capture(api, title, **typed):
    return api.request("POST", f"/p/{api.slug}/capture", data={"title": title, **typed}).text


def sign_in(api, role):
    with api.service.database.writing() as session:
        _, secret = tokens.create(session, "Ada", f"{role}@example.com", role)
    api.client.headers["Authorization"] = f"Bearer {secret}"


@pytest.fixture
def api(backlog_repo, api_for):
    """Four tasks cite a file that has moved."""
    for number in (1, 2, 3, 4):
        backlog_repo.add_task(number, extra="references:\n  - src/cart.py\n")
    backlog_repo.move("src/cart.py", "lib/cart.py")
    return api_for(backlog_repo.root)


def test_a_review_keeps_its_tasks_when_one_is_started_renamed_or_deleted(backlog_repo, api):
    address = api.request("GET", f"/p/{api.slug}/review", 303).headers["location"]
    started = backlog_repo.committed(task_path(1)).decode().replace("To Do", "In Progress")
    backlog_repo.commit({task_path(1): started})
    backlog_repo.move(task_path(2), "backlog/tasks/task-2 - Another-name.md")
    backlog_repo.delete(task_path(3))
    api.sync()
    page = api.request("GET", address).text
    assert previewed(page) == ["2", "4"]
    gone, held = re.findall(r'class="notice obstacle">(.*?)</p>', page)
    assert gone == "There is no task TASK-3."
    assert "TASK-1" in held
    assert previewed(api.page("review", task=["task-2 - Round-totals", "TASK-4"], id="unknown")) == ["2", "4"]


def test_the_results_lead_with_what_did_not_land(backlog_repo, api):
    page = api.page("review")
    backlog_repo.move(task_path(3), "backlog/tasks/task-3 - Another-name.md")
    results = submit(api, page, "approve")
    assert previewed(results) == ["3", "1", "2", "4"]
    assert "TASK-3 did not land" in results
    assert 'triage/task-3%20-%20Another-name">See the fresh fix' in results


@pytest.mark.parametrize(("number", "title"), [(1, "Round totals"), (1, "Another title"), (9, "Round totals")])
def test_an_editor_follows_its_file_through_a_rename(backlog_repo, api_for, number, title):
    backlog_repo.add_task(1)
    api = api_for(backlog_repo.root)
    blob, new_path = api.get("tasks/TASK-1")["blob"], f"backlog/tasks/task-{number} - New.md"
    backlog_repo.move(task_path(1), new_path, files={new_path: task_text(number, title=title)})
    api.sync()
    typed = {"base": blob, "text": task_text(1, description="Typed meanwhile.")}
    submit(api, api.request("POST", f"/p/{api.slug}/edit/task-1 - Round-totals", data=typed).text, "approve")
    assert backlog_repo.committed(new_path).decode() == task_text(number, title=title, description="Typed meanwhile.")


def test_the_later_of_two_captures_is_previewed_afresh(backlog_repo, api):
    first, second = capture(api, "Take cheques"), capture(api, "Take cards", text="Everyone has one.", tags="pay")
    submit(api, first, "approve")
    again = submit(api, second, "approve")
    assert "Nothing was changed" in again
    submit(api, again, "approve")
    draft = backlog_repo.committed("backlog/drafts/draft-2 - Take-cards.md").decode()
    assert "Everyone has one." in draft
    assert "- pay" in draft


def test_a_token_that_may_propose_sends_a_form_to_the_queue(backlog_repo, api):
    sign_in(api, "propose")
    start = backlog_repo.head
    assert "/propose" not in api.page("review")  # Safe fixes are in the queue already.
    for page in (capture(api, "Take cheques"), api.page("tasks/TASK-1", impact="high")):
        assert "/approve" not in page
        assert "It waits for approval" in submit(api, page, "propose", reason="Asked for.")
    posted = [(each["author"], each["reason"]) for each in api.get("proposals")["items"] if each["is_posted"]]
    assert posted == [("Ada <propose@example.com>", "Asked for.")] * 2
    assert backlog_repo.head == start


def test_a_preview_that_went_out_of_date_is_not_proposed(backlog_repo, api):
    sign_in(api, "propose")
    page = api.page("tasks/TASK-1", impact="high")
    backlog_repo.commit({task_path(1): task_text(1, description="Changed meanwhile.")})
    api.sync()
    assert "Nothing was changed" in submit(api, page, "propose")
    assert not any(each["is_posted"] for each in api.get("proposals")["items"])


def test_a_reader_is_named_and_gets_no_form_that_would_be_refused(repo, api_for):
    repo.commit({path_of(name): fixable(name) for name in ("T-AAAA", "T-BBBB", "T-CCCC")})
    api = api_for(repo.root)
    api.post(f"proposals/{api.fix('T-AAAA')['id']}/reject")
    api.approve(api.fix("T-BBBB"))
    sign_in(api, "read")
    for path in ("capture", "backlog", "edit/T-AAAA", "triage/T-AAAA", "triage/T-CCCC", "tasks/T-CCCC", "activity"):
        page = api.page(path)
        assert "<strong>Ada</strong> may read" in page
        forms = re.findall(r'<form[^>]*method="post".*?</form>', page.partition("<main")[2], re.DOTALL)
        assert [form for form in forms if re.search("<button|hx-post", form)] == [], path
        assert not re.search(r'href="[^"]*/(undo|capture|edit/)', page.replace(f"/{path}", "")), path
