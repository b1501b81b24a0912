"""Claims and decisions follow their task, and no other."""

import pytest

from tests.support.backlog_md import task_path, task_text
from tests.support.dispatching import BacklogMdTasks, claim, holds, let_claims_expire, report
from tests.support.repos import source

ARCHIVED = "backlog/archive/tasks/task-1 - Round-totals.md"


@pytest.fixture
def shop(backlog_repo):
    BacklogMdTasks(backlog_repo).write(1)
    return backlog_repo


def text_of(repo):
    return repo.committed(task_path(1)).decode()


def respell(repo):
    repo.commit({task_path(1): text_of(repo).replace("id: TASK-1", "id: task-1")})
    return "task-1"


def renumber(repo):
    repo.move(task_path(1), task_path(8), files={task_path(8): text_of(repo).replace("TASK-1", "TASK-8")})
    return "TASK-8"


def retitle(repo):
    path = "backlog/tasks/task-1 - Add-up.md"
    repo.move(task_path(1), path, files={path: text_of(repo).replace("Round totals", "Add up")})
    return "TASK-1"


def retitle_by_amending(repo):
    retitle(repo)
    repo.git("reset", "-q", "--soft", "HEAD~2")
    repo.commit()
    return "TASK-1"


def delete_and_restore(repo):
    text = text_of(repo)
    repo.delete(task_path(1))
    repo.commit({task_path(1): text})
    return "TASK-1"


def archive_and_reuse(repo):
    repo.move(task_path(1), ARCHIVED)
    repo.add_task()


def archive_and_reuse_at_once(repo):
    repo.move(task_path(1), ARCHIVED, files={task_path(1): task_text(title="Export invoices")})


def delete_and_reuse(repo):
    repo.delete(task_path(1))
    repo.add_task(title="Export invoices")


@pytest.mark.parametrize("change", [respell, renumber, retitle, retitle_by_amending, delete_and_restore])
def test_a_claim_follows_its_task_and_is_reported_on_by_the_id_that_it_had(shop, api_for, change):
    api = api_for(shop.root)
    made = claim(api)
    task = change(shop)
    claim(api, agent="bob", expect=409)
    assert api.post(f"claims/{made['id']}/heartbeat")["task"] == task
    output = "TASK-WORK-COMPLETE: TASK-1 PR=https://example.com/o/r/pull/7"
    api.post("runs", {"task": "TASK-1", "skill": "task-work", "output": output, "claim": made["id"]}, 201)
    assert (holds(api), api.ids("claims")) == ({task: "review"}, [])


@pytest.mark.parametrize("change", [archive_and_reuse, archive_and_reuse_at_once, delete_and_reuse])
def test_a_claim_ends_with_its_task_and_the_next_to_have_its_id_inherits_nothing(shop, api_for, change):
    api = api_for(shop.root)
    report(api, "TASK-1", "failed", reason="Out of memory.")
    made = claim(api)
    change(shop)
    assert "no longer on the branch" in api.post(f"claims/{made['id']}/heartbeat", expect=409)["detail"]
    report(api, "TASK-1", "blocked", 409, claim=made["id"])
    report(api, "TASK-1", "blocked", 409)
    assert (api.ids("claims"), api.ids("runs", task="TASK-1"), holds(api)) == ([], [], {})
    assert claim(api, agent="bob")["failures"] == []


def test_a_renumbered_task_keeps_its_claim_from_one_that_takes_its_id_in_the_same_commit(shop, api_for):
    api = api_for(shop.root)
    made = claim(api)
    newcomer = task_text(title="Export invoices", description=source("invoices", 30))
    files = {task_path(8): text_of(shop).replace("TASK-1", "TASK-8"), "backlog/tasks/task-1 - Export.md": newcomer}
    shop.move(task_path(1), task_path(8), files=files)
    assert claim(api, agent="bob")["task"] == "TASK-1"
    report(api, "TASK-1", "blocked", claim=made["id"])
    assert holds(api) == {"TASK-8": "blocked"}


@pytest.mark.parametrize("decision", ["hold", "review", "snooze", "rejection"])
def test_a_decision_follows_a_renumbering_and_stays_with_an_archived_task(shop, api_for, decision):
    shop.move("src/cart.py", "src/basket.py")
    api = api_for(shop.root)
    if decision == "snooze":
        api.post("tasks/TASK-1/snooze", {"until": "2999-01-01"})
    elif decision == "rejection":
        api.post(f"proposals/{api.get('tasks/TASK-1/fix')['id']}/reject", {"reason": "No."})
    else:
        report(api, "TASK-1", "blocked" if decision == "hold" else "success")

    def standing(task):
        api.sync()
        return api.get(f"tasks/{task}")["queue"], holds(api).get(task)

    decided, text = standing("TASK-1"), text_of(shop)
    assert decided != ("approve", None)
    assert standing(renumber(shop)) == decided
    shop.move(task_path(8), ARCHIVED)
    shop.move("src/basket.py", "src/cart.py")
    shop.commit({task_path(8): text.replace("TASK-1", "TASK-8")})
    shop.move("src/cart.py", "src/basket.py")
    assert standing("TASK-8") == ("approve", None)


def test_an_earlier_answer_names_its_task_by_the_id_that_it_has_now(shop, api_for):
    BacklogMdTasks(shop).write(2)
    shop.delete("src/cart.py")
    api = api_for(shop.root)
    (question,) = api.ids("questions")
    (proposal,) = api.post(f"questions/{question}/preview", {"answer": "still-right", "tasks": ["TASK-1"]})["proposals"]
    api.approve(proposal)
    renumber(shop)
    api.sync()
    assert api.get("questions")["items"][0]["choices"][0]["given_for"] == "TASK-8"


@pytest.mark.parametrize("ending", ["expired", "released"])
def test_a_report_that_two_claims_could_have_made_is_refused(shop, api_for, ending):
    api = api_for(shop.root)
    first = claim(api)
    let_claims_expire(api) if ending == "expired" else api.request("DELETE", f"claims/{first['id']}")
    second = claim(api, agent="bob")
    assert "Say which is yours with `claim`" in report(api, "TASK-1", "failed", 422)["detail"]
    report(api, "TASK-1", "failed", claim=first["id"])
    assert api.ids("claims") == [second["id"]]
    assert report(api, "TASK-1", "success")["claim"] == second["id"]


@pytest.mark.parametrize("names_its_claim", [True, False])
def test_a_run_whose_claim_was_released_is_no_attempt(shop, api_for, names_its_claim):
    api = api_for(shop.root)
    made = claim(api)
    api.request("DELETE", f"claims/{made['id']}")
    report(api, "TASK-1", "failed", 201, **({"claim": made["id"]} if names_its_claim else {}))
    assert claim(api)["failures"] == []


def test_a_key_that_would_be_ignored_to_ill_effect_is_refused(shop, api_for):
    api = api_for(shop.root)
    for key in ("task_id", "id"):
        assert key in api.request("POST", "claims", 422, json={"agent": "ada", key: "TASK-2"}).text
    assert (
        "`claim`"
        in api.request("POST", "runs", 422, json={"task": "TASK-1", "outcome": "failed", "claim_id": "x"}).text
    )
    api.request("POST", "claims?label=web", 422, json={"agent": "ada"})
    assert "`label`" in api.request("GET", "next?labels=web", 422).text
    assert api.ids("claims") == api.ids("runs") == []
    claim(api, "TASK-1", model="small")
    report(api, "TASK-1", "failed", 201, duration=12)
