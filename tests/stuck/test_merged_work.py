"""A merge is not taken for a task's work if it only started the task, or came before the claim."""

import pytest

from tests.support.dispatching import claim, report
from tests.support.github import HOME, pull, standing_in
from tests.support.repos import PATH, ago, task_text
from tests.support.runs import BRANCH, reasons

STARTED = {PATH: task_text(status="in-progress")}
WORK = {"src/cart.py": "rounded\n"}


@pytest.mark.parametrize("has_work", [True, False])
@pytest.mark.parametrize("keeps_branch", [True, False])
def test_a_merged_branch_that_only_started_the_task(repo, api_for, has_work, keeps_branch):
    repo.add_task()
    repo.git("switch", "-qc", BRANCH)
    repo.commit(STARTED, "Start", when=ago(days=31))
    repo.commit(WORK if has_work else {PATH: task_text(status="in-progress", goal="Soon.")}, when=ago(days=30))
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "-m", f"Merge pull request #4 from ann/{BRANCH}", BRANCH)
    if not keeps_branch:
        repo.git("branch", "-d", BRANCH)
    assert reasons(api_for(repo.root)) == ["merged-not-closed" if has_work else "abandoned"]


@pytest.mark.parametrize("has_work", [True, False])
def test_a_pull_request_that_the_forge_merged_and_that_only_started_the_task(repo, api_for, monkeypatch, has_work):
    repo.add_task()
    rebased_at = ago(days=30)
    if has_work:
        repo.commit(WORK, "Round once", when=rebased_at)
    merged_as = repo.commit(STARTED, "Start", when=rebased_at)
    repo.write({"taskmend.toml": "github = true\n"})
    repo.git("remote", "add", "origin", f"{HOME}.git")
    with standing_in(monkeypatch) as forge:
        forge.pulls.append({**pull("MERGED", BRANCH, days=29), "mergeCommit": {"oid": merged_as}})
        assert reasons(api_for(repo.root)) == ["merged-not-closed" if has_work else "abandoned"]


def test_a_reported_pull_request_that_merged_before_the_claim(backlog_repo, api_for):
    backlog_repo.add_task()
    backlog_repo.commit(WORK, "Speed up the cart (#7)", when=ago(hours=1))
    api = api_for(backlog_repo.root)
    report(api, "TASK-1", "success", claim=claim(api)["id"], pull_request=7)
    assert reasons(api) == []
    backlog_repo.commit({"src/tax.py": "rounded\n"}, "Round once (#7)", when=ago(seconds=0))
    assert reasons(api) == ["merged-not-closed"]
