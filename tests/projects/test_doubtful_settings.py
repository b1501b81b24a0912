import json

import pytest

from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.delivery import Team, with_fixable_tasks
from tests.support.dispatching import claim
from tests.support.machine import taskmend

TYPO = {"taskmend.toml": 'branch = "develop"\ngithub = True\n'}
REFUSED = {"backlog/config.yml": f"{CONFIG}labels: [ui, @docs]\n"}


@pytest.fixture
def shop(backlog_repo):
    """TASK-1 has a safe fix, and TASK-2 can start."""
    backlog_repo.commit({PATH: task_text(extra="references:\n  - src/cart.py\n"), task_path(2): task_text(2)})
    backlog_repo.move("src/cart.py", "lib/cart.py")
    return backlog_repo


@pytest.mark.parametrize("files", [TYPO, REFUSED])
def test_no_command_writes_or_claims(shop, files):
    head = shop.commit(files)
    for command in (["fix", "--commit"], ["fix", "--auto"], ["fix", "--write"], ["next", "--claim", "ada"]):
        done = taskmend(*command, cwd=shop.root)
        assert (done.returncode, next(iter(files)) in done.stderr) == (2, True), command
    assert (shop.head, shop.git("status", "--porcelain")) == (head, "")


def test_the_server_reads_on_and_writes_again_once_it_is_corrected(shop, api_for):
    api = api_for(shop.root)
    proposal = api.fix("TASK-1")
    shop.write(TYPO)
    assert "line 2" in api.approve(proposal, expect=409)["detail"]
    api.sync()
    assert "line 2" in claim(api, expect=409)["detail"]
    assert "nothing is written" in api.page("triage")
    shop.write({"taskmend.toml": "review_dayz = 1\n"})
    api.sync()
    assert api.approve(proposal)["commit"] == shop.head
    claim(api, "TASK-2")


def test_a_link_in_place_of_the_settings_is_not_taken_for_no_settings(shop):
    shop.write({"conf/ours.toml": 'branch = "develop"\n'})
    (shop.root / "taskmend.toml").symlink_to("conf/ours.toml")
    done = taskmend("fix", "--commit", cwd=shop.root)
    assert (done.returncode, "symbolic link" in done.stderr) == (2, True)


def test_a_waiting_pull_request_is_left_alone(repo, tmp_path, api_for):
    served = with_fixable_tasks(repo, "T-AAAA").add_remote().clone(tmp_path / "served")
    team = Team(repo, api_for(served.root))
    proposal, branches = team.approve("T-AAAA"), team.branches()
    served.write(TYPO)
    team.push_to_main({"docs/planning/tasks/T-AAAA-work.md": "Rewritten.\n"})
    assert (team.states(proposal), team.branches()) == (["submitted"], branches)


def test_a_refused_config_fails_the_check_and_only_the_change_that_brings_it(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.write(REFUSED)
    backlog_repo.git("add", "-A")
    checked = taskmend("check", "--format", "json", cwd=backlog_repo.root)
    assert (checked.returncode, json.loads(checked.stdout)["refused_config"]["line"]) == (1, 8)
    staged = taskmend("check", "--staged", cwd=backlog_repo.root)
    assert (staged.returncode, "backlog/config.yml, line 8" in staged.stdout) == (1, True)
    backlog_repo.commit()
    assert taskmend("check", "--staged", cwd=backlog_repo.root).returncode == 0


def test_a_branch_that_only_the_remote_has_is_read_and_the_first_write_makes_it(shop, tmp_path, api_for):
    main = shop.commit({"taskmend.toml": 'branch = "develop"\n'})
    shop.git("switch", "-qc", "develop")
    develop = shop.add_task(3)
    shop.git("switch", "-q", "main")
    clone = shop.clone(tmp_path / "clone")
    api = api_for(clone.root)
    assert (api.ids("next"), clone.git("branch", "--list", "develop")) == (["TASK-2", "TASK-3"], "")
    commit = api.approve(api.fix("TASK-1"))["commit"]
    tips = clone.git("rev-parse", "develop", "develop^", "develop@{upstream}", "main").split()
    assert (tips, api.get("")["unpushed"]) == ([commit, develop, develop, main], 1)


@pytest.mark.parametrize("rule", ["backlog/", "backlog/tasks/"])
def test_tasks_that_git_ignores_are_an_error_with_the_cause(repo, rule):
    repo.commit({".gitignore": f"{rule}\n", "backlog/config.yml": CONFIG, PATH: task_text()})
    for command in (["check"], ["check", "--staged"], ["next"], ["stuck"], ["next", "--claim", "ada"]):
        done = taskmend(*command, cwd=repo.root)
        assert (done.returncode, f".gitignore:1:{rule}" in done.stderr) == (2, True), command
