import subprocess

import pytest

from tests.support.machine import npm_program
from tests.support.settings import settings_in

REFUSED = [
    "labels: [@a]",
    'labels: ["a" "b"]',
    "labels: ui",
    "types: [bug",
    "labels:\n  - a\n - b",
    "labels: [a]\nstray words",
    "default_assignee: @me",
    "statuses: [To Do, @review, Done]",
]
ACCEPTED = ["labels:", "labels:\n\t- a", "labels: [a,\tb,]", "default_assignee: me", "milestones: [a", "reporter: @me"]


def config_with(lines):
    return f'project_name: "Shop: the app"\n{lines}\nremote_operations: false\n'


@pytest.mark.parametrize("lines", REFUSED + ACCEPTED)
def test_a_config_that_the_tool_refuses_stops_writes(lines):
    settings = settings_in({"backlog/config.yml": config_with(lines).encode()})
    assert [stop.partition(":")[0] for stop in settings.stops] == ["backlog/config.yml, line 2"] * (lines in REFUSED)
    assert settings.tool.project_name == "Shop: the app"


@pytest.mark.slow
def test_the_real_tool_refuses_the_same(backlog_repo):
    def is_refused(lines):
        backlog_repo.write({"backlog/config.yml": config_with(lines)})
        command = [npm_program("backlog"), "task", "list", "--plain"]
        return subprocess.run(command, cwd=backlog_repo.root, capture_output=True, check=False).returncode != 0

    assert list(filter(is_refused, REFUSED + ACCEPTED)) == REFUSED
