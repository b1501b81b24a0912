"""The GitHub Action: its steps are run as a runner would, in the checkout that actions/checkout makes."""

import os
import re
import subprocess
import sys
import sysconfig
from typing import NamedTuple

import pytest
import yaml

from tests.support.machine import ROOT, TASKMEND, conda_program
from tests.support.repos import PATH, Repo, ago, path_of, task_text

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, *STEPS = ACTION["runs"]["steps"]
FENCED = "```sh\nmake\n```"


class Job(NamedTuple):
    code: int
    log: str
    summary: str


def run_steps(steps, workspace, temp, context, env):
    context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()} | context
    output, summary, log = temp / "output", temp / "summary", ""
    env = {
        **os.environ,
        "GITHUB_BASE_REF": "",
        "GITHUB_REF": "",
        **env,
        "GITHUB_ACTION_PATH": ROOT,
        "RUNNER_TEMP": temp,
    }
    env |= {"GITHUB_OUTPUT": output, "GITHUB_STEP_SUMMARY": summary}
    summary.write_text("")

    def filled(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: context.get(match[1], ""), text)

    for step in steps:
        assert "${{" not in step["run"], "a branch's name must not become a part of a script"
        output.write_text("")
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=workspace / filled(step.get("working-directory", ".")),
            env=env | {name: filled(value) for name, value in step["env"].items()},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        log += done.stdout
        if done.returncode:
            break
        for name, value in (line.split("=", 1) for line in output.read_text().splitlines()):
            context[f"steps.{step['id']}.outputs.{name}"] = value
    return Job(done.returncode, log, summary.read_text())


@pytest.fixture
def job(repo, tmp_path):
    """Runs the steps after the installation on the commit that `repo` has checked out."""
    (tmp_path / "temp/taskmend/bin").mkdir(parents=True)
    (tmp_path / "temp/taskmend/bin/taskmend").symlink_to(TASKMEND)

    def run(context=None, **env):
        checkout = Repo(tmp_path / "workspace")
        checkout.git("remote", "add", "origin", f"file://{repo.root}")
        checkout.git("fetch", "-q", "--no-tags", "--depth=1", "origin", repo.head)
        checkout.git("checkout", "-q", "--detach", "FETCH_HEAD")
        context = {"github.event.repository.default_branch": "main", **(context or {})}
        return run_steps(STEPS, checkout.root, tmp_path / "temp", context, env)

    return run


@pytest.fixture
def before_the_move(repo):
    old_fault = task_text("T-OLD1", today="| `src/tax.py` | x |", files="| `src/tax.py` | maybe | x |")
    return repo.commit({PATH: task_text(approach=FENCED), path_of("T-OLD1"): old_fault})


@pytest.fixture
def pull_request(repo, before_the_move):
    repo.git("switch", "-qc", "feature")
    repo.move("src/cart.py", "src/basket.py")
    repo.git("switch", "-q", "--detach", "main")
    repo.git("merge", "--no-ff", "-m", "Merge", "feature")
    return {"GITHUB_BASE_REF": "main", "GITHUB_REF": "refs/pull/1/merge"}


def test_a_pull_request_gets_annotations_and_a_diff_that_applies(repo, job, pull_request):
    done = job(**pull_request)
    assert (done.code, re.findall(r"^::(\w+) file=([^,]+)", done.log, re.MULTILINE)) == (1, [("error", PATH)])
    diff = re.search(r"^(`{4,})diff\n(.*?)^\1$", done.summary, re.MULTILINE | re.DOTALL)[2]
    repo.git("apply", stdin=diff.encode())
    assert (repo.root / PATH).read_text() == task_text(approach=FENCED).replace("cart", "basket")


def test_leases_are_fetched(repo, job, pull_request):
    repo.lease("T-TEST", expires=ago(hours=-1))
    done = job(**pull_request)
    assert (done.code, "::warning file=" in done.log) == (0, True)


def test_a_push_to_the_default_branch_answers_for_its_own_commits(repo, job, before_the_move):
    repo.move("src/cart.py", "src/basket.py")
    repo.commit()
    assert job({"github.event.before": before_the_move}, GITHUB_REF="refs/heads/main").code == 1


def test_a_new_branch_that_breaks_nothing_passes(repo, job, before_the_move):
    repo.git("switch", "-qc", "feature")
    repo.add_sources("src/mail.py")
    done = job({"github.event.before": "0" * 40}, GITHUB_REF="refs/heads/feature")
    assert (done.code, "breaks no task" in done.summary, "diff" in done.summary) == (0, True, False)


def test_a_base_that_is_nowhere_is_an_error(job, before_the_move):
    done = job({"inputs.base": "nowhere"})
    assert (done.code, "::error::The commit to compare with" in done.log) == (1, True)


def test_the_first_step_installs_the_actions_own_code(tmp_path):
    """With no download: what taskmend needs is taken from this environment."""
    pip = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_IGNORE_INSTALLED": "1"}
    env = {**os.environ, **pip, "PYTHONPATH": sysconfig.get_path("purelib")}
    done = run_steps([INSTALL], tmp_path, tmp_path, {"inputs.python": sys.executable}, env)
    assert done.code == 0, done.log
    version = subprocess.check_output([tmp_path / "taskmend/bin/taskmend", "--version"], env=env, cwd=tmp_path)
    assert version.startswith(b"taskmend ")


def test_actionlint_passes_the_manuals_workflow_and_the_actions_steps(tmp_path):
    (manual,) = (
        block
        for block in re.findall(r"^```yaml\n(.*?)^```", (ROOT / "docs/ci.md").read_text(), re.MULTILINE | re.DOTALL)
        if "runs-on" in block
    )
    # actionlint reads an action's inputs but not its steps, so those are given to it as a workflow.
    inputs = {name: {"type": "string", **each} for name, each in ACTION["inputs"].items()}
    jobs = {"steps": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}}
    project = Repo(tmp_path)
    project.write(
        {
            "action.yml": (ROOT / "action.yml").read_bytes(),
            ".github/workflows/manual.yml": manual,
            ".github/workflows/local.yml": re.sub(r"\S+/taskmend@\S+", "./", manual),
            ".github/workflows/steps.yml": yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": jobs}),
        }
    )
    done = subprocess.run([conda_program("actionlint")], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
