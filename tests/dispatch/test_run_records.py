"""What is stored of each attempt, for the morning."""

from tests.support.dispatching import claim, events, holds, let_claims_expire, report


def test_a_report_keeps_the_facts_of_its_run_and_the_next_try_learns_its_branch(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    made = claim(api, night="first")
    assert (made["branch"], made["earlier_branch"]) == (f"taskmend-run/{task}/{made['id'][:8]}", None)
    facts = {"branch": made["branch"], "files": ["src/cart.py"], "seconds": 1.5, "cost": 0.25, "tokens": 2**33}
    facts |= {"check_output": "1 failed", "output": '{"type": "thread.started"}\nOut of memory'}
    run = report(api, task, "failed", claim=made["id"], reason="The check failed.", stated_by_agent=False, **facts)
    assert api.get(f"runs/{run['id']}").items() >= {**facts, "agent": "ada", "cause": "The check failed."}.items()
    again = claim(api)
    assert (again["branch"], again["earlier_branch"], again["failures"]) == (None, made["branch"], [run["cause"]])


def test_a_runners_agent_may_give_up_by_a_report_or_a_flag_but_only_git_says_that_it_is_done(sdlc, api_for):
    blocked, flagged = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    first, second = (claim(api, task, task, night="first")["id"] for task in (blocked, flagged))
    report(api, blocked, "success", 409, claim=first)
    report(api, blocked, "blocked", claim=first, reason="No key.")
    api.post(f"tasks/{flagged}/flag", {"reason": "It is gone.", "claim": second})
    for task, made in ((blocked, first), (flagged, second)):
        report(api, task, "failed", claim=made, run_id=made, stated_by_agent=False, cost=0.25)
    runs = [(run["outcome"], run["cost"]) for run in api.get("runs")["items"]]
    assert runs == [("needs-definition", 0.25), ("blocked", 0.25)]
    assert holds(api) == {blocked: "blocked", flagged: "flagged"}


def test_a_failure_that_a_runner_judged_is_the_agents_fault_unless_it_changed_files(sdlc, api_for):
    sdlc.write(1, 2, 3)
    api = api_for(sdlc.repo.root)
    for _ in range(3):
        made = claim(api)
        report(api, made["task"], "failed", claim=made["id"], stated_by_agent=False, files=[])
    assert claim(api, expect=409)["detail"].startswith("ada is paused")


def test_an_interrupted_run_is_recorded_and_takes_back_the_attempt_that_its_expiry_was(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    made = claim(api)
    let_claims_expire(api)
    assert report(api, task, "failed", claim=made["id"], interrupted=True, files=["src/cart.py"])["interrupted"]
    assert (claim(api)["failures"], holds(api)) == ([], {})


def test_a_night_ends_once_and_only_if_it_made_a_claim(sdlc, api_for):
    sdlc.write(1)
    api = api_for(sdlc.repo.root)
    claim(api, night="first")
    for night in ("first", "first", "idle"):
        api.post(f"nights/{night}/end", {}, 204)
    assert events(api, "night-ended") == [("night-ended", None)]


def test_a_runner_that_never_heard_of_its_claim_gets_the_task_when_it_asks_again(sdlc, api_for):
    first, second = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    assert [claim(api, night=night)["task"] for night in ("ours", "ours", "theirs")] == [first, first, second]
    assert events(api, "released") == [("released", first)]
