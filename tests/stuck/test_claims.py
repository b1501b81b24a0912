"""What the database knows of a task's work: claims, and runs that have finished it."""

import json
from datetime import timedelta

import pytest
from sqlalchemy import select

from app.access.callers import LOCAL_OPERATOR
from app.agents.reports import Report, report_run
from app.db.decision_rows import RunRow
from tests.support import backlog_md, repos
from tests.support.dispatching import let_claims_expire, transaction
from tests.support.machine import taskmend
from tests.support.repos import ago
from tests.support.runs import reasons

AT_ONCE = {"taskmend.toml": "review_days = 1e-9"}


@pytest.fixture(params=["sdlc", "backlog.md"])
def ready(request):
    """A repository with one ready task, that task's id, and its file once it is started."""
    if request.param == "sdlc":
        repo, task_id = request.getfixturevalue("repo"), "T-TEST"
        started = {repos.PATH: repos.task_text(status="in-progress")}
    else:
        repo, task_id = request.getfixturevalue("backlog_repo"), "TASK-1"
        started = {backlog_md.PATH: backlog_md.task_text(status="In Progress")}
    repo.add_task()
    return repo, task_id, started


def finish(api, task_id, pull_request):
    report_run(LOCAL_OPERATOR, api.project, Report(task_id, outcome="success", pull_request=pull_request))


def printed(repo):
    found = json.loads(taskmend("stuck", "--repo", repo.root, "--format", "json").stdout)
    return [each["reason"] for each in found["items"]]


def test_a_live_claim_is_life(ready, api_for):
    repo, task_id, started = ready
    api = api_for(repo.root)
    claim = api.post("claims", {"agent": "night-1"}, 201)
    repo.commit(started, "Start", when=ago(days=20))
    assert reasons(api) == printed(repo) == []
    api.post(f"stuck/{task_id}/recoveries", {"remedy": "return"}, 409)
    api.request("DELETE", f"claims/{claim['id']}")
    assert reasons(api) == printed(repo) == ["abandoned"]


def test_a_claim_on_a_subtask_is_life(backlog_repo, api_for):
    backlog_repo.add_task(status="In Progress")
    backlog_repo.add_task("1.1", extra="parent_task_id: TASK-1\n")
    api = api_for(backlog_repo.root)
    assert reasons(api) == ["abandoned"]
    api.post("claims", {"agent": "night-1", "task": "TASK-1.1"}, 201)
    assert reasons(api) == []


@pytest.mark.parametrize("pull_request", [7, None])
def test_finished_work_that_never_lands_is_stuck(ready, api_for, pull_request):
    repo, task_id, _ = ready
    api = api_for(repo.root)
    finish(api, task_id, pull_request)
    assert reasons(api) == api.ids("next") == []
    repo.write(AT_ONCE)
    assert reasons(api) == ["review-stale"]
    assert f"taskmend lift {task_id}" in api.get("stuck")["items"][0]["advice"]
    assert taskmend("lift", task_id, "--repo", repo.root).returncode == 0
    assert (reasons(api), api.ids("next")) == ([], [task_id])


def test_finished_work_that_has_landed_can_be_closed(ready, api_for):
    repo, task_id, _ = ready
    api = api_for(repo.root)
    finish(api, task_id, 7)
    assert reasons(api) == []
    repo.commit({"src/cart.py": "rounded\n"}, "Round once (#7)", when=ago(seconds=0))
    assert reasons(api) == ["merged-not-closed"]
    api.approve(api.post(f"stuck/{task_id}/recoveries", {"remedy": "close"}, 201))
    assert (reasons(api), api.get(f"tasks/{task_id}")["stage"]) == ([], "closed")


def test_the_command_creates_no_database(ready, tmp_path, monkeypatch):
    repo, _, started = ready
    monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path / "never"))
    repo.commit(started, "Start", when=ago(days=20))
    assert printed(repo) == ["abandoned"]
    assert not (tmp_path / "never").exists()


@pytest.mark.parametrize("ending", ["died", "blocked and answered"])
def test_a_task_that_its_agent_left_in_progress_is_stuck_at_once_and_after_an_undone_return(ready, api_for, ending):
    repo, task_id, started = ready
    api = api_for(repo.root)
    api.post("claims", {"agent": "night-1"}, 201)
    repo.commit(started, "Start", when=ago(minutes=1))
    if ending == "died":
        let_claims_expire(api)
    else:
        api.post("runs", {"task": task_id, "outcome": "blocked"})
        # Git's times are whole seconds, so the report must not share one with the commits that follow it.
        with transaction(api.project) as session:
            session.scalars(select(RunRow)).one().reported_at -= timedelta(seconds=30)
        answered = {path: text.replace("a cent", "a euro") for path, text in started.items()}
        repo.commit(answered, "Answer", when=ago(seconds=10))
    api.sync()
    # In sdlc an edit of the task is no progress, so the run's own outcome still names the reason.
    assert reasons(api) == ["blocked" if ending != "died" and task_id == "T-TEST" else "abandoned"]
    returned = api.approve(api.post(f"stuck/{task_id}/recoveries", {"remedy": "return"}))
    assert api.ids("next") == [task_id]
    api.post(f"proposals/{returned['id']}/undo")
    assert (reasons(api), "return" in api.get("stuck")["items"][0]["remedies"]) == (["abandoned"], True)


def test_a_task_that_a_person_starts_after_its_agent_has_gone_is_not_stuck(ready, api_for):
    repo, _, started = ready
    api = api_for(repo.root)
    api.post("claims", {"agent": "night-1"}, 201)
    let_claims_expire(api)
    repo.commit(started, "Start", when=ago(seconds=-2))
    api.sync()
    assert reasons(api) == []
