from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from app.access import tokens
from app.proposals import unattended
from tests.support.dispatching import claim, events, holds, let_claims_expire
from tests.support.repos import source

POLICY = {"taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n"}


def test_a_claim_takes_the_best_task_out_of_the_pool_until_it_is_released(tasks, api_for):
    first, second = tasks.write(1, 2)
    api = api_for(tasks.repo.root)
    made = claim(api)
    assert (made["task"], made["agent"], made["text"]) == (first, "ada", tasks.text(1))
    assert (api.ids("next"), api.ids("claims"), api.get("")["startable"]) == ([second], [made["id"]], 1)
    assert claim(api, first, "bob", expect=409)["detail"] == f"{first} cannot start. It is claimed by ada."
    assert claim(api, agent="bob")["task"] == second
    assert claim(api, expect=409)["detail"] == "No task can start now."
    for _ in range(2):
        api.request("DELETE", f"claims/{made['id']}", 204)
    assert api.ids("next") == [first]
    api.post(f"claims/{made['id']}/heartbeat", expect=409)
    assert events(api) == [("claimed", first), ("claimed", second), ("pool-dry", None), ("released", first)]


def test_a_heartbeat_renews_a_claim_and_an_expired_one_frees_its_task(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    made = claim(api, seconds=600)
    renewed = api.post(f"claims/{made['id']}/heartbeat")
    assert made["expires_at"] < renewed["expires_at"]
    assert datetime.fromisoformat(renewed["expires_at"]) <= datetime.now(UTC) + timedelta(seconds=600)
    let_claims_expire(api, settle=False)
    assert (api.ids("next"), api.ids("claims")) == ([task], [])
    assert "has expired" in api.post(f"claims/{made['id']}/heartbeat", expect=409)["detail"]
    taken = claim(api, agent="bob")
    assert taken["failures"] == ["The claim of ada expired, with no heartbeat and no report."]
    api.request("DELETE", f"claims/{made['id']}", 204)
    assert api.ids("claims") == [taken["id"]]


def test_the_third_expired_claim_holds_the_task(tasks, api_for):
    (task,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    for _ in range(3):
        claim(api)
        let_claims_expire(api, settle=False)
    assert "3 attempts in a row have failed" in claim(api, task, expect=409)["detail"]
    assert (holds(api), api.ids("triage")) == ({task: "attempts"}, [task])


def test_agents_on_two_servers_never_get_the_same_task(tasks, api_for):
    ids = tasks.write(*range(1, 13))
    servers = [api_for(tasks.repo.root) for _ in range(2)]

    def ask(number):
        api = servers[number % 2]
        body = {"agent": f"agent {number}", "task": {0: ids[0], 1: "T-NONE"}.get(number % 8)}
        return api.client.post(f"/api/v1/projects/{api.slug}/claims", json=body)

    with ThreadPoolExecutor(24) as pool:
        answers = list(pool.map(ask, range(24)))
    assert sorted(answer.json()["task"] for answer in answers if answer.is_success) == sorted(ids)
    assert sorted(answer.status_code for answer in answers) == [201] * 12 + [404] * 3 + [409] * 9


def test_a_task_is_checked_at_the_tip_although_nothing_has_indexed_it(tasks, api_for):
    tasks.repo.add_sources("src/old.py")
    (broken,) = tasks.write(1, cites="src/old.py")
    api = api_for(tasks.repo.root)
    tasks.repo.move("src/old.py", "src/new.py")
    (written,) = tasks.write(2)
    assert "It fails the gate." in claim(api, broken, expect=409)["detail"]
    assert claim(api)["task"] == written


def test_a_lease_that_was_just_taken_is_respected(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    sdlc.repo.lease(task, expires=datetime.now(UTC) + timedelta(hours=1))
    assert "live lease" in claim(api, task, expect=409)["detail"]


def test_the_tip_of_a_followed_remote_is_fetched(sdlc, api_for, tmp_path):
    sdlc.write(1)
    origin = sdlc.repo.add_remote()
    api = api_for(f"file://{origin.root}")
    sdlc.write(1, stage="closed")
    (added,) = sdlc.write(2)
    sdlc.repo.git("push", "-q")
    assert claim(api)["task"] == added


@pytest.mark.parametrize("is_named", [True, False])
def test_a_task_is_mended_first_if_the_policy_allows(tasks, api_for, is_named):
    tasks.repo.commit({**POLICY, "src/old.py": source("old")})
    (task,) = tasks.write(1, cites="src/old.py")
    tasks.write(2)
    api = api_for(tasks.repo.root)
    tasks.repo.move("src/old.py", "src/new.py")
    made = claim(api, task if is_named else None)
    assert (made["task"], made["text"]) == (task, tasks.text(1, cites="src/new.py"))
    assert tasks.repo.committed(tasks.path(1)).decode() == made["text"]


def test_a_task_that_the_policy_will_not_mend_is_passed_over(sdlc, api_for):
    sdlc.repo.commit({"taskmend.toml": POLICY["taskmend.toml"] + "classes = []\n", "src/old.py": source("old")})
    sdlc.write(1, cites="src/old.py")
    (sound,) = sdlc.write(2)
    tip = sdlc.repo.move("src/old.py", "src/new.py")
    assert (claim(api_for(sdlc.repo.root))["task"], sdlc.repo.head) == (sound, tip)


def test_a_claimed_task_is_not_edited_unattended(tasks, api_for):
    tasks.repo.commit({**POLICY, "src/old.py": source("old")})
    tasks.write(1, cites="src/old.py")
    api = api_for(tasks.repo.root)
    claim(api)
    tip = tasks.repo.move("src/old.py", "src/new.py")
    api.sync()
    assert unattended.try_fix(api.project, tasks.path(1)).obstacle == "An agent has claimed it."
    assert tasks.repo.head == tip


def test_the_answer_has_the_commits_to_the_cited_files(tasks, api_for):
    tasks.write(1)
    tasks.repo.commit({"src/tax.py": source("other")}, "Change the tax")
    commit = tasks.repo.commit({"src/cart.py": source("src/cart.py") + "rounded\n"}, "Round the totals")
    (touch,) = claim(api_for(tasks.repo.root))["commits"]
    assert (touch["commit"], touch["subject"], touch["paths"]) == (commit, "Round the totals", ["src/cart.py"])


def test_bad_requests_claim_nothing(sdlc, api_for):
    sdlc.write(1)
    api = api_for(sdlc.repo.root)
    for body in ({}, {"agent": " \n"}, {"agent": "a", "seconds": 0}, {"agent": "a", "task": ""}):
        api.post("claims", body, 422)
    api.post("claims/none/heartbeat", expect=404)
    api.request("DELETE", "claims/none", 404)
    assert api.ids("claims") == []


def test_roles_and_whose_a_claim_is(sdlc, api_for):
    (task,) = sdlc.write(1)
    api = api_for(sdlc.repo.root)
    roles = {"reader": "read", "ada": "propose", "bob": "propose", "owner": "approve"}
    with api.project.database.writing() as session:
        secrets = {name: tokens.create(session, name, f"{name}@example.com", role)[1] for name, role in roles.items()}

    def signed(name):
        api.client.headers["Authorization"] = f"Bearer {secrets[name]}"
        return api

    claim(signed("reader"), expect=403)
    made = claim(signed("ada"))
    signed("bob").request("DELETE", f"claims/{made['id']}", 403)
    signed("owner").request("DELETE", f"claims/{made['id']}", 204)
    signed("ada").post(f"tasks/{task}/flag", {"reason": "It is done."})
    signed("ada").request("DELETE", f"holds/{task}", 403)
    signed("owner").request("DELETE", f"holds/{task}", 204)
