"""The real `gh` and a stand-in for GitHub. The remote's address is GitHub's, and leads to a bare repository."""

from datetime import timedelta

import pytest

from app.db.base import now
from app.errors import ForgeError
from app.forges.github import GitHub
from tests.support.delivery import Team
from tests.support.github import HOME, HOST, standing_in
from tests.support.repos import path_of, task_text

A, B = path_of("T-AAAA"), path_of("T-BBBB")


@pytest.fixture
def github(monkeypatch):
    with standing_in(monkeypatch) as server:
        yield server


@pytest.fixture
def team(repo, origin, served, github, api_for, tmp_path):
    (tmp_path / "ssh").write_text(f'for last; do :; done; exec "${{last%% *}}" {origin.root}')
    served.git("config", "core.sshCommand", f"sh {tmp_path}/ssh")
    served.git("config", "ssh.variant", "simple")
    served.git("remote", "set-url", "origin", f"git@{HOST}:example/shop.git")
    return Team(repo, api_for(served.root))


def states(github):
    return [each["state"] for each in github.pulls]


def test_one_pull_request_lists_what_waits_and_closes_when_nothing_does(team, github):
    first = team.approve("T-AAAA")
    reason = {"impact": "high", "reason": "Closes #3, says @ann <b>", "author": "@bot"}
    second = team.api.approve(team.api.post("tasks/T-BBBB/changes", reason))
    (pull,) = github.pulls
    assert first["pull_request"] == second["pull_request"] == f"{HOME}/pull/7"
    assert (pull["headRefName"], pull["baseRefName"]) == (first["branch"], "main")
    assert all(words in pull["body"] for words in ("T-AAAA", first["notes"][0], "T-BBBB", "Approved by Operator."))
    assert not any(words in pull["body"] for words in ("#3", "@ann", "@bot", " <b>", "operator@example.com"))
    asked = len(github.requests)
    team.api.sync()
    assert len(github.requests) == asked + 1
    team.api.post(f"proposals/{first['id']}/withdraw")
    assert "T-AAAA" not in pull["body"]
    team.api.post(f"proposals/{second['id']}/withdraw")
    assert (states(github), team.branches(), team.states(first, second)) == (["CLOSED"], {}, ["pending"] * 2)


@pytest.mark.parametrize(("end", "state"), [("CLOSED", "rejected"), ("MERGED", "committed")])
def test_an_approval_that_is_pushed_just_after_the_end_starts_the_next(team, github, monkeypatch, end, state):
    def ending_after_the_look(*arguments):
        monkeypatch.setattr(GitHub, "pull_request", ask)
        answer = ask(*arguments)
        github.pulls[0]["state"] = end
        if end == "MERGED":
            team.merge()
        return answer

    def second_look_ends_it(*arguments):
        monkeypatch.setattr(GitHub, "pull_request", ending_after_the_look)
        return ask(*arguments)

    first, ask = team.approve("T-AAAA"), GitHub.pull_request
    monkeypatch.setattr(GitHub, "pull_request", second_look_ends_it)
    second = team.approve("T-BBBB")
    assert (team.states(first, second), states(github)) == ([state, "submitted"], [end, "OPEN"])
    assert (team.now(second)["pull_request"], team.changed_on_the_branch()) == (f"{HOME}/pull/8", [B])


def test_a_lost_answer_leaves_no_second_pull_request(team, github, monkeypatch):
    def opened_unheard(*arguments):
        really_open(*arguments)
        raise ForgeError("gh did not answer.")

    really_open = GitHub.open
    monkeypatch.setattr(GitHub, "open", opened_unheard)
    first = team.approve("T-AAAA")
    assert (first["pull_request"], "gh did not answer." in team.api.page("triage")) == (None, True)
    second = team.approve("T-BBBB")
    assert (team.now(first)["pull_request"], second["pull_request"]) == (f"{HOME}/pull/7",) * 2
    assert (states(github), "gh did not answer." in team.api.page("triage")) == (["OPEN"], False)


def test_a_rate_limit_is_waited_out(team, github, monkeypatch):
    github.is_exhausted = True
    proposal, asked = team.approve("T-AAAA"), len(github.requests)
    github.is_exhausted = False
    assert (team.states(proposal), len(github.requests), team.changed_on_the_branch()) == (["submitted"], asked, [A])
    monkeypatch.setattr("app.proposals.delivery.request.now", lambda: now() + timedelta(minutes=2))
    assert (team.states(proposal), states(github)) == (["submitted"], ["OPEN"])


def test_another_installation_joins_the_open_pull_request(team, github, served, api_for, monkeypatch, tmp_path):
    team.approve("T-AAAA")
    monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path / "other"))
    other = Team(team.repo, api_for(served.root))
    assert [other.approve(each)["pull_request"] for each in ("T-AAAA", "T-BBBB")] == [f"{HOME}/pull/7"] * 2
    assert (states(github), len(team.repo.subjects(f"main..{team.tip()}"))) == (["OPEN"], 2)


def test_a_fix_made_by_hand_while_the_forge_is_away_leaves_the_pull_request_open(team, github, monkeypatch):
    first, second = team.approve("T-AAAA"), team.approve("T-BBBB")
    team.push_to_the_branch({"NOTES.md": "Looks right."})
    team.push_to_main({A: task_text("T-AAAA")})
    with monkeypatch.context() as outage:
        outage.setattr(github, "is_away", True)
        assert team.states(first, second) == ["committed", "submitted"]
    assert (team.states(second), states(github)) == (["submitted"], ["OPEN"])


def test_an_approval_that_missed_the_merge_while_the_forge_was_away_is_kept(team, github, monkeypatch):
    first = team.approve("T-AAAA")
    team.merge()
    github.pulls[0]["state"] = "MERGED"
    with monkeypatch.context() as outage:
        outage.setattr(github, "is_away", True)
        second = team.approve("T-BBBB")
        team.delete_the_branch()
        assert team.states(first, second) == ["committed", "submitted"]
    assert (team.states(second), states(github)) == (["submitted"], ["MERGED", "OPEN"])
