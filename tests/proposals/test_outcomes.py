"""A preview promises that a task will be ready only if an agent can then start it."""

import pytest

from tests.support.backlog_md import task_path, task_text


@pytest.mark.parametrize("cause", ["", "parked", "parent", "landed", "elsewhere"])
def test_the_outcome_of_a_fix_gives_the_reasons_that_will_remain(backlog_repo, api_for, cause):
    repo, cites = backlog_repo, "references: [src/cart.py]\n"
    repo.add_task(extra=cites + "dispatchable: false\n" * (cause == "parked"))
    if cause == "parent":
        repo.add_task("1.1")
    elif cause == "landed":
        repo.commit({"src/totals.py": "round(1)\n"}, "TASK-1 - Round totals")
    elif cause == "elsewhere":
        repo.git("switch", "-qc", "work")
        repo.commit({task_path(): task_text(extra=cites, status="In Progress")})
        repo.git("switch", "-q", "main")
    repo.move("src/cart.py", "lib/cart.py")
    api = api_for(repo.root)
    outcome = api.approve(api.fix("TASK-1"))["outcome"]
    after = api.get("tasks/TASK-1/startable")
    assert after["causes"] == cause.split()
    assert (outcome == "Ready after this.") == after["startable"]
    assert all(reason in outcome for reason in after["reasons"])
