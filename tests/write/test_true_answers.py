"""Whatever becomes of a commit, the answer and the record say what is so."""

import pytest

from app.project.handle import Project
from app.proposals import store
from app.proposals.status import Close
from tests.support.repos import PATH, fixable, path_of, task_text


@pytest.fixture
def broken(repo):
    repo.commit({PATH: fixable()})
    return repo


def now(api, proposal):
    return api.get(f"proposals/{proposal['id']}")


def test_a_commit_on_a_pushed_task_branch_is_not_pushed(broken, api_for):
    broken.add_remote()
    api = api_for(broken.root)
    done = api.approve(api.fix())
    broken.git("push", "-q", "origin", "main:refs/heads/task/T-OTHR")
    api.sync()
    assert (now(api, done)["delivery"], api.get("")["unpushed"]) == ("local", 1)


def test_a_rebased_commit_is_followed_and_is_still_not_pushed(broken, api_for, tmp_path):
    other = broken.add_remote().clone(tmp_path / "other")
    api = api_for(broken.root)
    done = api.approve(api.fix())
    other.commit({"theirs.txt": "x"})
    other.git("push", "-q")
    broken.git("pull", "-q", "--rebase")
    api.sync()
    assert (now(api, done)["commit"], now(api, done)["delivery"]) == (broken.head, "local")


@pytest.mark.parametrize("has_synced", [False, True])
def test_a_dropped_commit_is_offered_afresh(broken, api_for, has_synced):
    origin, before = broken.add_remote(), broken.head
    broken.write({"taskmend.toml": 'remote = "origin"\n'})
    api = api_for(broken.root)
    done = api.approve(api.fix())
    origin.git("update-ref", "refs/heads/main", before)
    if has_synced:
        api.sync()
    assert "taken off the branch" in api.approve(done, expect=409)["detail"]
    assert (origin.head, api.fix()["state"]) == (before, "pending")
    assert api.approve(api.fix())["commit"] == origin.head != before


def test_a_dropped_commit_that_comes_back_is_committed_again(broken, api_for):
    api = api_for(broken.root)
    done = api.approve(api.fix())
    for revision, state in (("HEAD~", "stale"), (done["commit"], "committed")):
        broken.git("reset", "-q", "--hard", revision)
        api.sync()
        assert now(api, done)["state"] == state


def test_a_dropped_undo_can_be_made_again(broken, api_for):
    api = api_for(broken.root)
    done = api.approve(api.fix())
    api.post(f"proposals/{done['id']}/undo")
    broken.git("reset", "-q", "--hard", "HEAD~")
    assert api.post(f"proposals/{done['id']}/undo")["undo_commit"] == broken.head
    assert broken.committed() == fixable().encode()


@pytest.mark.parametrize("is_reworded", [False, True])
def test_a_commit_that_lost_its_trailers_is_counted_and_undone(broken, api_for, is_reworded):
    broken.add_remote()
    broken.hook("commit-msg", "sed -i '/^Taskmend-/d' \"$1\"")
    api = api_for(broken.root)
    done = api.approve(api.fix())
    assert (done["delivery"], "Taskmend-" in broken.git("log", "-1")) == ("local", False)
    if is_reworded:
        broken.git("commit", "-q", "--amend", "-m", done["subject"], "-m", "More words")
    assert api.post(f"proposals/{done['id']}/undo")["state"] == "undone"
    assert broken.committed() == fixable().encode()


def test_an_approval_whose_indexing_fails_is_still_committed(broken, api_for, monkeypatch):
    api = api_for(broken.root)
    proposal = api.fix()
    monkeypatch.setattr(Project, "sync", lambda *_: 1 / 0)
    done = api.approve(proposal)
    assert (done["state"], done["commit"]) == ("committed", broken.head)


def test_a_failure_after_the_commit_point_is_a_warning(broken, api_for, monkeypatch):
    api = api_for(broken.root)
    monkeypatch.setattr("app.git.write.commit.clean_up", lambda *_: 1 / 0)
    done = api.approve(api.fix())
    assert (done["commit"], done["warning"][:16]) == (broken.head, "It is committed,")


def test_a_task_that_changes_during_a_batch_says_so_and_stops_no_other(broken, api_for):
    broken.commit({path_of("T-NEXT"): fixable("T-NEXT")})
    api = api_for(broken.root)
    changed, other = api.fix(), api.fix("T-NEXT")
    broken.commit({PATH: fixable(goal="Changed.")})
    api.sync()
    form = {"id": [changed["id"], other["id"]], "next": "/", "back": "/"}
    results = api.request("POST", f"/p/{api.slug}/approve", 303, data=form).headers["location"]
    page = api.request("GET", results).text
    reason = f"{PATH} has changed since the preview."
    assert (now(api, changed)["refusal"], now(api, other)["state"]) == (reason, "committed")
    assert (reason in page, page.count("Ready after this")) == (True, 1)
    assert f'href="/p/{api.slug}/triage/T-TEST-round-totals">See the fresh fix' in page


@pytest.mark.parametrize(
    ("cited", "said", "unsaid"),
    [("src/new.py", "That breaks T-NEXT", "releases"), ("src/tax.py", "That releases T-NEXT", "breaks")],
)
def test_closing_checks_the_tasks_that_wait(repo, api_for, cited, said, unsaid):
    repo.commit({PATH: task_text(files="| `src/new.py` | new | Make it. |")})
    repo.add_task("T-NEXT", extra="depends_on:\n- '[[T-TEST]]'\n", files=f"| `{cited}` | modify | Use it. |")
    close = Close(path=PATH, status="closed/wontdo", note="Not needed.", day="2026-02-01")
    outcome = store.preview(api_for(repo.root).project, close).outcome
    assert (said in outcome, unsaid in outcome) == (True, False)
