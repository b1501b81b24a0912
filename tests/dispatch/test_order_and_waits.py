"""The order in which tasks are offered, what a claim passes over, and what a subtask waits on."""

import json

import pytest

from tests.support import repos
from tests.support.backlog_md import task_path, task_text
from tests.support.dispatching import claim
from tests.support.machine import taskmend
from tests.support.repos import ago

TICKED = "- [x] #1 Totals are rounded once"


def write(repo, texts):
    repo.commit({task_path(number): text for number, text in texts.items()}, "Write tasks")


def causes(api, task):
    return api.get(f"tasks/{task}/startable")["causes"]


@pytest.mark.usefixtures("_both_engines")
def test_the_order_is_priority_waiters_ordinal_age_and_the_ids_numbers(backlog_repo, api_for):
    texts = {
        10: task_text(10),
        9: task_text(9),
        11: task_text(11).replace("12:00", "09:30"),
        12: task_text(12, extra="ordinal: 10000\n"),
        13: task_text(13, extra="ordinal: 2000.5\n"),
        14: task_text(14),
        15: task_text(15, dependencies="[TASK-14]"),
        16: task_text(16, extra="priority: low\n"),
    }
    write(backlog_repo, texts)
    api = api_for(backlog_repo.root)
    first = api.get("next", limit=3)
    listed = [*(task["id"] for task in first["items"]), *api.ids("next", cursor=first["next"])]
    assert listed == [f"TASK-{number}" for number in (16, 14, 13, 12, 11, 9, 10)]


@pytest.mark.usefixtures("_both_engines")
def test_a_claim_passes_over_a_task_that_changes_a_claimed_file_while_it_can(backlog_repo, api_for):
    plans = {1: "src/cart.py", 2: "src/cart.py", 3: "src/tax.py"}
    write(backlog_repo, {n: task_text(n, extra=f"modified_files: [{path}]\n") for n, path in plans.items()})
    api = api_for(backlog_repo.root)
    assert [claim(api, agent=name)["task"] for name in "abc"] == ["TASK-1", "TASK-3", "TASK-2"]


def test_in_sdlc_the_files_to_touch_are_what_a_task_plans_to_change(repo, api_for):
    repo.add_task("T-AAAA")
    repo.add_task("T-BBBB")
    repo.add_task("T-CCCC", files="| `src/tax.py` | modify | Round once. |")
    api = api_for(repo.root)
    assert [claim(api, agent=name)["task"] for name in "abc"] == ["T-AAAA", "T-CCCC", "T-BBBB"]


PARENTS = {
    "planned": (task_text(status="Draft"), ["waits"]),
    "on hold": (task_text().replace("labels: []", "labels: [On-Hold]"), ["waits"]),
    "not for agents": (task_text().replace("labels: []", "labels: [human-only]"), []),
    "waits outside": (task_text(dependencies="[TASK-2]"), ["waits"]),
    "waits on a subtask": (task_text(dependencies="[TASK-1.2]"), []),
    "waits on what waits on a subtask": (task_text(dependencies="[TASK-3]"), []),
    "finished": (task_text(status="Done", dependencies="[TASK-2]"), []),
}


def test_a_subtask_waits_with_its_parent_unless_that_leads_back_into_the_family(backlog_repo, api_for):
    family = {"1.1": "TASK-1", "1.2": "TASK-1", "1.1.1": "TASK-1.1"}
    others = {number: task_text(number, extra=f"parent_task_id: {parent}\n") for number, parent in family.items()}
    write(backlog_repo, {**others, 2: task_text(2), 3: task_text(3, dependencies="[TASK-1.2]")})
    api = api_for(backlog_repo.root)
    for name, (parent, expected) in PARENTS.items():
        write(backlog_repo, {1: parent})
        api.sync()
        assert (causes(api, "TASK-1.1.1"), "TASK-1.1.1" in api.ids("next")) == (expected, not expected), name


def test_the_subtasks_of_a_waiting_parent_count_in_the_order(backlog_repo, api_for):
    texts = {number: task_text(number) for number in (1, 2, "4.1")}
    write(backlog_repo, {**texts, 3: task_text(3, dependencies="[TASK-1]"), 4: task_text(4, dependencies="[TASK-2]")})
    assert api_for(backlog_repo.root).ids("next") == ["TASK-2", "TASK-1"]


def test_an_answer_that_closes_a_task_frees_those_that_wait_on_it_alone(backlog_repo, api_for):
    texts = {number: task_text(number, criteria=TICKED) for number in (1, 2)}
    texts |= {number: task_text(number, dependencies="[TASK-1]") for number in (3, 4)}
    write(backlog_repo, {**texts, 5: task_text(5, dependencies="[TASK-1, TASK-2]")})
    questions = api_for(backlog_repo.root).get("questions")["items"]
    assert [(question["tasks"], question["frees"]) for question in questions] == [(["TASK-1"], 2), (["TASK-2"], 0)]


def test_a_moved_ref_refreshes_the_blockers_and_checks_no_task(repo, api_for):
    repo.add_task()
    api = api_for(repo.root)
    repo.lease("T-TEST-round-totals", expires=ago(hours=-1))
    assert (api.sync(), api.ids("next"), causes(api, "T-TEST")) == ([], [], ["under-way"])
    repo.git("update-ref", "-d", "refs/sdlc/tasks/T-TEST-round-totals")
    assert (api.sync(), api.ids("next")) == ([], ["T-TEST"])


def test_next_answers_for_the_target_branch_from_any_checkout_or_none(repo, tmp_path):
    repo.add_task()
    bare = repo.clone(tmp_path / "bare.git", "--bare")
    repo.git("switch", "-qc", "other")
    repo.commit({repos.PATH: repos.task_text(criteria="")})  # It fails the gate there.
    for root in (repo.root, bare.root):
        explained = json.loads(taskmend("next", "--explain", "--format", "json", "--repo", root).stdout)["items"]
        assert explained == [{"id": "T-TEST", "startable": True, "reasons": [], "causes": []}]
