import pytest

from tests.support.repos import ago, task_text
from tests.support.runs import BRANCH, reasons, start, work

pytestmark = pytest.mark.usefixtures("_both_engines")
LEASE, ARCHIVE = "refs/sdlc/tasks/T-TEST", "refs/sdlc/archive/tasks/T-TEST"


def propose(api, remedy, expect=None):
    return api.post("stuck/T-TEST/recoveries", {"remedy": remedy}, expect)


def test_pushing_publishes_the_previewed_commits_only(repo, api_for):
    start(repo, days=3)
    origin = repo.add_remote()
    work(repo, days=2)
    api = api_for(repo.root)
    proposal = propose(api, "push")
    work(repo, days=1, path="src/tax.py")
    api.approve(proposal, expect=409)
    assert origin.git("branch", "--list", BRANCH) == ""
    done = api.approve(propose(api, "push"))
    assert (len(done["notes"]), origin.git("rev-parse", BRANCH)) == (2, repo.git("rev-parse", BRANCH))
    assert api.get("activity")["items"][0]["proposal"]["id"] == done["id"]


def test_a_push_is_never_forced(repo, api_for):
    start(repo, days=3)
    origin = repo.add_remote()
    work(repo, days=2)
    api = api_for(repo.root)
    proposal = propose(api, "push")
    theirs = origin.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Theirs")
    origin.git("branch", BRANCH, theirs)
    assert "rejected" in api.approve(proposal, expect=409)["detail"]
    assert origin.git("rev-parse", BRANCH) == theirs


def test_closing_as_done_records_the_pull_request(repo, api_for):
    start(repo, days=3)
    work(repo, days=2)
    repo.lease("T-TEST", "awaiting-review", expires=None, pr_number=7)
    repo.git("merge", "--no-ff", "--no-edit", BRANCH)
    repo.git("remote", "add", "origin", "git@github.example:example/shop.git")
    api = api_for(repo.root)
    api.approve(propose(api, "close"))
    text = repo.committed().decode()
    assert all(
        words in text for words in ("status: closed/done", "prs:\n- https://github.example/example/shop/pull/7\n", "#7")
    )
    assert (reasons(api), len(api.get("stuck")["housekeeping"])) == ([], 1)
    assert repo.git("branch", "--list", BRANCH)


def test_returning_to_ready_frees_the_task(repo, api_for):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    api = api_for(repo.root)
    assert "Releasing <strong>T-TEST</strong>" in api.page("")
    api.approve(propose(api, "return"))
    assert (repo.committed(), api.ids("next")) == (task_text().encode(), ["T-TEST"])


@pytest.mark.parametrize("remedy", ["return", "release"])
def test_a_lease_that_came_back_to_life_stops_the_recovery(repo, api_for, remedy):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    api, head = api_for(repo.root), repo.head
    proposal = propose(api, remedy)
    repo.lease("T-TEST", expires=ago(hours=-1))
    api.approve(proposal, expect=409)
    propose(api, remedy, expect=409)
    api.post("leases/releases", {"ref": LEASE}, 409)
    assert (repo.head, repo.git("for-each-ref", "--format=%(refname)", "refs/sdlc")) == (head, LEASE)


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_release_archives_on_the_remote_unless_it_moved_there(repo, api_for, has_moved):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    origin, lease = repo.add_remote(), repo.git("rev-parse", LEASE)
    api = api_for(repo.root)
    proposal = propose(api, "release")
    if has_moved:
        origin.lease("T-TEST", expires=ago(hours=-1))
    answer = api.approve(proposal, expect=409 if has_moved else 200)
    if has_moved:
        refusal = api.get(f"proposals/{proposal['id']}")["refusal"]
        assert (refusal, "lease" in refusal) == (answer["detail"], True)
    for each in (repo, origin):
        assert each.git("for-each-ref", "--format=%(refname)", "refs/sdlc") == (LEASE if has_moved else ARCHIVE)
        assert has_moved or each.git("rev-parse", ARCHIVE) == lease
