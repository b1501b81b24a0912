"""A real Gitea with `main` protected. Each push takes seconds there, so each test tells a longer story."""

import pytest

from tests.support.delivery import Team, with_fixable_tasks
from tests.support.repos import fixable, path_of

A, B, C, D = map(path_of, TASK_IDS := ("T-AAAA", "T-BBBB", "T-CCCC", "T-DDDD"))


@pytest.fixture
def hosted(repo, gitea):
    hosted = gitea.host(with_fixable_tasks(repo, *TASK_IDS))
    hosted.protect_main()
    return hosted


@pytest.fixture
def team(repo, hosted, api_for, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_NAME", "Operator")
    monkeypatch.setenv("GIT_COMMITTER_EMAIL", "operator@example.com")
    return Team(repo, api_for(hosted.clone_url))


def ends(hosted):
    return ["merged" if pull["merged"] else pull["state"] for pull in hosted.pulls()]


def test_every_style_of_merge_and_an_undo(team, hosted):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    assert first["pull_request"] == second["pull_request"] == hosted.pulls()[0]["html_url"]
    hosted.merge(1, "squash", MergeMessageField="No trailers.", delete_branch_after_merge=True)
    third = team.approve("T-CCCC")
    assert (team.now(first)["state"], third["pull_request"]) == ("committed", f"{hosted.home}/pulls/2")
    hosted.merge(2, "merge")
    assert (team.states(second, third), team.api.ids("next")) == (["committed"] * 2, list(TASK_IDS[:3]))
    team.api.post(f"proposals/{first['id']}/undo")
    hosted.merge(3, "rebase")
    assert (team.states(first, second), ends(hosted)) == (["undone", "committed"], ["merged"] * 3)
    assert (team.api.ids("next"), team.branches()) == (["T-BBBB", "T-CCCC"], {})


def test_a_moving_main_a_reviewers_push_a_withdrawal_and_a_close(team, hosted):
    first, second, third = (team.approve(each) for each in TASK_IDS[:3])
    team.repo.commit({A: fixable("T-AAAA", files="| `src/tax.py` | maybe | Round. |")})
    team.repo.git("push", "-q", "origin", "main:refs/heads/work")
    hosted.merge(hosted.ask("POST", "pulls", base="main", head="work", title="Work")["number"])
    assert (team.states(first, second), team.changed_on_the_branch()) == (["stale", "submitted"], [B, C])
    theirs = team.push_to_the_branch({"NOTES.md": "Looks right."})
    team.api.post(f"proposals/{second['id']}/withdraw")
    assert team.changed_on_the_branch() == ["NOTES.md", C]
    assert [each in hosted.pulls()[0]["body"] for each in TASK_IDS[:3]] == [False, False, True]
    hosted.close(1)
    assert (team.states(third), team.repo.git("merge-base", theirs, team.tip())) == (["rejected"], theirs)
    team.api.post(f"proposals/{third['id']}/reconsider")
    assert (team.api.approve(third)["state"], ends(hosted)) == ("submitted", ["closed", "merged", "open"])


def test_a_forge_that_is_away_and_text_that_would_close_an_issue(team, hosted, gitea):
    hosted.ask("POST", "issues", title="Must stay open")
    first = team.api.approve(team.api.post("tasks/T-AAAA/changes", {"impact": "high", "reason": "Fixes #1"}))
    second = team.api.fix("T-BBBB")
    gitea.stop()
    try:
        team.api.approve(second, expect=409)
        assert team.states(first, second) == ["submitted", "pending"]
    finally:
        gitea.start()
    assert team.api.approve(second)["pull_request"] == first["pull_request"]
    hosted.merge(2)
    assert (team.states(first, second), ends(hosted)) == (["committed"] * 2, ["merged"])
    assert (hosted.ask("GET", "issues/1")["state"], hosted.ask("GET", "issues/1/timeline") or []) == ("open", [])
    assert gitea.token not in team.api.page("triage") + team.api.page("activity")
