"""A task that someone has taken up on another branch, or in another worktree, is withheld."""

import os

import pytest

from tests.support import backlog_md
from tests.support.dispatching import causes, claim, on_branch, report
from tests.support.repos import Repo, ago
from tests.support.runs import reasons

WORK = {"src/tax.py": "rounded\n"}


def test_which_branches_count(tasks, api_for):
    repo, ids = tasks.repo, [None, *tasks.write(*range(1, 11))]
    on_branch(repo, "started", {tasks.path(1): tasks.text(1, "in-progress")})
    on_branch(repo, "finished", {tasks.path(2): tasks.text(2, "closed")})
    on_branch(repo, "named", WORK, f"{ids[3]}: round once")
    on_branch(repo, f"task/{ids[4]}-round", WORK)
    repo.git("update-ref", "refs/remotes/origin/named", "named")
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/named")
    repo.git("branch", "-D", "named")

    on_branch(repo, f"task/{ids[5]}", {tasks.path(5): tasks.text(5, words="Only reworded.")})
    on_branch(repo, "mentioned", WORK, f"Prepare for {ids[6]}")
    on_branch(repo, "taskmend/close", {tasks.path(7): tasks.text(7, "closed")})
    repo.git("branch", f"task/{ids[8]}")
    on_branch(repo, "given-back", {tasks.path(9): tasks.text(9, "in-progress")})
    on_branch(repo, "given-back", {tasks.path(9): tasks.text(9)})
    api = api_for(repo.root)
    assert sorted(api.ids("next")) == sorted(ids[5:])
    assert [causes(api, each) for each in ids[1:5]] == [["elsewhere"]] * 4
    assert "`origin/named`" in api.get(f"tasks/{ids[3]}/startable")["reasons"][0]
    assert reasons(api) == ["no-pr"] * 4


def test_a_branch_that_was_merged_into_another_and_deleted(tasks, api_for):
    repo, (one, two) = tasks.repo, tasks.write(1, 2)
    on_branch(repo, "epic", {"a.py": "x"}, "Begin")
    on_branch(repo, f"task/{one}", WORK)
    repo.git("switch", "-q", "epic")
    repo.git("merge", "-q", "--no-edit", f"task/{one}")
    repo.git("switch", "-q", "main")
    repo.git("branch", "-D", f"task/{one}")
    api = api_for(repo.root)
    assert (causes(api, one), api.ids("next")) == (["elsewhere"], [two])
    assert "Begin" not in str(api.get("stuck"))


def test_a_branch_that_gave_the_id_to_another_task(backlog_repo, api_for):
    theirs = {"backlog/tasks/task-1 - Other.md": backlog_md.task_text(title="Other", status="In Progress"), **WORK}
    on_branch(backlog_repo, "task-1-other", theirs, "TASK-1 - Other", when=ago(days=1))
    backlog_repo.add_task()
    assert api_for(backlog_repo.root).ids("next") == ["TASK-1"]


def test_a_branch_is_overruled_until_it_moves_and_is_stuck_only_once_quiet(tasks, api_for):
    (one,) = tasks.write(1)
    on_branch(tasks.repo, f"task/{one}", WORK)
    api = api_for(tasks.repo.root)
    assert f"taskmend lift {one}" in api.get("stuck")["items"][0]["advice"]
    api.request("DELETE", f"holds/{one}", 204)
    tasks.repo.add_remote()
    tasks.repo.git("push", "-q", "origin", f"task/{one}")
    assert (reasons(api), api.ids("next")) == ([], [one])
    on_branch(tasks.repo, f"task/{one}", {"src/tax.py": "more\n"}, when=ago(minutes=1))
    claim(api, expect=409)
    assert (causes(api, one), reasons(api)) == (["elsewhere"], [])


@pytest.mark.parametrize("change", ["status", "status, committed and detached", "code on its branch"])
def test_another_worktree(tasks, api_for, tmp_path, change):
    (one,) = tasks.write(1)
    on = ["-b", f"task/{one}"] if change.startswith("code") else ["--detach"]
    tasks.repo.git("worktree", "add", "-q", *on, tmp_path / "other")
    api, other = api_for(tasks.repo.root), Repo(tmp_path / "other", init=False)
    assert api.ids("next") == [one]
    files = WORK if change.startswith("code") else {tasks.path(1): tasks.text(1, "in-progress")}
    other.commit(files, when=ago(minutes=1)) if "committed" in change else other.write(files)
    assert str(other.root) in claim(api, one, expect=409)["detail"]
    assert (causes(api, one), reasons(api)) == (["elsewhere"], [])
    api.request("DELETE", f"holds/{one}", 204)
    assert api.ids("next") == [one]


@pytest.mark.parametrize("is_named", [True, False], ids=["reported with its branch", "known by its time"])
def test_the_branch_of_a_run_that_failed(tasks, api_for, is_named):
    (one,) = tasks.write(1)
    api = api_for(tasks.repo.root)
    claimed = claim(api)
    on_branch(tasks.repo, f"task/{one}", WORK, when=ago(days=is_named))
    api.sync()
    report(api, one, "failed", claim=claimed["id"], **({"branch": f"task/{one}"} if is_named else {}))
    assert claim(api)["task"] == one
    assert causes(api, one) == ["claimed"]
    on_branch(tasks.repo, "by-hand", WORK, f"{one}: round once", when=ago(days=2))
    assert causes(api, one) == ["claimed", "elsewhere"]


def test_saving_a_file_again_in_a_worktree_is_new_work(tasks, api_for, tmp_path):
    (one,) = tasks.write(1, stage="in-progress")
    tasks.repo.git("worktree", "add", "-q", "-b", f"task/{one}", tmp_path / "other")
    file = tmp_path / "other/tax.py"
    file.write_text("left from before the task was returned\n")
    os.utime(file, (0, tasks.repo.when.timestamp() - 1))
    tasks.write(1)
    api = api_for(tasks.repo.root)
    assert api.ids("next") == [one]
    file.write_text("taken up again\n")
    assert (causes(api, one), api.ids("next")) == (["elsewhere"], [])
