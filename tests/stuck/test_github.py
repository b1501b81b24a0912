"""The real `gh`, talking to a stand-in for GitHub on a socket of the test's own."""

from pathlib import Path

import pytest

from app.agents.monitor import announce_needs
from app.triage.stuck.surveyor import Surveyor
from tests.support.dispatching import events
from tests.support.github import HOME, pull, standing_in
from tests.support.repos import ago
from tests.support.runs import BRANCH, reasons, start, work


@pytest.fixture
def forge(repo, monkeypatch):
    start(repo, days=30)
    work(repo, days=29)
    repo.write({"taskmend.toml": "github = true\n"})
    repo.git("remote", "add", "origin", f"{HOME}.git")
    repo.git("update-ref", f"refs/remotes/origin/{BRANCH}", BRANCH)
    with standing_in(monkeypatch) as server:
        yield server


@pytest.mark.parametrize(
    ("state", "days", "expected"),
    [("OPEN", 1, []), ("OPEN", 9, ["review-stale"]), ("MERGED", 1, ["merged-not-closed"]), ("CLOSED", 1, ["no-pr"])],
)
def test_the_forges_word_counts_and_costs_one_call(repo, api_for, forge, state, days, expected):
    forge.pulls.append(pull(state, BRANCH, days=days))
    api = api_for(repo.root)
    assert reasons(api) == expected
    assert (api.get("stuck")["unknown"][1:], len(forge.requests)) == ([], 1)


def test_opening_a_pull_request(repo, api_for, forge):
    api = api_for(repo.root)
    api.approve(api.post("stuck/T-TEST/recoveries", {"remedy": "open-pr"}))
    (made,) = (each["variables"]["input"] for each in forge.requests if "createPullRequest" in each["query"])
    assert (made["headRefName"], made["baseRefName"], made["title"]) == (BRANCH, "main", "Round totals once")
    assert reasons(api) == []


def test_without_the_forge_it_says_so_and_prepares_a_link(repo, api_for, forge):
    Path(forge.server_address).unlink()
    api = api_for(repo.root)
    assert (reasons(api), "could not be asked" in api.get("stuck")["unknown"][-1]) == (["no-pr"], True)
    assert f"{HOME}/compare/main...{BRANCH}?expand=1" in api.page("stuck")


def test_a_merge_counts_once_its_commit_is_on_the_target_branch(repo, api_for, forge):
    commit = repo.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Round once")
    forge.pulls.append(
        {**pull("MERGED", BRANCH, days=9), "baseRefName": "task/T-ELSE-work", "mergeCommit": {"oid": commit}}
    )
    api = api_for(repo.root)
    assert reasons(api) == ["review-stale"]
    assert "merged into `task/T-ELSE-work`" in api.get("stuck")["items"][0]["evidence"][0]
    repo.git("merge", "-q", "--ff-only", commit)
    assert reasons(api) == ["merged-not-closed"]


@pytest.mark.parametrize("variable", ["CLICOLOR_FORCE", "GH_FORCE_TTY"])
def test_forced_colour_does_not_reach_gh(repo, api_for, forge, monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    forge.pulls.append(pull("OPEN", BRANCH, days=9))
    assert reasons(api_for(repo.root)) == ["review-stale"]


def test_a_leased_tasks_pull_request_has_the_footer_and_the_page_says_what_is_left(repo, api_for, forge):
    repo.lease("T-TEST-round-totals", expires=ago(days=2), lease_id="5f0c-91")
    api = api_for(repo.root)
    api.approve(api.post("stuck/T-TEST/recoveries", {"remedy": "open-pr"}))
    (made,) = (each["variables"]["input"] for each in forge.requests if "createPullRequest" in each["query"])
    assert made["body"].splitlines()[-1] == "<!-- sdlc-lease: task=T-TEST-round-totals lease=5f0c-91 -->"
    page = api.page("stuck/T-TEST")
    assert all(words in page for words in (forge.pulls[0]["url"], "Its lease stays in phase"))


def test_a_review_that_was_closed_unmerged_can_be_released(repo, api_for, forge):
    repo.lease("T-TEST", "awaiting-review", expires=None, pr_number=7)
    forge.pulls.append(pull("CLOSED", BRANCH, days=1))
    (stuck,) = api_for(repo.root).get("stuck")["items"]
    assert "#7 was closed unmerged" in stuck["evidence"][0]
    assert stuck["remedies"] == ["open-pr", "return", "release", "close"]


def test_a_server_that_has_yet_to_ask_the_forge_clears_no_alert(repo, api_for, forge):
    work(repo, "src/tax.py", minutes=10)
    repo.write({"taskmend.toml": "github = true\n"})  # That commit took it along.
    forge.pulls.append(pull("MERGED", BRANCH, minutes=5))
    api = api_for(repo.root)
    for _ in range(2):
        assert reasons(api) == ["merged-not-closed"]
        announce_needs(api.project)
        Surveyor(api.project).forget_forge()  # As after a restart.
        assert Surveyor(api.project).survey(may_ask_forge=False).stuck == []
        announce_needs(api.project)
    assert events(api, "stuck") == [("stuck", "T-TEST")]
