import json

import pytest

from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.machine import taskmend
from tests.support.repos import ago, source
from tests.support.runs import reasons

TICKED = "- [x] #1 Totals are rounded once"
WORK = {"src/cart.py": source("src/cart.py") + "ours\n"}


def start(repo, days=20, status="In Progress", **parts):
    repo.commit({PATH: task_text(**parts)}, "Write a task", when=ago(days=days + 1))
    repo.commit({PATH: task_text(status=status, **parts)}, "Start", when=ago(days=days))


def on_branch(repo, branch, files=WORK, message="Round once", days=1):
    repo.git("switch", "-qc", branch)
    repo.commit(files, message, when=ago(days=days))
    repo.git("switch", "-q", "main")


def subtask(number, parent, status="To Do"):
    return {task_path(number): task_text(number, status=status, extra=f"parent_task_id: task-{parent}\n")}


def only(api):
    api.sync()
    (stuck,) = api.get("stuck")["items"]
    return stuck


@pytest.mark.parametrize(
    ("days", "parts", "settings", "expected"),
    [
        (13, {}, "", []),
        (15, {}, "", ["abandoned"]),
        (15, {"status": "in review"}, "", ["abandoned"]),
        (15, {"status": "Blocked"}, "", []),
        (15, {}, "abandoned_days = 30", []),
        (3, {}, "abandoned_days = 2", ["abandoned"]),
        (3, {}, "quiet_hours = 1", []),
        (13, {"criteria": TICKED}, "", []),
        (15, {"criteria": TICKED}, "", ["done-not-closed"]),
        (15, {"criteria": f"{TICKED}\n- [ ] #2 And tested"}, "", ["abandoned"]),
        (15, {"criteria": ""}, "", ["abandoned"]),
    ],
)
def test_silence(backlog_repo, api_for, days, parts, settings, expected):
    backlog_repo.write({"taskmend.toml": settings})
    start(backlog_repo, days, **parts)
    assert reasons(api_for(backlog_repo.root)) == expected


def now_on_main(files, message="Change"):
    return lambda repo: repo.commit(files, message, when=ago(days=1))


def only_on_a_remote(repo):
    on_branch(repo, "misc", message="Fix task-1")
    repo.git("update-ref", "refs/remotes/origin/misc", "misc")
    repo.git("branch", "-D", "misc")


SIGNS_OF_LIFE = {
    "its file": now_on_main({PATH: task_text(status="In Progress", notes="Half way.")}),
    "named on the target": now_on_main(WORK, "TASK-1 - Round once"),
    "named in a body, padded": now_on_main(WORK, "Round once\n\nPart of task-001."),
    "named on another branch": lambda repo: on_branch(repo, "misc", message="fix(Task-1): round"),
    "named on a remote's branch": only_on_a_remote,
    "its file on another branch": lambda repo: on_branch(repo, "misc", {PATH: task_text(status="Done")}),
    "its own branch": lambda repo: on_branch(repo, "ann/TASK-01_rounding"),
    "a subtask's file": now_on_main(subtask("1.1", 1, "Done")),
    "a subtask is named": now_on_main(WORK, "Round once, for task-1.1.1"),
    "a subtask's branch": lambda repo: on_branch(repo, "task-1.1-round"),
}
NO_SIGNS = {
    "other ids": now_on_main(WORK, "task-12, task-1.2, subtask-1, task-1b, back-1 and #1"),
    "another task's branch": lambda repo: on_branch(repo, "task-11-round"),
    "an old mention": lambda repo: on_branch(repo, "misc", message="Prepare for task-1", days=16),
    "our own branch": lambda repo: on_branch(repo, "taskmend/task-1-fix", message="Mend TASK-1"),
}


@pytest.mark.parametrize("sign", [*SIGNS_OF_LIFE, *NO_SIGNS])
def test_signs_of_life(backlog_repo, api_for, sign):
    backlog_repo.commit({**subtask("1.1", 1), **subtask("1.1.1", "1.1")}, when=ago(days=30))
    start(backlog_repo)
    api = api_for(backlog_repo.root)
    assert reasons(api) == ["abandoned"]
    (SIGNS_OF_LIFE | NO_SIGNS)[sign](backlog_repo)
    assert reasons(api) == ([] if sign in SIGNS_OF_LIFE else ["abandoned"])


def test_a_quiet_branch_has_no_pull_request(backlog_repo, api_for):
    start(backlog_repo)
    on_branch(backlog_repo, "tasks/task-1-round", days=16)
    stuck = only(api_for(backlog_repo.root))
    assert (stuck["reason"], stuck["remedies"]) == ("no-pr", ["push", "return", "close"])
    assert "`tasks/task-1-round` has commits" in stuck["warnings"]["return"]


@pytest.mark.parametrize("how", ["merge", "merge and delete", "squash"])
@pytest.mark.parametrize("has_work", [True, False])
def test_a_merged_branch_counts_if_it_brought_work(backlog_repo, api_for, how, has_work):
    start(backlog_repo, days=3)
    files = WORK if has_work else {PATH: task_text(status="In Progress", notes="A plan.")}
    on_branch(backlog_repo, "tasks/task-1-round", files)
    backlog_repo.git("merge", *(["--squash"] if how == "squash" else ["--no-ff", "--no-commit"]), "tasks/task-1-round")
    backlog_repo.commit(message="Merge pull request #4 from ann/tasks/task-1-round", when=ago(hours=1))
    if how == "merge and delete":
        backlog_repo.git("branch", "-d", "tasks/task-1-round")
    api = api_for(backlog_repo.root)
    assert reasons(api) == ["merged-not-closed"] * has_work
    if has_work:
        assert only(api)["warnings"]["close"] == "Acceptance criteria not ticked: 1 of 1."


