"""A run that finds its work done withholds the task, and only a person closes it."""

import pytest

from tests.support.dispatching import claim, holds

REPORTS = [
    {"skill": "task-work", "output": 'TASK-WORK-ALREADY-DONE reason="It rounds once"'},
    {"outcome": "already-done", "reason": "It rounds once."},
]


@pytest.mark.parametrize("facts", REPORTS, ids=["read", "stated"])
def test_it_is_withheld_and_its_closing_is_proposed(tasks, api_for, facts):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    report = {"task": task, "claim": claim(api)["id"], **facts}
    run = api.post("runs", report)
    assert (run["outcome"], holds(api), api.ids("next")) == ("already-done", {task: "already-done"}, [])
    assert api.post("runs", report, 200)["proposal"] == run["proposal"]
    proposal = api.get(f"proposals/{run['proposal']}")
    assert (proposal["kind"], proposal["state"], proposal["author"]) == ("close", "pending", "ada")
    api.post(f"proposals/{run['proposal']}/approve", {}, 200)
    assert "It rounds once." in tasks.repo.git("log", "-1", "--format=%b")
    assert (api.get(f"tasks/{task}/startable")["causes"], holds(api)) == (["finished"], {})


def test_it_is_withheld_even_if_nothing_can_be_proposed(sdlc, api_for):
    (task,) = sdlc.write(1)
    (sdlc.repo.root / sdlc.path(1)).write_text(sdlc.text(1, words="Other words."))
    api = api_for(sdlc.repo.root)
    assert api.post("runs", {"task": task, **REPORTS[1]})["proposal"] is None
    assert holds(api) == {task: "already-done"}


@pytest.mark.parametrize("answer", ["reject", "lift"])
def test_rejecting_the_closing_and_lifting_the_hold_are_one_answer(sdlc, api_for, answer):
    task, other = sdlc.write(1, 2)
    api = api_for(sdlc.repo.root)
    closings = [api.post("runs", {"task": each, **REPORTS[1]})["proposal"] for each in (task, other)]
    if answer == "reject":
        api.post(f"proposals/{closings[0]}/reject", {}, 200)
    else:
        api.request("DELETE", f"holds/{task}", 204)
    assert [api.get(f"proposals/{each}")["state"] for each in closings] == ["rejected", "pending"]
    api.sync()
    assert (holds(api), api.ids("next")) == ({other: "already-done"}, [task])
