"""`next` reads a SQLite database by itself where a sync would change nothing, and so never gives a stale answer."""

import random
import re
import shutil
import subprocess
import sys

import pytest

from app.cli import next_up
from app.eligibility.blockers import explain
from app.git.repository import Repository
from app.project.without_orm import stored_situation
from tests.support import backlog_md
from tests.support.dispatching import BacklogMdTasks, claim, let_claims_expire, on_branch, report
from tests.support.machine import taskmend


@pytest.fixture
def tasks(backlog_repo):
    tasks = BacklogMdTasks(backlog_repo)
    tasks.write(1, 2, 3, 4)
    return tasks


@pytest.fixture
def api(tasks, api_for):
    return api_for(tasks.repo.root)


def explained(situation):
    return {card.path: explain(card, situation) for card in situation.cards}


def read_quickly(root):
    """The answer, or None if it takes a sync. An answer must be the one that a sync then leads to."""
    if (situation := stored_situation(Repository(root))) is None:
        return None
    answer = explained(situation)
    assert answer == explained(next_up.situation_after_a_sync(Repository(root)))
    return {each.id: each.causes for each in answer.values() if each.causes}


def test_next_heeds_claims_and_holds_after_a_commit_and_imports_no_database_library(api, tasks):
    claim(api, "TASK-1")
    report(api, "TASK-2", "blocked", reason="Which rounding?")
    report(api, "TASK-3", "success")
    tasks.write(1, 4, words="Totals are out by two cents.")
    script = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); from app.cli.main import main; main()"
    command = [sys.executable, "-c", script, "next"]
    *offered, modules = subprocess.check_output(command, cwd=tasks.repo.root, text=True).splitlines()
    assert [line.split()[0] for line in offered] == ["TASK-4"]
    assert "app.work.work" in modules.split()
    assert not {"sqlalchemy", "pydantic", "alembic"} & set(modules.split())


def test_it_heeds_dismissals_and_failed_runs_from_any_worktree(api, tasks, tmp_path):
    for number in (1, 2, 3):
        on_branch(tasks.repo, f"try-{number}", {tasks.path(number): tasks.text(number, "in-progress")})
    api.sync()
    api.request("DELETE", "holds/TASK-1")
    report(api, "TASK-2", "failed", branch="try-2")
    tasks.repo.git("worktree", "add", "-q", "-b", "spare", tmp_path / "spare")
    assert read_quickly(tmp_path / "spare") == {"TASK-3": ["elsewhere"]}


def test_it_gives_way_to_a_sync_that_has_work_to_do(api, tasks):
    root = tasks.repo.root
    claim(api, "TASK-1")
    report(api, "TASK-2", "blocked", reason="Which rounding?")
    tasks.write(2, words="Round half up.")
    assert read_quickly(root) is None
    api.sync()
    assert read_quickly(root) == {"TASK-1": ["claimed"]}
    tasks.repo.git("reset", "-q", "--hard", "HEAD~")
    assert read_quickly(root) is None
    api.sync()
    assert read_quickly(root) == {"TASK-1": ["claimed"], "TASK-2": ["held"]}
    let_claims_expire(api, settle=False)
    assert read_quickly(root) is None


def test_it_reads_no_other_repositorys_claims_and_no_other_database(api, tasks, tmp_path, monkeypatch):
    claim(api, "TASK-1")
    assert read_quickly(shutil.copytree(tasks.repo.root, tmp_path / "copy")) is None
    for name, value in (("DATA_DIR", tmp_path / "other"), ("DATABASE_URL", f"sqlite:///{tmp_path}/other.db")):
        with monkeypatch.context() as changed:
            changed.setenv(f"TASKMEND_{name}", str(value))
            assert read_quickly(tasks.repo.root) is None
    assert taskmend("next", "--claim", "bob", "TASK-1", cwd=tasks.repo.root).returncode == 1  # It notes the database.
    monkeypatch.delenv("TASKMEND_DATA_DIR")
    assert read_quickly(tasks.repo.root) == {"TASK-1": ["claimed"]}


def test_a_linked_worktree_gets_the_answer_for_the_projects_branch(tasks, api_for, tmp_path):
    tasks.repo.git("branch", "-m", "develop")
    claim(api_for(tasks.repo.root), "TASK-1")
    for name, *options in (("spare", "-b", "spare"), ("detached", "--detach")):
        tasks.repo.git("worktree", "add", "-q", *options, tmp_path / name, "HEAD~")
        assert taskmend("next", cwd=tmp_path / name).stdout.split()[0] == "TASK-2"


@pytest.mark.parametrize("seed", range(3))
def test_after_random_changes_it_answers_as_a_sync_does(api, tasks, seed):
    repo, pick = tasks.repo, random.Random(seed).choice
    first = repo.head

    def some_path():
        return str(pick(sorted(repo.root.glob("backlog/tasks/*.md"))).relative_to(repo.root))

    def edit():
        path = some_path()
        repo.write({path: (repo.root / path).read_text().replace("Totals", f"Totals {pick(range(99))}")})

    def edit_and_revert():
        edit()
        repo.commit()
        repo.attempt("revert", "--no-edit", "HEAD")

    def rename():
        repo.commit()
        path = some_path()
        repo.move(path, path.replace(".md", "s.md"))

    def renumber():
        repo.commit()
        path, number = some_path(), pick((1, 2, 3, 4, 6))
        text = re.sub(r"(?m)^id: .*", f"id: TASK-{number}", (repo.root / path).read_text())
        (repo.root / path).unlink()
        repo.write({backlog_md.task_path(number): text})
        pick((repo.commit, lambda: None))()

    changes = (
        renumber,
        edit,
        edit_and_revert,
        rename,
        lambda: (edit(), repo.commit()),
        lambda: (rename(), repo.git("reset", "-q", "--soft", first), repo.git("commit", "-q", "--amend", "--no-edit")),
        lambda: (repo.commit(), repo.delete(some_path()), tasks.write(pick((1, 2, 3, 4)))),
        lambda: repo.commit({backlog_md.task_path(5): tasks.text(5, pick(("ready", "closed")))}),
        lambda: repo.git("reset", "-q", "--hard", first),
    )
    answers = []
    for _ in range(12):
        task, outcome = f"TASK-{pick((1, 2, 3, 4))}", pick(("blocked", "success", None, None, None))
        route, body = ("runs", {"outcome": outcome}) if outcome else ("claims", {"agent": "ada"})
        api.client.post(f"/api/v1/projects/{api.slug}/{route}", json={"task": task, **body})
        pick(changes)()
        answers.append(read_quickly(repo.root))
        api.sync()
    assert None in answers
    assert any(answers)
