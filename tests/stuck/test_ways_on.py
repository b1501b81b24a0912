"""Every reason to be stuck, in every phase of a lease, has a way on."""

from itertools import product

import pytest

from app.triage.stuck.reasons import REASONS
from tests.support.repos import PATH, ago, task_text
from tests.support.runs import BRANCH, reasons, start, work

LEASE = "refs/sdlc/tasks/T-TEST"
EXPIRING, PAUSED = ("claimed", "working", "responding", "closing"), ("awaiting-review", "blocked", "unheard-of")
LEASES = [(None, None), *product(EXPIRING, ("expired", "running")), *product(PAUSED, ["paused"])]
WITHOUT_A_RUN = ("done-not-closed", "subtasks-done", "leftover-copy")
# What the repository holds, apart from the lease, for each reason. A phase can turn it into another reason.
STORIES = {
    "merged-not-closed": {"status": "in-progress", "branch": "merged"},
    "blocked": {"status": "in-progress/blocked"},
    "no-pr": {"status": "in-progress", "branch": "unmerged"},
    "review-stale": {"status": "in-progress", "branch": "unmerged", "pull_request": 7},
    "stale-claim": {"status": "open/ready"},
    "abandoned": {"status": "in-progress"},
}


def propose(api, remedy, task="T-TEST"):
    return api.post(f"stuck/{task}/recoveries", {"remedy": remedy})


def stuck_by_id(api):
    api.sync()
    return {each["id"]: each for each in api.get("stuck", limit=100)["items"]}


def act_out(repo, status, branch=None, pull_request=None):
    """A task for each lease. Gives the phase and the state of its lease, by id."""
    tasks = {f"T-{number:04}": lease for number, lease in enumerate(LEASES) if lease[0] or status != "open/ready"}

    def write(**parts):
        repo.commit({PATH.replace("T-TEST", task): task_text(task, **parts) for task in tasks})

    write()
    write(status=status)
    if pull_request:
        write(status=status, extra=f"prs:\n- https://example.com/pull/{pull_request}\n")
    if branch:
        repo.git("switch", "-qc", "work")
        repo.add_sources("src/new.py")
        repo.git("switch", "-q", "main")
        repo.git("update-ref", "--stdin", stdin="".join(f"create refs/heads/task/{t} work\n" for t in tasks).encode())
    if branch == "merged":
        repo.git("merge", "-q", "--no-ff", "-m", "Take it", "work")
    for task, (phase, state) in tasks.items():
        if phase:
            repo.lease(task, phase, expires={"expired": ago(days=9), "running": ago(hours=-1), "paused": None}[state])
    return tasks


@pytest.mark.parametrize("reason", [reason for reason in REASONS if reason not in WITHOUT_A_RUN])
def test_one_decision_frees_the_task_whatever_its_lease(repo, api_for, reason):
    tasks = act_out(repo, **STORIES[reason])
    api = api_for(repo.root)
    stuck = stuck_by_id(api)
    assert (stuck.keys(), reason in {each["reason"] for each in stuck.values()}) == (tasks.keys(), True)
    for task, (phase, state) in tasks.items():
        if state == "running":
            assert not {"close", "return", "release"} & set(stuck[task]["remedies"])
            assert "Stop that run" in stuck[task]["advice"]
            repo.lease(task, phase, expires=ago(days=9))
    for task, item in stuck_by_id(api).items():
        remedy = next(each for each in item["remedies"] if each != "push")
        if tasks[task][1] == "paused" and remedy != "close":
            assert "cannot resume" in item["warnings"][remedy]
        api.approve(propose(api, remedy, task))
    assert stuck_by_id(api) == {}
    assert sorted(api.ids("next", limit=100)) == ([] if reason == "merged-not-closed" else sorted(tasks))


@pytest.mark.parametrize("remedy", ["return", "release", "close"])
def test_a_lease_that_was_renewed_elsewhere_stops_a_recovery(repo, api_for, remedy):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    origin, head = repo.add_remote(), repo.head
    api = api_for(repo.root)
    proposal = propose(api, remedy)
    origin.lease("T-TEST", expires=ago(hours=-1))
    api.approve(proposal, expect=409)
    assert (repo.head, api.ids("next"), origin.git("for-each-ref", "refs/sdlc/archive")) == (head, [], "")


