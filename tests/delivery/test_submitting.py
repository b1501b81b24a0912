"""Approvals wait on one branch. The remote is a bare repository, and no forge is known."""

import pytest

from tests.support import backlog_md
from tests.support.delivery import SETTINGS, Team
from tests.support.machine import taskmend
from tests.support.repos import BACKLOG, fixable, path_of, task_text

A, B = path_of("T-AAAA"), path_of("T-BBBB")


@pytest.mark.usefixtures("_both_engines")
def test_each_approval_is_a_commit_on_one_branch_and_main_stays(team, origin, served):
    main, first, second = origin.head, team.approve("T-AAAA"), team.approve("T-BBBB")
    (name,) = team.branches()
    for each in (first, second):
        assert (each["state"], each["branch"], each["pull_request"], each["commit"]) == ("submitted", name, None, None)
    assert origin.subjects(f"main..{name}") == [second["subject"], first["subject"]]
    assert (origin.head, served.head, served.status, served.leftovers()) == (main, main, "", [])
    tip = team.tip()
    assert (team.api.approve(first)["state"], team.tip()) == ("submitted", tip)
    assert team.api.ids("proposals", state="submitted") == [second["id"], first["id"]]
    assert [each["action"] for each in team.api.get("activity")["items"]] == ["submitted"] * 2
    assert f"Open a pull request from <code>{name}</code> into <code>main</code>" in team.api.page("triage")


def test_its_task_waits_and_is_not_offered_again(team):
    team.approve("T-AAAA")
    assert team.api.get("tasks/T-AAAA")["queue"] == "submitted"
    assert "waits for" in team.api.fix("T-AAAA", expect=404)["detail"]
    for page in ("triage/T-AAAA", "tasks/T-AAAA", "submitted", "undo"):
        assert "<strong>Waiting for its merge" in team.api.page(page)
    assert "T-AAAA" not in team.api.page("review")


def test_a_ready_task_with_a_change_that_waits_is_not_dispatched(team):
    team.push_to_main({path_of("T-GOOD"): task_text("T-GOOD")})
    team.api.sync()
    assert team.api.ids("next") == ["T-GOOD"]
    team.api.approve(team.api.post("tasks/T-GOOD/changes", {"impact": "high"}))
    assert team.api.ids("next") == []
    assert "merge" in team.api.post("claims", {"agent": "one", "task": "T-GOOD"}, expect=409)["detail"]
    team.merge()
    team.api.sync()
    assert team.api.ids("next") == ["T-GOOD"]


def test_a_further_change_builds_on_the_submitted_one(team, origin):
    """The agent's text is based on the target branch's version, which is the one that it can read."""
    first, blob = team.approve("T-AAAA"), team.api.get("tasks/T-AAAA")["blob"]
    assert "| modify |" in team.api.page("edit/T-AAAA")
    posted = team.api.post("proposals", {"task": "T-AAAA", "base_blob": blob, "text": fixable("T-AAAA", goal="New.")})
    assert "maybe" not in posted["diff"]
    team.api.sync()
    second = team.api.approve(posted)
    assert origin.committed(A, second["branch"]).decode() == task_text("T-AAAA", goal="New.")
    team.merge()
    assert team.states(first, second) == ["committed"] * 2


def test_two_new_files_get_different_names(team):
    for title in ("Same idea", "Same idea"):
        team.api.approve(team.api.post("backlog", {"title": title}))
    assert [path.startswith(BACKLOG) for path in team.changed_on_the_branch()] == [True, True]


def test_task_text_in_a_commit_mentions_nobody_and_closes_no_issue(team, origin):
    posted = team.api.post("tasks/T-AAAA/changes", {"impact": "high", "reason": "Fixes #1, as @ann asked"})
    message = origin.git("log", "-1", "--format=%B", team.api.approve(posted)["branch"])
    assert ("#1" in message, "@ann" in message, "Fixes #1, as @ann" in message.replace("\u2060", "")) == (0, 0, 1)


def test_hooks_run_once_and_a_refusal_takes_only_that_approval_back(team, served, origin, tmp_path):
    served.hook("commit-msg", 'grep -q T-CCCC "$1" && echo No. >&2 && exit 1; echo Checked: yes >> "$1"')
    served.hook("pre-commit", f"echo >> {tmp_path}/runs")
    served.hook("post-commit", f"touch {tmp_path}/landed")
    first, second, third = team.approve("T-AAAA"), team.approve("T-BBBB"), team.api.fix("T-CCCC")
    assert "No." in team.api.approve(third, expect=409)["detail"]
    team.api.post(f"proposals/{first['id']}/withdraw")
    assert team.states(first, second, third) == ["pending", "submitted", "pending"]
    assert origin.git("log", "--format=%B", f"main..{team.tip()}").count("Checked: yes") == 1
    assert ((tmp_path / "runs").read_text(), (tmp_path / "landed").exists()) == ("\n" * 3, False)


def test_a_hook_cannot_add_to_the_commit(team, served):
    served.hook("pre-commit", "echo more > extra.txt; git add extra.txt")
    assert "extra.txt" in team.api.approve(team.api.fix("T-AAAA"), expect=409)["detail"]
    assert team.branches() == {}


def test_unattended_fixes_are_submitted_once_and_squashes_count(team, served):
    def auto():
        return taskmend("fix", "--auto", "--repo", served.root).stdout

    served.write({"taskmend.toml": SETTINGS + "[auto_define]\nenable = true\nconfirm_first = 1\n"})
    team.approve("T-AAAA")
    assert "AUTO-FIXED" not in auto()
    team.merge()
    assert auto().count("AUTO-FIXED") == 2
    team.api.post(f"proposals/{team.api.ids('proposals', state='submitted')[0]}/withdraw")
    assert ("A person withdrew" in auto(), team.changed_on_the_branch()) == (True, [B])
    team.merge()
    team.push_to_main({B: fixable("T-BBBB")})
    assert "max_attempts" in auto()


def test_the_command_says_where_a_fix_waits(team, served):
    printed = taskmend("fix", "--commit", "T-AAAA", "--repo", served.root).stdout
    assert f"It waits for the merge of {next(iter(team.branches()))}\n" in printed


def test_a_protected_branch_is_met_with_the_setting(team, served, origin):
    served.write({"taskmend.toml": 'remote = "origin"\n'})
    (hook := origin.root / "hooks/pre-receive").write_text("#!/bin/sh\necho GH006: Protected branch update; exit 1\n")
    hook.chmod(0o755)
    team.api.sync()
    proposal = team.api.fix("T-AAAA")
    assert SETTINGS.strip() in team.api.approve(proposal, expect=409)["detail"]
    assert "<code>delivery = &#34;pull-request&#34;</code>" in team.api.page("triage", refused=proposal["id"])


def test_a_backlog_md_task_goes_the_same_way(backlog_repo, api_for, tmp_path):
    backlog_repo.add_task(description="Change `src/cart.py`.")
    backlog_repo.move("src/cart.py", "src/basket.py", files={"taskmend.toml": SETTINGS})
    team = Team(backlog_repo, api_for(backlog_repo.add_remote().clone(tmp_path / "served").root))
    proposal = team.approve("TASK-1")
    assert team.changed_on_the_branch() == [backlog_md.PATH]
    team.merge()
    assert (team.states(proposal), team.api.ids("next")) == (["committed"], ["TASK-1"])
