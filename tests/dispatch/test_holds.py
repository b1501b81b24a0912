import pytest

from app.proposals import unattended
from tests.support.dispatching import claim, events, holds, let_claims_expire, report
from tests.support.repos import source


def run(api, task, skill, output, **more):
    return api.post("runs", {"task": task, "skill": skill, "output": output, **more})


@pytest.mark.parametrize("outcome", ["needs-definition", "blocked"])
def test_a_run_that_gives_up_holds_its_task_until_the_text_changes(tasks, api_for, outcome):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    report(api, task, outcome, reason="Which <b>rounding</b>?", claim=claim(api)["id"])
    assert (api.ids("next"), api.ids("claims"), holds(api)) == ([], [], {task: outcome})
    (queued,) = api.get("triage")["items"]
    assert (queued["id"], queued["queue"], queued["hold_reason"]) == (task, "decide", "Which <b>rounding</b>?")
    assert api.get(f"tasks/{task}/startable")["reasons"] == ["It is held for a person. Which <b>rounding</b>?"]
    tasks.write(1, words="Round half up.")
    api.sync()
    assert (api.ids("next"), api.ids("triage"), holds(api)) == ([task], [], {})
    api.request("DELETE", f"claims/{claim(api)['id']}")
    tasks.write(1)
    assert claim(api)["task"] == task, "a revert must not bring the hold back"