@pytest.mark.parametrize("since", ["reopened", "its id was used again"])
def test_an_old_merged_branch_is_not_the_present_work(backlog_repo, api_for, since):
    if since == "reopened":
        start(backlog_repo, days=30, criteria=TICKED)
    on_branch(backlog_repo, "task-1-round", days=20)
    backlog_repo.git("merge", "--squash", "task-1-round")
    closed = {PATH: task_text(status="Done", criteria=TICKED)} if since == "reopened" else {}
    backlog_repo.commit(closed, "Round once", when=ago(days=19))
    backlog_repo.commit({PATH: task_text(status="In Progress", criteria=TICKED)}, "Start", when=ago(days=1))
    assert reasons(api_for(backlog_repo.root)) == []


def test_a_mention_on_the_target_is_no_merge_but_returning_warns_of_it(backlog_repo, api_for):
    start(backlog_repo, days=30)
    commit = backlog_repo.commit(WORK, "Groundwork for TASK-1 (#4)", when=ago(days=20))
    stuck = only(api_for(backlog_repo.root))
    assert stuck["reason"] == "abandoned"
    assert commit[:10] in stuck["warnings"]["return"]
    assert stuck["evidence"][-1].endswith(f"Commit {commit[:10]} names it: Groundwork for TASK-1 (#4)")


def test_recovering_a_subtask_does_not_revive_its_parent(backlog_repo, api_for):
    backlog_repo.commit(subtask("1.1", 1, "In Progress"), when=ago(days=30))
    start(backlog_repo)
    api = api_for(backlog_repo.root)
    api.approve(api.post("stuck/TASK-1.1/recoveries", {"remedy": "return"}, 201))
    assert only(api)["id"] == "TASK-1"


def test_the_real_repository(real_backlog_repo, api_for):
    repo = real_backlog_repo()
    api = api_for(repo.root)
    found = {each["id"]: each["reason"] for each in api.get("stuck")["items"]}
    stuck = [task_id for task_id in found if found[task_id] == "abandoned"]
    shipped = {task_id for task_id in found if found[task_id] == "merged-not-closed"}
    assert shipped >= {"task-084", "task-087", "task-365", "task-472", "task-580"}
    assert stuck == ["task-579", "task-579.11", "task-579.13", "task-579.14", "task-579.15"]
    for task_id in reversed(stuck):
        api.approve(api.post(f"stuck/{task_id}/recoveries", {"remedy": "return"}, 201))
    assert reasons(api) == ["merged-not-closed"] * len(shipped)
    statuses = {task_id.lower(): task["status"] for task_id, task in repo.listed().items()}
    assert {statuses[task_id] for task_id in stuck} == {"To Do"}


def test_closing_warns_of_an_unfinished_subtask(backlog_repo, api_for):
    backlog_repo.commit(subtask("1.1", 1), when=ago(days=30))
    start(backlog_repo, criteria=TICKED)
    assert only(api_for(backlog_repo.root))["warnings"]["close"] == "Subtasks not finished: TASK-1.1."


@pytest.mark.parametrize(
    ("criteria", "remedy", "label", "status", "ready"),
    [
        ("- [ ] #1 Rounded", "return", "Return to Open", "Open", {"TASK-1"}),
        (TICKED, "close", "Close as Shipped", "Shipped", {"TASK-2"}),
    ],
)
def test_the_real_tool_agrees_with_a_recovery(backlog_repo, api_for, criteria, remedy, label, status, ready):
    config = CONFIG.replace("To Do", "Open").replace("In Progress", "Doing").replace('"Done"', '"Shipped"')
    waiting = task_text(2, status="Open", dependencies="[task-1]")
    backlog_repo.commit({"backlog/config.yml": config, task_path(2): waiting})
    start(backlog_repo, status="Doing", criteria=criteria)
    api = api_for(backlog_repo.root)
    stuck = only(api)
    assert (stuck["status"], stuck["remedies"][0], remedy in stuck["warnings"]) == ("Doing", remedy, False)
    page = api.page("stuck")
    assert label in page
    assert "Approve" in page
    assert " lease" not in page.lower()

    api.approve(api.post("stuck/task-1/recoveries", {"remedy": remedy}, 201))
    assert (backlog_repo.root / PATH).read_text() == task_text(status=status, criteria=criteria)
    assert backlog_repo.viewed()["status"] == status
    assert set(backlog_repo.listed("--ready")) == ready == set(api.ids("next"))
    assert reasons(api) == []


def test_the_command_gives_what_the_api_does(backlog_repo, api_for):
    start(backlog_repo)
    (printed,) = json.loads(taskmend("stuck", "--repo", backlog_repo.root, "--format", "json").stdout)["items"]
    assert printed.items() <= only(api_for(backlog_repo.root)).items()


def test_what_the_format_lacks_is_absent(backlog_repo, api_for):
    start(backlog_repo, days=1)
    backlog_repo.lease("TASK-1", expires=None)
    api = api_for(backlog_repo.root)
    assert api.get("tasks/TASK-1")["leases"] == []
    for path in ("orchestrator-log", "skills", f"/p/{api.slug}/skills", f"/p/{api.slug}/leases"):
        api.request("GET", path, 404)
    assert [word for word in ("Orchestrator", "/skills") if word in api.page("runs")] == []

    backlog_repo.write({"taskmend.toml": '[skills.implement]\nsuccess = "DONE"\nfailed = "GAVE UP: <reason>"'})
    api.sync()
    assert "/skills" in api.page("runs")
    assert "holds no skills" in api.page("skills")
    api.post("runs", {"task": "task-1", "skill": "implement", "output": "GAVE UP: no disk space"}, 201)
    assert (only(api)["reason"], only(api)["cause"]) == ("abandoned", "The run ended on `GAVE UP`: no disk space.")
