"""Whatever the cache holds, a command answers as it does with none, and it does the same work only once."""

import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from app import cache
from app.checks.result import CheckResult
from app.cli.main import cli
from app.git.log import read_history
from app.git.repository import Repository
from app.model.history import Change, Commit, History
from tests.support.churn import Churn
from tests.support.repos import PATH, path_of, source, task_text

CHECK, NEXT = ("check", "--format=json"), ("next", "--explain", "--format=json")
STAGED = ("check", "--staged", "--format=json")


def run(root, command, *, is_cached=True):
    env = {} if is_cached else {"TASKMEND_CACHE_DIR": f"{os.devnull}/none"}
    done = CliRunner().invoke(cli, [*command, "--repo", str(root)], env=env, catch_exceptions=False)
    gc.collect()  # The cache is saved as at the end of a process.
    return done.exit_code, done.stdout


def assert_same(root, *commands):
    for command in commands:
        assert run(root, command) == run(root, command, is_cached=False)


@pytest.fixture
def checked(monkeypatch):
    paths, start = [], CheckResult.__post_init__
    monkeypatch.setattr(CheckResult, "__post_init__", lambda self: paths.append(self.original.path) or start(self))
    return paths


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_the_answers_are_those_without_a_cache(repo, tmp_path, monkeypatch, seed):
    monkeypatch.setattr("app.git.log.WORTH_SAVING", 3 * seed)
    churn = Churn(repo, seed)
    for _ in range(4):
        churn.commit_task()
    repo.git("worktree", "add", "-q", "--detach", other := tmp_path / "other")
    for _ in range(8):
        for _ in range(2):
            churn.step()
        assert_same(repo.root, CHECK, NEXT)
        if repo.attempt("mv", moved := churn.pick(churn.PATHS), "moved.py").returncode == 0:
            assert_same(repo.root, CHECK, STAGED)
            repo.git("mv", "moved.py", moved)
        repo.attempt("-C", other, "checkout", "-q", churn.pick(["main~1", "main~3", "side"]) + "^0")
        assert_same(other, CHECK)


@st.composite
def logs(draw):
    log = {}
    for number in range(draw(st.integers(1, 9))):
        parents = draw(st.lists(st.sampled_from(list(log)), max_size=3, unique=True)) if log else []
        commit = Commit(str(number), tuple(parents), number, "Author", "Change", number)
        paths = st.sampled_from(["a/x", "a/b/y", "z", None])
        ends = draw(st.lists(st.tuples(paths, paths).filter(any), max_size=2))
        log[commit.id] = commit, tuple(Change(commit, old, new, "1", "2", number) for old, new in ends)
    return log


@settings(max_examples=150)
@given(logs(), st.data())
def test_a_history_that_is_built_on_any_packed_one_is_as_if_read_afresh(log, data):
    old_tip, tip = (data.draw(st.sampled_from(list(log))) for _ in range(2))
    earlier = History.unpacked(History(old_tip, log).packed())
    built = History(tip, {each: log[each] for each in log if each not in earlier.log}, earlier=earlier)
    fresh = History(tip, log)

    def ancestors(commit):
        return {each for parent in commit.parents for each in (parent, *ancestors(log[parent][0]))}

    assert (built.commits, dict(built.log)) == (fresh.commits, dict(fresh.log))
    assert set(built.log) == {tip, *ancestors(log[tip][0])}
    assert [built.landing(each) for each in log] == [fresh.landing(each) for each in log]
    assert {path: built.touching(path) for path in built.paths} == {path: fresh.touching(path) for path in fresh.paths}
    assert built.departures_under("a") == fresh.departures_under("a")
    assert list(built.arrivals_and_departures("z")) == [each for each in fresh.touching("z") if each.old != each.new]
    for later in built.commits:
        assert {each.id for each in built.commits if built.precedes(each, later)} == ancestors(later)