def test_an_edit_that_is_discarded_ends_no_hold(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    report(api, task, "blocked")
    sdlc.repo.write({sdlc.path(1): sdlc.text(1, words="Half typed")})
    api.sync()
    claim(api, expect=409)
    sdlc.repo.git("checkout", "--", ".")
    api.sync()
    assert holds(api) == {task: "blocked"}


def test_a_status_that_is_only_on_disk_neither_ends_a_hold_nor_prevents_one(tasks, api_for):
    blocked, done, taken_back = tasks.write(1, 2, 3)
    api = api_for(tasks.repo.root)
    report(api, blocked, "blocked")
    report(api, taken_back, "success")
    tasks.write(3, stage="in-progress")
    stages = {1: "closed", 2: "closed", 3: "ready"}
    tasks.repo.write({tasks.path(number): tasks.text(number, stage) for number, stage in stages.items()})
    api.sync()
    report(api, done, "success")
    tasks.repo.git("checkout", "--", ".")
    api.sync()
    assert holds(api) == {blocked: "blocked", done: "review", taken_back: "review"}


def test_committing_what_the_run_left_on_disk_ends_no_hold(tasks, api_for):
    (task,) = tasks.write(1)
    tasks.repo.write({tasks.path(1): tasks.text(1, words="The run's own notes.")})
    api = api_for(tasks.repo.root)
    report(api, task, "blocked")
    tasks.repo.commit()
    claim(api, expect=409)
    assert holds(api) == {task: "blocked"}


def test_a_person_lifts_a_hold_and_the_same_report_then_holds_again(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    report(api, task, "blocked", 201)
    report(api, task, "blocked", 200)
    api.request("DELETE", f"holds/{task}", 204)
    api.request("DELETE", f"holds/{task}", 404)
    assert (api.ids("next"), [each["action"] for each in api.get("activity")["items"]]) == ([task], ["lifted"])
    report(api, task, "blocked", 201)
    assert [kind for kind, _ in events(api)] == ["reported", "held", "lifted", "reported", "held"]


def test_three_attempts_in_a_row_hold_a_task_and_a_passed_gate_breaks_no_row(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    for ending in ('ERROR reason="The build is red"', None, "No marker at all."):
        made = claim(api)
        run(api, task, "task-ensure-ready", f"ENSURE-READY-OK: {task}", claim=made["id"])
        assert api.ids("claims") == [made["id"]]
        if ending:
            run(api, task, "task-work", ending, claim=made["id"])
        else:
            let_claims_expire(api)
    (hold,) = api.get("holds")["items"]
    assert hold["reason"].startswith("3 attempts in a row have failed. The last: The output has no marker line.")
    api.request("DELETE", f"holds/{task}")
    report(api, task, "failed", claim=claim(api)["id"])
    assert api.ids("next") == [task]


def test_attempts_count_whether_or_not_they_were_claimed(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    claim(api)
    let_claims_expire(api)
    report(api, task, "failed")
    report(api, task, "invalid")
    assert holds(api) == {task: "attempts"}


def test_the_number_of_attempts_is_a_setting(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    report(api, task, "failed", reason="Out of memory.")
    assert api.get("holds")["items"][0]["reason"] == "Out of memory."


def test_a_late_report_is_the_expired_attempt_and_leaves_the_next_claim_alone(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    for _ in range(2):
        late = claim(api)
        let_claims_expire(api)
        successor = claim(api, agent="bob")
        assert "Say which is yours" in report(api, task, "failed", 422)["detail"]
        report(api, task, "failed", reason="Too slow.", claim=late["id"])
        assert api.ids("claims") == [successor["id"]]
        api.request("DELETE", f"claims/{successor['id']}")
    assert claim(api)["failures"] == ["Too slow.", "Too slow."]


@pytest.mark.parametrize(
    ("skill", "output"),
    [
        ("task-work", "LEASE-CONFLICT ref=refs/sdlc/tasks/T-0001 owner=other"),
        ("task-ensure-ready", "ENSURE-READY-LEASED: T-0001"),
        ("pr-check", 'BEHIND reason="main has moved"'),
    ],
)
def test_a_lost_race_is_no_attempt_and_a_pull_request_that_is_behind_no_hold(sdlc, api_for, skill, output):
    sdlc.repo.commit({"taskmend.toml": "hold_after_failures = 1\n"})
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    run(api, task, skill, output, claim=claim(api)["id"])
    made = claim(api)
    run(api, task, skill, output)
    assert api.ids("claims") == [made["id"]]
    let_claims_expire(api)
    assert (holds(api), api.ids("next")) == ({}, [task])


def test_work_that_has_succeeded_awaits_review_until_the_task_is_ready_again(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    claim(api)
    run(api, task, "task-work", "TASK-WORK-DONE pr=#7")
    tasks.write(1, words="A run goes on editing it.")
    assert "Its work is in pull request #7." in claim(api, task, expect=409)["detail"]
    assert (api.ids("claims"), api.ids("triage"), holds(api)) == ([], [], {task: "review"})
    tasks.write(1, stage="in-progress")
    tasks.write(1)
    assert claim(api)["task"] == task


def test_closing_a_task_ends_its_wait_and_frees_the_next(tasks, api_for):
    (first,), (second,) = tasks.write(1), tasks.write(2, after=1)
    api = api_for(tasks.repo.root)
    report(api, first, "success")
    tasks.write(1, stage="closed")
    assert (claim(api)["task"], holds(api)) == (second, {})
    report(api, first, "blocked")
    assert holds(api) == {}


def test_a_flag_holds_at_once_and_proposes_the_agents_evidence(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    claim(api)
    tip = tasks.repo.head
    flagged = api.post(f"tasks/{task}/flag", {"reason": "Totals were dropped in 4f2a.", "agent": "ada"}, 201)
    assert (holds(api), api.ids("claims"), api.ids("next"), tasks.repo.head) == ({task: "flagged"}, [], [], tip)
    report(api, task, "needs-definition")
    assert api.get(f"tasks/{task}")["hold_reason"] == "Totals were dropped in 4f2a."
    proposal = api.get(f"proposals/{flagged['proposal']}")
    assert (proposal["author"], proposal["state"]) == ("ada", "pending")
    api.approve(proposal)
    assert b"Totals were dropped in 4f2a." in tasks.repo.committed(tasks.path(1))
    assert (holds(api), api.ids("triage"), api.ids("next")) == ({}, [task], [])


def test_a_task_in_progress_is_held_although_no_flag_can_be_proposed(sdlc, api_for):
    (task,), (closed,) = sdlc.write(1, stage="in-progress"), sdlc.write(2, stage="closed")
    api = api_for(sdlc.repo.root)
    flagged = api.post(f"tasks/{task}/flag", {"reason": "It is done."})
    assert (flagged["proposal"], flagged["not_proposed"]) == (None, f"{task} is in progress.")
    assert api.ids("triage") == [task]
    api.post(f"tasks/{closed}/flag", {"reason": "It is done."}, 409)


def test_no_fix_ends_a_hold_with_its_reason_unread(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n", "src/old.py": source("o")})
    (task,) = sdlc.write(1, cites="src/old.py")
    api = api_for(sdlc.repo.root)
    report(api, task, "blocked")
    sdlc.repo.move("src/old.py", "src/new.py")
    api.sync()
    assert "held for a person" in unattended.try_fix(api.project, sdlc.path(1)).obstacle
    assert (api.ids("triage", queue="approve"), api.ids("triage", queue="decide")) == ([], [task])
