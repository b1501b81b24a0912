"""Each reason, and the tasks that only look stuck."""

import json

import pytest

from app.git.repository import Repository
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.work.facts import gather
from app.work.work import Work
from tests.support.machine import taskmend
from tests.support.repos import PATH, ago, source, task_text
from tests.support.runs import BRANCH, COLLISION, reasons, start, work


def test_a_fresh_branch_is_never_taken_for_merged(repo, api_for):
    start(repo, days=3)
    repo.git("switch", "-qc", "feature")
    repo.commit({"other.py": "x"}, "Other work, before T-TEST-x", when=ago(days=2))
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge task/T-ELSE-other", "feature")
    api = api_for(repo.root)
    for base in ("main~2", "main~1", "main", "feature"):
        repo.git("branch", "-f", BRANCH, base)
        assert reasons(api) == ["abandoned"], base


@pytest.mark.parametrize(
    "how", ["merge", "fast-forward", "rebase", "squash", "squash, then changed", "merge, branch deleted"]
)
def test_merged_not_closed(repo, api_for, how):
    start(repo, days=3)
    work(repo, days=2)
    work(repo, days=2, path="src/tax.py")
    if how != "fast-forward":
        repo.commit({"src/cart.py": "first\n" + source("src/cart.py")}, when=ago(days=1))
    if how == "rebase":
        repo.git("cherry-pick", f"main..{BRANCH}")
    elif how.startswith("squash"):
        repo.git("merge", "--squash", BRANCH)
        repo.commit(message="Round once")
    else:
        repo.git("merge", "--no-edit", BRANCH)
    if how.endswith("changed"):
        repo.commit({"src/cart.py": "rewritten\n"})
    if how.endswith("deleted"):
        repo.git("branch", "-d", BRANCH)
    assert reasons(api_for(repo.root)) == ["merged-not-closed"]


def test_half_merged_work_is_not_merged(repo, api_for):
    start(repo, days=3)
    work(repo, days=2)
    repo.git("merge", "--no-ff", "--no-edit", BRANCH)
    work(repo, days=1, path="src/tax.py")
    assert reasons(api_for(repo.root)) == ["no-pr"]


def test_no_pr_says_whether_it_was_pushed(repo, api_for):
    start(repo, days=3)
    repo.add_remote()
    work(repo, days=2)
    api = api_for(repo.root)
    assert ", not pushed," in api.get("stuck")["items"][0]["evidence"][0]
    repo.git("push", "-q", "origin", BRANCH)
    repo.git("branch", "-D", BRANCH)
    assert reasons(api) == ["no-pr"]
    assert ", pushed," in api.get("stuck")["items"][0]["evidence"][0]


@pytest.mark.parametrize("progress", ["start", "commit", "phase"])
def test_progress_in_the_last_two_hours_is_never_stuck(repo, api_for, progress):
    start(repo, **({"minutes": 110} if progress == "start" else {"days": 3}))
    if progress == "commit":
        work(repo, minutes=110)
    if progress == "phase":
        repo.lease("T-TEST", "claimed", expires=ago(days=2), at=ago(days=3))
        repo.lease("T-TEST", "working", expires=ago(minutes=50), at=ago(minutes=110))
    api = api_for(repo.root)
    assert reasons(api) == []
    repo.write({"taskmend.toml": "quiet_hours = 1.5\n"})
    assert reasons(api) == ["no-pr" if progress == "commit" else "abandoned"]


def test_a_heartbeat_is_not_progress_and_its_lease_is_not_taken(repo, api_for, tmp_path):
    repo.add_task()
    for hours in (30, 10, 0):
        repo.lease("T-TEST-older-slug", expires=ago(hours=hours - 1), at=ago(hours=hours))
    repo.git("worktree", "add", "-q", "-b", BRANCH, tmp_path / "run")
    (tmp_path / "run/wip.py").write_text("half done")
    (stuck,) = api_for(repo.root).get("stuck")["items"]
    assert (stuck["reason"], stuck["remedies"], "uncommitted work" in stuck["evidence"][0]) == ("abandoned", [], True)


def test_a_stale_claim_and_housekeeping(repo, api_for):
    repo.add_task()
    repo.add_task("T-DONE", status="closed/done")
    repo.lease("T-TEST", "claimed", expires=ago(minutes=5), at=ago(minutes=65))
    repo.lease("T-DONE-work", "awaiting-review", expires=None)
    stuck = api_for(repo.root).get("stuck")
    assert [(each["reason"], each["remedies"]) for each in stuck["items"]] == [("stale-claim", ["release"])]
    assert [lease["id"] for lease in stuck["housekeeping"]] == ["T-DONE"]


@pytest.mark.parametrize(("days", "expected"), [(6, []), (8, ["review-stale"])])
def test_a_review_goes_stale_after_a_week(repo, api_for, days, expected):
    start(repo, days=20)
    work(repo, days=19)
    repo.commit({"src/cart.py": source("src/cart.py") + "theirs\n"}, when=ago(days=1))
    repo.lease("T-TEST", "awaiting-review", expires=None, at=ago(days=days), pr_number=7)
    api = api_for(repo.root)
    assert reasons(api) == expected
    assert all(
        "1 commit behind, and conflicts in `src/cart.py`" in each["evidence"][0] for each in api.get("stuck")["items"]
    )


