"""A preview promises that a task will be ready only if an agent can then start it."""

import re

import pytest

from app.eligibility.blockers import CAUSES, Blocker, Cause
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


def test_a_new_cause_needs_only_its_line_in_the_table(backlog_repo, api_for, monkeypatch):
    def frozen(card, situation):
        yield Blocker("The release is frozen.", "Wait for the release.")

    monkeypatch.setitem(CAUSES, "frozen", Cause("Release freeze", "for-you", frozen))
    backlog_repo.add_task(extra="references: [src/cart.py]\n")
    backlog_repo.move("src/cart.py", "lib/cart.py")
    api = api_for(backlog_repo.root)
    assert api.approve(api.fix("TASK-1"))["outcome"].endswith("no agent gets it. The release is frozen.")
    assert api.get("tasks/TASK-1/startable")["causes"] == ["frozen"]
    assert api.get("next")["items"] == []
    assert re.search(r'class="for-you"[^>]*>Release freeze', api.page("next"))
    assert "Wait for the release." in api.page("next/frozen")