def test_a_recovery_waits_for_an_authority_that_cannot_be_asked(repo, api_for, tmp_path):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    repo.git("remote", "add", "origin", tmp_path / "gone.git")
    api, head = api_for(repo.root), repo.head
    assert "could not be fetched" in api.approve(propose(api, "return"), expect=409)["detail"]
    assert repo.head == head


def test_a_return_releases_every_lease_at_the_authority(repo, api_for):
    start(repo, days=3)
    for name in ("T-TEST", "T-TEST-round-totals"):
        repo.lease(name, expires=ago(days=2))
    origin = repo.add_remote()
    api = api_for(repo.root)
    proposal = propose(api, "return")
    assert "also archives and releases" in proposal["outcome"]
    api.approve(proposal)
    assert (api.get("stuck")["items"], api.ids("next")) == ([], ["T-TEST"])
    for each in (repo, origin):
        assert [len(each.git("for-each-ref", f"refs/sdlc/{n}").splitlines()) for n in ("tasks", "archive")] == [0, 2]


def test_a_release_keeps_an_archive_that_was_never_fetched(repo, api_for):
    start(repo, days=3)
    repo.lease("T-TEST", expires=ago(days=2))
    origin, lease = repo.add_remote(), repo.git("rev-parse", LEASE)
    earlier = origin.git("commit-tree", "main^{tree}", "-m", "lease")
    origin.git("update-ref", "refs/sdlc/archive/tasks/T-TEST", earlier)
    api = api_for(repo.root)
    api.approve(propose(api, "release"))
    assert origin.git("for-each-ref", "--format=%(objectname)", "refs/sdlc").split() == [earlier, lease]


def test_a_lease_in_review_is_released_if_its_task_is_gone_but_not_if_it_is_moving(repo, api_for):
    repo.add_task()
    for name in ("T-TEST", "T-GONE"):
        repo.lease(name, "awaiting-review", expires=None, at=ago(hours=1))
    api = api_for(repo.root)
    api.post("leases/releases", {"ref": LEASE}, 409)
    api.approve(api.post("leases/releases", {"ref": "refs/sdlc/tasks/T-GONE"}))
    assert repo.git("for-each-ref", "--format=%(refname)", "refs/sdlc/tasks") == LEASE


def test_a_branch_that_was_pushed_and_then_deleted_can_be_pushed_again(repo, api_for):
    start(repo, days=3)
    origin = repo.add_remote()
    work(repo, days=2)
    api = api_for(repo.root)
    for _ in range(2):
        api.approve(propose(api, "push"))
        origin.git("branch", "-D", BRANCH)
        repo.git("fetch", "-q", "--prune")
        api.sync()


def test_what_is_preselected_never_throws_work_away(repo, api_for):
    start(repo, days=3)
    repo.add_remote()
    api = api_for(repo.root)
    assert "data-approval" in api.page("stuck")
    work(repo, days=2)
    repo.git("push", "-q", "origin", BRANCH)
    assert reasons(api) == ["no-pr"]
    assert "data-approval" not in api.page("stuck")
    assert "has commits that it may not take up" in propose(api, "return")["outcome"]


@pytest.mark.parametrize(
    ("subjects", "path", "expected"),
    [
        (["Round once (T-TEST)"], "src/cart.py", "merged-not-closed"),
        (["feat: T-TEST-round-totals (#12)"], "src/cart.py", "merged-not-closed"),
        (["Reword T-TEST"], "docs/planning/notes.md", "abandoned"),
        (["Round once (T-TESTS)"], "src/cart.py", "abandoned"),
        (["Prepare the cart for T-TEST"], "src/cart.py", "abandoned"),
        (["Round once (T-TEST)", 'Revert "Round once (T-TEST)"'], "src/cart.py", "abandoned"),
    ],
)
def test_a_squash_whose_branch_is_gone_is_known_by_its_subject(repo, api_for, subjects, path, expected):
    start(repo, days=3)
    api = api_for(repo.root)
    assert reasons(api) == ["abandoned"]
    for subject in subjects:
        repo.commit({path: subject}, subject)
    assert reasons(api) == [expected]
    assert "close" in api.get("stuck")["items"][0]["remedies"]
