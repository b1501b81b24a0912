import json

import pytest

from app.errors import BadInputError
from app.model.stage import Stage
from tests.support.backlog_md import CONFIG, task_text
from tests.support.machine import taskmend
from tests.support.settings import settings_in


@pytest.mark.parametrize(
    ("files", "folder"),
    [
        ({"backlog/config.yml": b""}, "backlog"),
        ({".backlog/config.yaml": b""}, ".backlog"),
        (
            {"backlog.config.yml": b"project_name: x\nbacklog_directory: 'my work'", "backlog/config.yml": b""},
            "my work",
        ),
        ({"backlog.config.yml": b"projectName: x\nbacklogDirectory: a/b/"}, "a/b"),
        ({"backlog.config.yml": b"backlog_directory: unused", "backlog/config.yml": b""}, "backlog"),
    ],
)
def test_the_folder_is_the_one_that_the_tool_would_use(files, folder):
    assert settings_in(files).format.task_folders == (f"{folder}/tasks", f"{folder}/completed")


@pytest.mark.parametrize(
    "text",
    [
        'statuses: ["New", "In Review", "Shipped"]\n',
        "\ufeffproject_name: Shop: the app\r\n\r\nstatuses: [New, 'In Review', Shipped]  # ours\r\n",
        'statuses: [\n  "New", "In Review",\n  "Shipped"\n]\n',
        "statuses:\n  - New\n\n  - In Review  # by a person\n  - Shipped\nlabels: [a]\n",
    ],
)
def test_a_config_as_people_save_it(text):
    task_format = settings_in({"backlog/config.yml": text.encode()}).format
    stages = {status: task_format.stage_of(status) for status in task_format.vocabulary.statuses}
    assert stages == {"New": Stage.READY, "In Review": Stage.IN_PROGRESS, "Shipped": Stage.CLOSED}


def test_a_setting_gives_a_status_its_stage():
    files = {"backlog/config.yml": b"statuses: [Ideas, To Do, Done]", "taskmend.toml": b'[stages]\nideas = "planning"'}
    task_format = settings_in(files).format
    assert (task_format.stage_of("Ideas"), task_format.vocabulary.ready) == (Stage.PLANNING, "To Do")


@pytest.mark.parametrize(
    ("name", "raw", "cause"),
    [
        ("backlog/config.yml", b"project_name: x\nstatuses: To Do", "line 2"),
        ("backlog/config.yml", "project_name: x".encode("utf-16"), "UTF-8"),
        ("backlog/config.yml", b"<<<<<<< HEAD\n", "conflict"),
        ("backlog.config.yml", b"project_name: x\nbacklog_directory: ../elsewhere", "inside the repository"),
    ],
)
def test_a_broken_config_gets_one_clear_message(name, raw, cause):
    with pytest.raises(BadInputError, match=f"{name}.*{cause}"):
        settings_in({name: raw})


def test_with_both_formats_sdlc_is_the_default():
    files = {"backlog/config.yml": b"", "docs/planning/tasks/T-AAAA.md": b""}
    assert (settings_in(files).format.name, settings_in(files).other_formats) == ("sdlc", ("backlog.md",))
    assert settings_in({**files, "taskmend.toml": b'format = "backlog.md"'}).format.name == "backlog.md"


def test_a_task_that_the_tool_does_not_see_is_listed_with_the_cause(backlog_repo):
    files = {
        "backlog/tasks/TASK-1 - Upper.md": task_text(1),
        "backlog/tasks/task-2 - Twice.md": task_text(2, extra="status: Done\n"),
        "backlog/tasks/task-3 - Bare.md": "# No front matter\n",
        "backlog/tasks/readme.md": "# About these tasks\n",
    }
    backlog_repo.commit({"backlog/config.yml": CONFIG, **files})
    checked = json.loads(taskmend("check", "--format", "json", "--repo", backlog_repo.root).stdout)["tasks"]
    assert {task["id"]: task["findings"][0]["class"] for task in checked} == dict.fromkeys(
        ("TASK-1", "TASK-2", "task-3"), "frontmatter"
    )
    assert not {"TASK-1", "TASK-2", "TASK-3"} & backlog_repo.listed().keys()


def test_a_config_that_git_ignores_still_counts(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.git("rm", "-q", "--cached", "backlog/config.yml")
    backlog_repo.commit({".gitignore": "config.yml\n"})
    assert "config.yml" not in backlog_repo.git("ls-files")
    assert "1 task: 1 ready" in taskmend("check", "--repo", backlog_repo.root).stdout
