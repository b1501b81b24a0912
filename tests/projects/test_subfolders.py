import json

import pytest

from tests.support.backlog_md import CONFIG, PATH, BacklogRepo, task_path, task_text
from tests.support.dispatching import claim
from tests.support.machine import taskmend
from tests.support.repos import source

WEB = f"apps/web/{PATH}"


@pytest.fixture
def mono(tmp_path):
    """`src/a.py` is both at the root and in the project."""
    repo = BacklogRepo(tmp_path / "mono")
    repo.write({"apps/web/backlog/config.yml": CONFIG.replace("Shop", "Web shop")})
    repo.add_sources("apps/web/src/a.py", "apps/web/src/b.py", "src/a.py", "packages/ui/c.py", "packages/ui/d.py")
    return repo


def add_api(repo):
    repo.commit({"apps/api/backlog/config.yml": CONFIG, f"apps/api/{task_path(7)}": task_text(7)})


def findings(repo):
    (task,) = json.loads(taskmend("check", "--format", "json", cwd=repo.root).stdout)["tasks"]
    return [(each["class"], each["fix"]) for each in task["findings"]]


@pytest.mark.parametrize(
    "text",
    [
        {"extra": "references:\n  - {}/a.py\n"},
        {"extra": "references:\n  - apps/web/{}/a.py\n"},
        {"description": "Change the rounding in `{}/a.py:3`."},
        {"description": "Change the rounding in [the cart](../../{}/a.py)."},
        {"description": "Change the rounding in [the cart](../../../../apps/web/{}/a.py)."},
    ],
)
def test_a_fix_spells_the_new_path_as_the_old_one_was_spelled(mono, api_for, text):
    mono.commit({WEB: task_text(**{key: value.format("src") for key, value in text.items()})})
    mono.move("apps/web/src/a.py", "apps/web/lib/a.py")
    api = api_for(mono.root)
    api.approve(api.fix("TASK-1"))
    assert (mono.root / WEB).read_text() == task_text(**{key: value.format("lib") for key, value in text.items()})
    assert (api.ids("next"), mono.git("status", "--porcelain")) == (["TASK-1"], "")


def test_a_namesake_at_the_root_is_not_the_cited_file(mono):
    mono.commit({WEB: task_text(extra="references:\n  - src/a.py\n")})
    mono.move("src/a.py", "lib/a.py")
    assert findings(mono) == []
    mono.delete("apps/web/src/a.py")
    assert findings(mono) == [("deleted-path", "suggested")]


def test_a_file_that_leaves_the_project_is_suggested_and_then_followed(mono):
    mono.commit({WEB: task_text(extra="references:\n  - src/a.py\n")})
    mono.move("apps/web/src/a.py", "packages/ui/a.py")
    assert findings(mono) == [("renamed-path", "suggested")]
    assert "+  - ../../packages/ui/a.py" in taskmend("fix", "--suggested", cwd=mono.root).stdout
    mono.commit({WEB: task_text(extra="references:\n  - ../../packages/ui/a.py\n")})
    mono.move("packages/ui/a.py", "packages/core/a.py")
    assert "+  - ../../packages/core/a.py" in taskmend("fix", "--suggested", cwd=mono.root).stdout


def test_lines_that_moved_are_followed(mono):
    mono.commit({WEB: task_text(description="Change the rounding in `src/a.py:3`.")})
    mono.commit({"apps/web/src/a.py": "one\ntwo\n" + source("apps/web/src/a.py")})
    assert "+Change the rounding in `src/a.py:5`." in taskmend("fix", "--suggested", cwd=mono.root).stdout


def test_a_staged_move_fails_the_check(mono):
    mono.commit({WEB: task_text(extra="references:\n  - src/a.py\n")})
    mono.git("mv", "apps/web/src/a.py", "apps/web/src/z.py")
    assert taskmend("check", "--staged", cwd=mono.root).returncode == 1
    taskmend("fix", "--write", "--staged", cwd=mono.root / "apps/web")
    assert "  - src/z.py\n" in (mono.root / WEB).read_text()


def test_of_several_a_command_means_the_one_that_it_is_run_in(mono):
    mono.commit({WEB: task_text()})
    add_api(mono)
    assert taskmend("next", cwd=mono.root / "apps/web/src").stdout.startswith("TASK-1 ")
    assert taskmend("next", "--repo", "apps/api", cwd=mono.root).stdout.startswith("TASK-7 ")
    at_root = taskmend("check", cwd=mono.root)
    assert (at_root.returncode, "apps/api and apps/web" in at_root.stderr) == (2, True)


@pytest.mark.parametrize("scheme", ["", "file://"])
def test_a_server_shows_each_by_the_name_in_its_config(mono, api_for, scheme):
    mono.commit({WEB: task_text(), "tests/fixtures/backlog/config.yml": CONFIG})
    add_api(mono)
    api = api_for(f"{scheme}{mono.root}")
    projects = api.get("/api/v1/projects")["items"]
    assert [(each["slug"], each["name"], each["tasks"]) for each in projects] == [
        ("api", "Shop", 1),
        ("web", "Web shop", 1),
    ]
    claim(api, "TASK-7")
    assert api_for(projects[0]["source"]).ids("next") == []
    assert api_for(projects[1]["source"]).ids("next") == ["TASK-1"]


def test_a_project_has_its_own_settings_or_else_the_roots(mono):
    mono.commit({WEB: task_text(), "taskmend.toml": "at_the_root = 1\n"})
    assert "`at_the_root` is not a setting" in taskmend("check", cwd=mono.root).stderr
    mono.commit({"apps/web/taskmend.toml": "its_own = 1\n"})
    assert taskmend("check", cwd=mono.root).stderr == "taskmend: apps/web/taskmend.toml: `its_own` is not a setting.\n"


@pytest.mark.parametrize("typed", ["src/b.py", "apps/web/src/b.py"])
def test_a_typed_path_may_start_at_the_project_or_at_the_root(mono, api_for, typed):
    mono.commit({WEB: task_text(extra="references:\n  - src/a.py\n")})
    mono.delete("apps/web/src/a.py")
    api = api_for(mono.root)
    (question,) = api.get("questions")["items"]
    batch = api.post(f"questions/{question['id']}/preview", {"answer": f"cite:{typed}"})
    assert "+  - src/b.py" in json.dumps(batch)
