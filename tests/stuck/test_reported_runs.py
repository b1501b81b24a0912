"""A report is about one run of one task."""

import time

import pytest

from tests.support.repos import PATH, ago, task_text
from tests.support.runs import reasons, start, work

OLD_PULL_REQUEST = "prs:\n- https://example.com/pull/3\n"


def report(api, output, expect=None):
    return api.post("runs", {"task": "T-TEST", "skill": "task-work", "output": output}, expect)


def test_a_marker_for_another_task_is_invalid(repo, api_for):
    repo.add_task()
    repo.add_task("T-ELSE")
    api = api_for(repo.root)
    outcomes = {"T-TEST": "success", "T-TEST-older-slug": "success", "T-ELSE-work": "invalid", "T-OTHER-x": "invalid"}
    for name, outcome in outcomes.items():
        run = report(api, f"TASK-WORK-COMPLETE: {name} PR=https://example.com/pull/4\nTASK-WORK-DONE pr=#4")
        assert (run["outcome"], run["pull_request"]) == (outcome, 4 if outcome == "success" else None), name


@pytest.mark.parametrize(("listed", "expected"), [("before the start", "abandoned"), ("since", "review-stale")])
def test_a_listed_pull_request_does_not_hide_a_run_that_died(repo, api_for, listed, expected):
    repo.add_task(extra=OLD_PULL_REQUEST if listed == "before the start" else "")
    repo.commit({PATH: task_text(status="in-progress", extra=OLD_PULL_REQUEST)}, when=ago(minutes=30))
    api = api_for(repo.root)
    assert reasons(api) == []
    report(api, "Reading the task…")
    assert reasons(api) == [expected]
    assert "no marker line" in api.get("stuck")["items"][0]["cause"]


def test_the_same_output_after_new_work_is_a_new_run(repo, api_for):
    start(repo, minutes=30)
    api = api_for(repo.root)
    first = report(api, "Killed", 201)
    assert report(api, "Killed", 200) == first
    time.sleep(1)  # Git dates a commit in whole seconds.
    work(repo, seconds=0)
    assert reasons(api) == []
    second = report(api, "Killed", 201)
    assert (report(api, "Killed", 200), reasons(api)) == (second, ["no-pr"])
