import json
import subprocess
import sys

import pytest

from app import __version__
from tests.support.machine import taskmend
from tests.support.repos import BACKLOG, PATH, Repo, ago, fixable, path_of, task_text


def test_json_has_the_contracts_shape(repo):
    repo.commit({PATH: fixable()})
    done = taskmend("check", "--format", "json", cwd=repo.root / "src")
    (task,) = json.loads(done.stdout)["tasks"]
    assert done.returncode == 1
    assert task.items() >= {"id": "T-TEST", "path": PATH, "status": "open/ready", "verdict": "mechanical"}.items()
    assert (
        task["findings"][0].items() >= {"class": "kind-mismatch", "blocking": True, "line": 30, "fix": "safe"}.items()
    )


def test_exit_codes(repo):
    repo.commit({PATH: task_text(), path_of("T-DRFT"): fixable("T-DRFT", status="planning/draft")})
    codes = [
        taskmend("check", *names, "--repo", repo.root).returncode for names in ([], ["T-DRFT"], [PATH], ["T-NONE"])
    ]
    assert codes == [0, 1, 0, 2]
    for unreadable in (f"{BACKLOG}/B-AAAA-x.md", path_of("T-DRFT")):
        repo.write({unreadable: ""})
        done = taskmend("check", "--repo", repo.root)
        assert (done.returncode, f"{unreadable}:1:" in done.stdout) == (1, True)
        (repo.root / unreadable).unlink()


@pytest.mark.parametrize(
    "command", [["check"], ["fix", "--commit"], ["stuck"], ["serve", "--port", "0", "--no-browser"]]
)
def test_no_repository_or_no_commits_is_one_line(tmp_path, command):
    for folder, words in ((tmp_path, "not a git repository"), (Repo(tmp_path / "new").root, "no commits")):
        done = taskmend(*command, "--repo", folder)
        assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True)


def test_the_working_tree_is_read_unless_a_revision_is_named(repo):
    repo.add_task()
    (repo.root / "src/cart.py").unlink()
    assert "not committed" in taskmend("check", "--repo", repo.root).stdout
    assert taskmend("check", "--repo", repo.root, "--rev", "HEAD").returncode == 0
    assert taskmend("check", "--repo", repo.root, "--rev=--output=x").returncode == 2


def test_text_has_a_fix_for_each_finding_and_no_escapes(repo):
    repo.commit({PATH: fixable(goal="Use <\x1b[2Jname>.")})
    printed = taskmend("check", "--repo", repo.root).stdout
    assert "safe fix: Change the Kind to `modify`." in printed
    assert ("\x1b" in printed, "\\x1b[2J" in printed) == (False, True)


def test_markers_and_annotations(repo):
    repo.commit(
        {path_of("T-AAAA"): task_text("T-AAAA"), path_of("T-BBBB"): fixable("T-BBBB"), PATH: task_text(goal="TBD")}
    )
    assert taskmend("check", "--repo", repo.root, "--format", "markers").stdout.splitlines() == [
        "ENSURE-READY-OK: T-AAAA-work",
        "ENSURE-READY-NEEDS-DEFINITION-MECHANICAL: T-BBBB-work",
        "  classes: kind-mismatch",
        "  auto_fixable: true",
        "ENSURE-READY-NEEDS-DEFINITION-SEMANTIC: T-TEST-round-totals",
        "  reason: Goal has an unfilled placeholder: “TBD”.",
        "  auto_fixable: false",
    ]
    annotation = taskmend("check", "T-TEST", "--repo", repo.root, "--format", "github").stdout
    assert annotation.startswith(f"::error file={PATH},line=14,title=placeholder::Goal has")


def test_fix_prints_a_diff_that_applies_and_writes_nothing(repo):
    def saved(text):
        return ("\ufeff" + text.rstrip().replace("\n", "\r\n")).encode()

    repo.commit(
        {PATH: saved(fixable(goal="Café")), path_of("T-AAAA"): task_text("T-AAAA", today="| `src/carts.py` | x |")}
    )
    safe, suggested = (taskmend("fix", *flags, "--repo", repo.root).stdout for flags in ([], ["--suggested"]))
    assert (repo.status, "T-AAAA" in safe) == ("", False)
    repo.git("apply", stdin=suggested.encode())
    assert (repo.root / PATH).read_bytes() == saved(task_text(goal="Café"))
    assert taskmend("check", "--repo", repo.root).returncode == 0


