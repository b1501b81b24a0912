import pytest

from tests.support.backlog_md import PATH, task_text
from tests.support.machine import taskmend


@pytest.mark.parametrize(("classes", "left"), [("", "[task-7]"), ('classes = ["broken-link"]', "[]")])
def test_an_archived_dependency_is_dropped_unattended_only_if_the_policy_lists_the_class(backlog_repo, classes, left):
    backlog_repo.commit({"taskmend.toml": f"[auto_define]\nenable = true\nconfirm_first = 0\n{classes}\n"})
    backlog_repo.add_task(7, "archive/tasks", status="Done")
    backlog_repo.add_task(dependencies="[task-7]")
    taskmend("fix", "--auto", "--repo", backlog_repo.root)
    assert backlog_repo.committed(PATH).decode() == task_text(dependencies=left)