@pytest.mark.parametrize("told_by", ["status", "lease", "run"])
def test_blocked_shows_the_stated_cause(repo, api_for, told_by):
    start(repo, minutes=5)
    if told_by == "status":
        repo.commit({PATH: task_text(status="in-progress/blocked", tail="\n<blocked>No API key.</blocked>\n")})
    if told_by == "lease":
        repo.lease("T-TEST", "blocked", expires=None, notes="No API key.")
    api = api_for(repo.root)
    if told_by == "run":
        api.post("runs", {"task": "T-TEST", "skill": "task-work", "output": 'TASK-WORK-BLOCKED reason="No API key."'})
    (stuck,) = api.get("stuck")["items"]
    assert (stuck["reason"], "No API key." in stuck["cause"]) == ("blocked", True)


def test_a_run_that_has_ended_makes_it_quiet_until_there_is_new_work(repo, api_for):
    start(repo, minutes=30)
    work(repo, minutes=10)
    api = api_for(repo.root)
    api.post("runs", {"task": "T-TEST", "skill": "task-ensure-ready", "output": "READY: T-TEST-round-totals"})
    assert reasons(api) == []
    api.post("runs", {"task": "T-TEST", "skill": "task-work", "output": COLLISION})
    assert reasons(api) == ["no-pr"]
    assert "spawn-task-pr" in api.get("stuck")["items"][0]["cause"]
    work(repo, minutes=-1, path="src/tax.py")
    assert reasons(api) == []


def test_the_command_follows_the_log_and_says_what_it_cannot_know(repo):
    start(repo, minutes=30)
    repo.add_remote()
    anomaly = (
        f'{ago():%Y-%m-%dT%H:%M:%SZ} ANOMALY: task-work slug=T-TEST-round-totals raw="READY: T-TEST-round-totals"\n'
    )
    repo.write({".sdlc/orchestrator-log.md": anomaly})
    found = json.loads(taskmend("stuck", "--format", "json", "--repo", repo.root).stdout)
    assert [(each["id"], each["reason"]) for each in found["items"]] == [("T-TEST", "abandoned")]
    assert "task-ensure-ready" in found["items"][0]["cause"]
    assert all(
        words in " ".join(found["unknown"]) for words in ("No leases have been fetched", "No forge", "no database")
    )


def test_facts_carried_over_commits_equal_those_gathered_afresh(repo):
    start(repo, days=3)
    work(repo, days=2)
    branch, earlier = Branch(Repository(repo.root)), None
    steps = [
        # What happens, and whether git need not be asked about the task again.
        (lambda: None, False),
        (lambda: repo.add_sources("src/unrelated.py"), True),
        (lambda: repo.add_task("T-ELSE"), True),
        (lambda: repo.lease("T-TEST", expires=ago(hours=1), pr_number=7), False),
        (lambda: repo.commit({"src/cart.py": "theirs\n"}), False),
        (lambda: repo.git("reset", "-q", "--hard", "HEAD~"), False),
        (lambda: work(repo, path="src/tax.py", days=1), False),
        (lambda: repo.git("worktree", "add", "-q", repo.root.with_name("run"), BRANCH), False),
        (lambda: repo.commit({PATH: task_text(status="in-progress", title="Renamed")}), False),
        (lambda: repo.commit(message="Another's work (#8)", when=ago(hours=2)), True),
        (lambda: repo.commit(message="Round once (#7)", when=ago(hours=1)), False),
        (lambda: repo.git("merge", "-q", "--no-ff", "-m", "Take it", BRANCH), False),
    ]
    for number, (change, is_kept) in enumerate(steps):
        change()
        state = RepoState.of(branch)
        facts = gather(Work.of(state), earlier=earlier)
        assert facts.under_way == gather(Work.of(state)).under_way, number
        assert bool(earlier and facts.under_way[0].leases is earlier.under_way[0].leases) == is_kept, number
        earlier = facts


@pytest.mark.parametrize("path", ["src/basket.py", "src/cart.py"], ids=["after a move", "inside a merge"])
def test_a_new_conflict_is_not_hidden_by_earlier_facts(repo, path):
    start(repo, days=3)
    work(repo, days=2)
    if path == "src/basket.py":
        repo.move("src/cart.py", path)
    else:
        repo.commit({path: "first\n" + source("src/cart.py")})
    branch = Branch(Repository(repo.root))
    state = RepoState.of(branch)
    earlier = gather(Work.of(state))
    if path == "src/cart.py":
        repo.git("switch", "-qc", "side")
        repo.add_sources("src/unrelated.py")
        repo.git("switch", "-q", "main")
        repo.git("merge", "--no-ff", "--no-commit", "side")
    repo.commit({path: source("src/cart.py") + "theirs\n"})
    later = gather(Work.of(RepoState.of(branch)), earlier=earlier)
    assert [facts.under_way[0].work.conflicts for facts in (earlier, later)] == [[], [path]]