@pytest.mark.parametrize("command", [CHECK, NEXT])
def test_only_the_tasks_that_a_change_concerns_are_checked_again(repo, tmp_path, checked, command):
    repo.add_task()
    repo.add_task("T-TAX1", today="| `src/tax.py` | Rates. |", files="| `src/tax.py` | modify | Round. |")
    steps = [
        (lambda: None, {PATH, path_of("T-TAX1")}),
        (lambda: repo.add_sources("src/unrelated.py"), set()),
        (lambda: repo.add_task(goal="Reworded."), {PATH}),
        (lambda: repo.move("src/tax.py", "src/vat.py"), {path_of("T-TAX1")}),
    ]
    for change, wanted in steps:
        change()
        checked.clear()
        run(repo.root, command)
        assert set(checked) == wanted
    repo.git("worktree", "add", "-q", "--detach", tmp_path / "other", "main~1")
    checked.clear()
    run(tmp_path / "other", command)
    assert checked == []


@pytest.mark.parametrize("what", ["code", "format", "agents"])
def test_other_code_or_settings_get_no_cached_result(repo, monkeypatch, checked, what):
    repo.add_task()
    run(repo.root, NEXT)
    if what == "code":
        monkeypatch.setattr(cache, "installation", lambda: ("newer",))
    else:
        repo.write(
            {"taskmend.toml": 'backlog_dir = "ideas"\n' if what == "format" else "[agents]\nallow_empty = true\n"}
        )
    run(repo.root, NEXT)
    assert checked == [PATH, PATH]


def test_two_uncommitted_moves_of_one_file_do_not_share_a_result(repo):
    repo.add_task()
    repo.git("mv", "src/cart.py", "src/basket.py")
    whole = run(repo.root, CHECK)
    repo.write({"src/basket.py": source("src/cart.py", 9) + source("other", 3)})
    assert run(repo.root, CHECK) == run(repo.root, CHECK, is_cached=False) != whole


def test_the_commits_that_name_a_task_follow_a_revert_and_a_rewind(backlog_repo, monkeypatch):
    monkeypatch.setattr("app.work.mentions.WORTH_SAVING", 2)
    backlog_repo.add_task()
    steps = [
        (lambda: None, False),
        (lambda: backlog_repo.commit({"src/cart.py": "rounded"}, "TASK-1: Round totals"), True),
        (lambda: backlog_repo.commit(), True),
        (lambda: backlog_repo.git("revert", "--no-edit", "HEAD~"), False),
        (lambda: backlog_repo.git("reset", "-q", "--hard", "HEAD~"), True),
        (lambda: backlog_repo.git("reset", "-q", "--hard", "HEAD~2"), False),
    ]
    for change, has_landed in steps:
        change()
        assert ('"landed"' in run(backlog_repo.root, NEXT)[1]) == has_landed


def test_a_replaced_commit_is_not_read_from_the_cache(repo):
    repo.add_task()
    repo.move("src/cart.py", "src/basket.py")
    before = run(repo.root, CHECK)
    repo.git("replace", "--graft", "HEAD")
    assert run(repo.root, CHECK) == run(repo.root, CHECK, is_cached=False) != before
    assert len(read_history(Repository(repo.root), repo.head).commits) == 1


def test_a_cache_inside_the_repository_is_not_used(repo, monkeypatch):
    repo.commit({PATH: task_text()})
    monkeypatch.setenv("TASKMEND_CACHE_DIR", str(repo.root / ".cache"))
    assert run(repo.root, CHECK)[0] == 0
    assert not (repo.root / ".cache").exists()


@pytest.mark.parametrize("command", ["next", "check"])
def test_a_command_with_no_database_imports_none_of_its_libraries_and_one_format(backlog_repo, command):
    backlog_repo.add_task()
    program = [sys.executable, "-X", "importtime", Path(sys.executable).with_name("taskmend"), command]
    done = subprocess.run(program, cwd=backlog_repo.root, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "app.cache" in imported
    assert not imported & {"sqlalchemy", "pydantic", "fastapi", "app.formats.sdlc.format", "app.formats.task_edits"}
