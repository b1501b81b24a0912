"""Which commits end a hold, and that looking at the branch ends none."""

import pytest

from app.proposals import unattended
from tests.support.backlog_md import CONFIG, task_path
from tests.support.dispatching import BacklogMdTasks, claim, holds, report
from tests.support.machine import taskmend
from tests.support.repos import source

BOTH = {"TASK-1": "blocked", "TASK-2": "review"}


@pytest.fixture
def shop(backlog_repo):
    backlog_repo.commit({"backlog/config.yml": CONFIG.replace('"To Do", "In', '"To Do", "Next", "In')})
    BacklogMdTasks(backlog_repo).write(1, 2)
    return backlog_repo


@pytest.fixture
def api(shop, api_for):
    """TASK-1 is held, and TASK-2 awaits review."""
    api = api_for(shop.root)
    report(api, "TASK-1", "blocked", reason="No key.")
    report(api, "TASK-2", "success")
    return api


def edit(repo, old, new, numbers=(1, 2)):
    texts = {task_path(number): repo.committed(task_path(number)).decode() for number in numbers}
    assert all(old in text for text in texts.values())
    repo.commit({path: text.replace(old, new) for path, text in texts.items()})


def looked(api):
    api.client.post(f"/api/v1/projects/{api.slug}/sync")
    api.client.post(f"/api/v1/projects/{api.slug}/claims", json={"agent": "ada", "task": "TASK-99"})
    return holds(api)


def test_a_look_while_the_config_is_missing_or_the_branch_is_rewound_ends_nothing(shop, api):
    tip = shop.head
    for command in (("rm", "-q", "backlog/config.yml"), ("reset", "-q", "--hard", "HEAD~")):
        shop.git(*command)
        looked(api)
        shop.git("reset", "-q", "--hard", tip)
        assert (looked(api), api.ids("next")) == (BOTH, [])


def test_a_hold_is_back_when_the_commit_that_ended_it_leaves_the_branch(shop, api):
    edit(shop, "a cent", "two cents")
    edit(shop, "To Do", "Done", [2])
    assert looked(api) == {}
    shop.git("reset", "-q", "--hard", "HEAD~2")
    assert looked(api) == BOTH


def test_an_edit_and_its_revert_end_a_hold_although_nobody_looked_between(shop, api):
    edit(shop, "a cent", "two cents")
    edit(shop, "two cents", "a cent")
    assert looked(api) == {"TASK-2": "review"}


def test_only_a_new_title_body_or_dependency_ends_a_hold(shop, api):
    for old, new in [
        ("labels: []", "labels: [money]\nordinal: 2000"),
        ("status: To Do", "status: Next"),
        ("## Description\n", "## Description\n\n"),
        ("\n", "\r\n"),
    ]:
        edit(shop, old, new)
        assert looked(api) == BOTH, new
    for old, new in [("Round totals", "Add up"), ("a cent", "a euro"), ("dependencies: []", "dependencies: [TASK-2]")]:
        edit(shop, old, new, [1])
        assert looked(api) == {"TASK-2": "review"}, new
        shop.git("reset", "-q", "--hard", "HEAD~")


def test_rewriting_the_history_before_a_hold_does_not_end_it(shop, api_for):
    edit(shop, "a cent", "a euro")
    edit(shop, "a euro", "a pound")
    api = api_for(shop.root)
    report(api, "TASK-1", "blocked")
    shop.git("reset", "-q", "--soft", "HEAD~2")
    shop.commit()
    assert looked(api) == {"TASK-1": "blocked"}


def test_our_fixes_and_answers_leave_a_hold_and_a_preview_says_what_it_does(shop, api):
    shop.move("src/cart.py", "src/basket.py")
    api.sync()
    fix = api.get("tasks/TASK-1/fix")
    assert "It stays held for a person: No key." in fix["outcome"]
    api.approve(fix)
    shop.delete("src/basket.py")
    api.sync()
    for question in api.ids("questions"):
        for proposal in api.post(f"questions/{question}/preview", {"answer": "still-right"})["proposals"]:
            api.approve(proposal)
    assert b"still right" in shop.committed(task_path(1))
    assert looked(api) == BOTH
    text = shop.committed(task_path(1)).decode().replace("a cent", "two cents")
    body = {
        "task": "TASK-1",
        "author": "ada",
        "text": text,
        "base_blob": api.get("tasks/TASK-1")["blob"],
        "reason": "Clearer.",
    }
    rewrite = api.post("proposals", body)
    assert "This ends its hold: No key." in rewrite["outcome"]
    api.approve(rewrite)
    assert looked(api) == {"TASK-2": "review"}


def test_a_fix_answers_the_hold_from_a_mechanical_verdict(tasks, api_for):
    tasks.repo.commit({"taskmend.toml": "[auto_define]\nenable = true\nconfirm_first = 0\n", "src/old.py": source("o")})
    (task,) = tasks.write(1, cites="src/old.py")
    tasks.repo.move("src/old.py", "src/new.py")
    api = api_for(tasks.repo.root)
    output = f"ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: {task}"
    api.post("runs", {"task": task, "skill": "task-ensure-ready", "output": output})
    assert (holds(api), api.ids("triage", queue="approve")) == ({task: "needs-definition"}, [task])
    assert unattended.try_fix(api.project, tasks.path(1)).obstacle is None
    assert claim(api)["task"] == task


def test_several_holds_are_lifted_together_or_not_at_all(shop, api):
    BacklogMdTasks(shop).write(3)
    api.sync()
    api.request("DELETE", "holds", 422)
    api.request("DELETE", "holds", 404, params={"task": ["TASK-1", "TASK-3"]})
    assert holds(api) == BOTH
    api.request("DELETE", "holds", 204, json={"tasks": ["TASK-1", "TASK-2", "task-1"]})
    assert holds(api) == {}
    for task in BOTH:
        report(api, task, "blocked")
    lifted = taskmend("lift", *BOTH, "--repo", shop.root)
    assert (lifted.stdout, holds(api)) == ("TASK-1 is no longer held.\nTASK-2 is no longer held.\n", {})
