import json

from app.access import tokens
from app.work.verdicts.output import MAX_STREAM_BYTES
from tests.support.dispatching import claim, holds, report


def test_one_run_id_is_one_run(tasks, api_for):
    task, other = tasks.write(1, 2)
    api = api_for(tasks.repo.root)
    first = report(api, task, "failed", 201, run_id="night/1")
    assert report(api, task, "blocked", 200, run_id="night/1") == first
    report(api, other, "failed", 409, run_id="night/1")
    report(api, task, "failed", 201, run_id="night/2")
    assert holds(api) == {}
    report(api, task, "failed", 201, run_id="night/3")
    assert holds(api) == {task: "attempts"}
    assert [run["run_id"] for run in api.get("runs")["items"]] == ["night/3", "night/2", "night/1"]


def test_a_report_that_is_sent_again_leaves_the_next_claim_alone(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    first = claim(api)
    assert report(api, task, "failed", 201, claim=first["id"])["claim"] == first["id"]
    second = claim(api, agent="bob")
    report(api, task, "failed", 200, claim=first["id"])
    assert api.ids("claims") == [second["id"]]


def test_reports_that_make_no_sense_store_nothing(sdlc, api_for):
    task, other = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    made = claim(api, other)
    report(api, task, "failed", 422, claim=made["id"])
    report(api, task, "failed", 404, claim="none")
    report(api, task, "splendid", 422)
    for body in ({}, {"skill": "task-work"}, {"output": "x"}, {"skill": "mine", "output": "x"}):
        api.post("runs", {"task": task, **body}, 422)
    assert api.ids("runs") == []


def test_a_stated_outcome_follows_the_role_of_its_skill(sdlc, api_for):
    gated, worked = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    report(api, gated, "success", skill="task-ensure-ready")
    run = report(api, worked, "success", skill="my-script", pull_request=9, output="All that it printed.")
    assert (holds(api), run["pull_request"]) == ({worked: "review"}, 9)
    assert api.get(f"runs/{run['id']}")["output"] == "All that it printed."


def test_a_stream_of_many_megabytes_is_read_and_only_its_final_text_is_kept(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)

    def stream(session):
        steps = [{"type": "system", "subtype": "init", "session_id": session}]
        steps += [{"type": "user", "message": {"content": "x" * 100_000}}] * 30
        steps += [{"type": "result", "subtype": "success", "result": 'ERROR reason="No network"'}]
        return "\n".join(map(json.dumps, steps))

    for session in "ab":
        run = api.post("runs", {"task": task, "skill": "task-work", "output": stream(session)}, 201)
    assert api.get(f"runs/{run['id']}")["output"] == 'ERROR reason="No network"'


def test_too_much_is_refused_unread_and_a_strangers_body_is_never_read(sdlc, api_for):
    sdlc.write(1)
    api = api_for(sdlc.repo.root)
    too_long = {"content-length": str(MAX_STREAM_BYTES + 1)}
    assert "200 MB" in api.request("POST", "runs", 413, headers=too_long).json()["detail"]
    with api.project.database.writing() as session:
        tokens.create(session, "Ada", "ada@example.com", "propose")
    api.request("POST", "runs", 401, headers=too_long)
