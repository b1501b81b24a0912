import json
from datetime import date

import pytest

from app.markdown.splice import splice
from tests.support.backlog_md import PATH, task_text
from tests.support.machine import taskmend

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("classes", "left"), [("", "[task-7]"), ('classes = ["broken-link"]', "[]")])
def test_an_archived_dependency_is_dropped_unattended_only_if_the_policy_lists_the_class(backlog_repo, classes, left):
    backlog_repo.commit({"taskmend.toml": f"[auto_define]\nenable = true\nconfirm_first = 0\n{classes}\n"})
    backlog_repo.add_task(7, "archive/tasks", status="Done")
    backlog_repo.add_task(dependencies="[task-7]")
    taskmend("fix", "--auto", "--repo", backlog_repo.root)
    assert backlog_repo.committed(PATH).decode() == task_text(dependencies=left)


def test_a_shared_id_has_a_suggested_fix_and_fix_says_where(backlog_repo):
    backlog_repo.commit({PATH: task_text(), "backlog/tasks/task-1 - Other.md": task_text(title="Other")})
    report = json.loads(taskmend("check", "--format", "json", "--repo", backlog_repo.root).stdout)
    assert [finding["fix"] for task in report["tasks"] for finding in task["findings"]] == ["suggested"] * 2
    said = taskmend("fix", "--suggested", "--repo", backlog_repo.root).stderr
    assert ("`taskmend serve`" in said, "nothing to fix" in said) == (True, False)


def test_still_right_answers_an_outdated_framing_that_is_asked_about_alone(backlog_repo):
    backlog_repo.add_task(description="Speed up src/tax.py and src/cart.py.")
    backlog_repo.delete("src/tax.py", "src/cart.py")
    gate = backlog_repo.gate()
    changes = gate.snapshot.format.edits.confirm(gate.task, [gate.only("outdated-framing")], date(2026, 2, 1))
    backlog_repo.commit({PATH: splice(gate.task.raw, changes.edits)})
    assert backlog_repo.gate().verdict == "ready"