def test_a_leased_task_gets_no_fix_except_at_a_revision(repo):
    repo.commit({PATH: fixable()})
    repo.lease("T-TEST", expires=ago(hours=-1))
    assert taskmend("fix", "--repo", repo.root).stdout == ""
    assert taskmend("fix", "T-TEST", "--commit", "--repo", repo.root).returncode == 1
    assert "+| `src/cart.py` | modify" in taskmend("fix", "--repo", repo.root, "--rev", "main").stdout


def test_commit_makes_one_commit_a_task_and_honours_the_servers_rejections(repo, api_for):
    repo.commit({path_of(task_id): fixable(task_id) for task_id in ("T-AAAA", "T-BBBB", "T-CCCC")})
    api = api_for(repo.root)
    api.post(f"proposals/{api.fix('T-BBBB')['id']}/reject")
    assert taskmend("fix", "--commit", "--repo", repo.root).returncode == 0
    assert [subject[-11:] for subject in repo.subjects()[:3]] == ["T-CCCC-work", "T-AAAA-work", "Change"]
    assert taskmend("fix", "--commit", "--suggested", "--repo", repo.root).returncode == 2


def test_folders_and_branch_are_settings(repo, api_for):
    repo.commit({"taskmend.toml": 'branch = "planning"\ntasks_dir = "todo/"\n'})
    repo.git("switch", "-qc", "planning")
    repo.commit({"todo/T-TEST-x.md": fixable()})
    repo.git("switch", "-q", "main")
    api = api_for(repo.root)
    api.approve(api.fix())
    assert (repo.committed("todo/T-TEST-x.md", "planning"), repo.subjects()[0]) == (task_text().encode(), "Change")


def test_next_and_version(repo):
    repo.commit({PATH: task_text(), path_of("T-AAAA"): fixable("T-AAAA")})
    assert taskmend("next", "--repo", repo.root).stdout == "T-TEST  medium  Round totals once\n"
    assert taskmend("--version").stdout == f"taskmend {__version__}\n"


def test_verdict_and_lint_skills_are_commands(tmp_path):
    assert taskmend("verdict", "--skill", "task-work", stdin=b"TASK-WORK-DONE pr=#4\n").returncode == 0
    assert taskmend("verdict", "--skill", "task-work", stdin=b"READY: T-AB12-x\n").returncode == 1
    assert taskmend("lint-skills", tmp_path).returncode == 2


def test_a_command_imports_only_what_it_uses(repo):
    def imported(*arguments):
        script = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); import app.cli.main as m; m.main()"
        return set(
            subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=repo.root, text=True).split()
        )

    repo.add_task()
    never = {"fastapi", "starlette", "jinja2", "alembic", "sqlalchemy.dialects.postgresql", "app.proposals.approval"}
    for command in ("check", "stuck"):
        assert not {*never, "sqlalchemy", "pydantic"} & imported(command)
    assert taskmend("next", "--claim", "ada", cwd=repo.root).returncode == 0
    assert not never & imported("report", "--task", "T-TEST", "--outcome", "success")


def test_commit_says_which_branch_it_fixes_and_what_it_leaves(repo):
    repo.commit({PATH: fixable(), path_of("T-HARD"): task_text("T-HARD", goal="TBD")})
    assert "checked out" not in taskmend("fix", "T-HARD", "--commit", cwd=repo.root).stderr
    repo.git("switch", "-qc", "feature")
    done = taskmend("fix", "T-TEST", "T-HARD", "--commit", cwd=repo.root)
    assert "fixes are for the branch main, which is not the one checked out" in done.stderr
    assert "T-HARD needs a decision" in done.stderr
    assert (repo.committed(), repo.committed(revision="feature")) == (task_text().encode(), fixable().encode())
