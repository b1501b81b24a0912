"""What the commands tell someone whose repository is not set up yet."""

from tests.support.backlog_md import PATH, task_text
from tests.support.machine import taskmend


def test_a_repository_of_no_format_is_told_how_each_is_found(repo):
    said = taskmend("check", cwd=repo.root).stderr
    assert "there are no tasks in docs/planning/tasks/" in said
    assert "`tasks_dir`" in said
    assert "`backlog/config.yml`" in said


def test_an_empty_backlog_md_project_is_not_sent_to_a_setting_of_sdlc(backlog_repo):
    said = taskmend("check", cwd=backlog_repo.root).stderr
    assert "there are no tasks in backlog/tasks/. Add one with `backlog task create`" in said
    assert "tasks_dir" not in said


def test_a_task_that_is_not_committed_is_neither_listed_nor_claimed_and_both_say_why(backlog_repo):
    backlog_repo.write({PATH: task_text()})
    assert taskmend("next", cwd=backlog_repo.root).stdout == ""
    assert "It has uncommitted changes." in taskmend("next", "--explain", cwd=backlog_repo.root).stdout
    refused = taskmend("next", "--claim", "ada", cwd=backlog_repo.root)
    assert refused.returncode == 1
    assert "Only what is committed on `main` counts." in refused.stderr
