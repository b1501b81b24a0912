import pytest

from app.agents.monitor import announce_needs
from tests.support.dispatching import SdlcTasks, claim, events, report
from tests.support.repos import PATH, fixable

ALERTS = ("needs-person", "held", "stuck", "pool-dry")


@pytest.mark.usefixtures("_both_engines")
def test_each_need_is_announced_once_and_again_only_after_it_has_passed(repo, api_for):
    tasks = SdlcTasks(repo)
    repo.commit({PATH: fixable()})
    (abandoned,) = tasks.write(1, stage="in-progress")
    api = api_for(repo.root)
    for server in (api, api, api_for(repo.root)):
        announce_needs(server.project)
    assert events(api) == [("needs-person", "T-TEST"), ("stuck", abandoned), ("pool-dry", None)]
    api.approve(api.fix())
    announce_needs(api.project)
    report(api, "T-TEST", "blocked")
    announce_needs(api.project)
    assert events(api, *ALERTS)[3:] == [("held", "T-TEST"), ("pool-dry", None)]


def test_a_task_that_only_comes_back_for_another_attempt_does_not_refill_the_pool(repo, api_for):
    (task,) = SdlcTasks(repo).write(1)
    api = api_for(repo.root)
    for _ in range(2):
        made = claim(api)
        announce_needs(api.project)
        report(api, task, "failed", claim=made["id"])
        announce_needs(api.project)
    assert events(api, *ALERTS) == [("pool-dry", None)]


def test_agents_that_ask_a_project_with_no_tasks_cause_one_alert(repo, api_for):
    repo.commit({"taskmend.toml": 'format = "sdlc"\n'})
    api = api_for(repo.root)
    announce_needs(api.project)
    assert events(api) == []
    for _ in range(2):
        claim(api, expect=409)
        announce_needs(api.project)
    assert events(api) == [("pool-dry", None)]


def test_an_agents_proposal_needs_a_person(repo, api_for):
    repo.add_task()
    api = api_for(repo.root)
    api.post("tasks/T-TEST/changes", {"impact": "high", "author": "ada"})
    announce_needs(api.project)
    assert events(api) == [("proposed", "T-TEST"), ("needs-person", "T-TEST")]


def test_events_follow_on_from_an_id_and_hold_peoples_decisions(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    api.approve(api.fix())
    claim(api)
    first, second = api.get("events")["items"]
    assert (first["text"], second["text"]) == ("Operator approved a change to T-TEST.", "ada claimed T-TEST.")
    assert [api.get("events", after=event["id"])["items"] for event in (first, second)] == [[second], []]
    assert [each["action"] for each in api.get("activity")["items"]] == ["approved"]
    assert "ada claimed T-TEST." in api.page("activity", events=1)
    assert "ada claimed" not in api.page("activity")
