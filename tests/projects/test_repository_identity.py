import shutil
import subprocess

import pytest
from sqlalchemy import update

from app.cli.projects import project_at
from app.config import read_config
from app.db.index_rows import ProjectRow
from app.errors import TaskmendError
from app.git.repository import Repository
from app.project.database_choice import database_for_server
from tests.support.machine import taskmend
from tests.support.repos import Repo


def slug_at(source):
    project = project_at(str(source))
    project.sync()
    project.database.close()
    return project.slug


@pytest.mark.usefixtures("_both_engines")
def test_worktrees_and_a_new_path_are_one_project(repo, tmp_path, api_for):
    repo.git("worktree", "add", "-q", "-b", "work", tmp_path / "linked")
    repo.git("worktree", "add", "-q", "--detach", tmp_path / "detached")
    assert [slug_at(tmp_path / name) for name in ("linked", "detached/src", "shop")] == ["shop"] * 3
    moved = repo.root.rename(tmp_path / "store")
    (summary,) = api_for(moved).get("/api/v1/projects")["items"]
    assert (summary["slug"], summary["source"]) == ("shop", str(moved))


def test_a_claim_outlasts_a_new_path(backlog_repo, tmp_path):
    backlog_repo.add_task()
    assert "TASK-1" in taskmend("next", "--claim", "ada", cwd=backlog_repo.root).stdout
    moved = backlog_repo.root.rename(tmp_path / "store")
    assert "TASK-1" not in taskmend("next", cwd=moved).stdout + taskmend("next", "--claim", "bo", cwd=moved).stdout


def test_a_clone_and_a_copy_are_other_projects(repo, tmp_path):
    assert slug_at(repo.root) == "shop"
    repo.clone(tmp_path / "clone")
    subprocess.run(["cp", "-r", repo.root, tmp_path / "copy"], check=True)
    assert [slug_at(tmp_path / name) for name in ("copy", "clone", "shop")] == ["copy", "clone", "shop"]
    repo.root.rename(tmp_path / "store")
    assert [slug_at(tmp_path / name) for name in ("copy", "store")] == ["copy", "shop"]


def test_a_stranger_at_the_old_path_inherits_nothing(repo, tmp_path):
    slug_at(repo.root)
    moved = repo.root.rename(tmp_path / "store")
    Repo(repo.root).add_sources("other.py")
    assert [slug_at(each) for each in (repo.root, moved, repo.root)] == ["shop-2", "shop", "shop-2"]


def test_a_repository_that_is_cloned_again_in_its_place_keeps_its_project(repo, tmp_path):
    clone = repo.clone(tmp_path / "clone")
    slug_at(clone.root)
    shutil.rmtree(clone.root)
    assert slug_at(repo.clone(clone.root).root) == "clone"


def test_a_repository_that_cannot_be_written_to_is_known_by_its_path(repo, tmp_path):
    Repository(repo.root).state_folder.touch()  # A file in its place stops root too, which no permission does.
    repo.git("worktree", "add", "-q", "--detach", tmp_path / "linked")
    assert [slug_at(each) for each in (repo.root, tmp_path / "linked", repo.root)] == ["shop"] * 3


def test_a_row_that_was_stored_for_a_linked_worktree_is_kept(repo, tmp_path):
    repo.git("worktree", "add", "-q", "--detach", tmp_path / "linked")
    with project_at(str(repo.root)).database.writing() as session:
        session.execute(update(ProjectRow).values(repository=None, source=str(tmp_path / "linked"), slug="linked"))
    assert slug_at(repo.root) == "linked"


def test_a_url_with_a_last_slash_is_the_same_project_and_clone(repo):
    assert [slug_at(f"file://{repo.root}{end}") for end in ("/", "")] == ["shop", "shop"]
    assert len(list((read_config().data_dir / "clones").iterdir())) == 1


@pytest.fixture
def _default_data_dir(monkeypatch, tmp_path):
    monkeypatch.delenv("TASKMEND_DATA_DIR")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.mark.usefixtures("_default_data_dir")
def test_a_process_with_another_data_home_shares_the_claims_or_is_refused(backlog_repo, monkeypatch, tmp_path):
    backlog_repo.add_task()
    assert "TASK-1" in taskmend("next", "--claim", "ada", cwd=backlog_repo.root).stdout
    monkeypatch.delenv("XDG_DATA_HOME")
    for command in (["next"], ["next", "--claim", "bo"]):
        assert "TASK-1" not in taskmend(*command, cwd=backlog_repo.root).stdout
    assert not (tmp_path / "home").exists()
    with pytest.raises(TaskmendError, match=f"TASKMEND_DATABASE_URL to sqlite:///{tmp_path}/data/taskmend/taskmend.db"):
        database_for_server([Repository(backlog_repo.root)], read_config())
    shutil.rmtree(tmp_path / "data")
    assert "TASK-1" in taskmend("next", "--claim", "bo", cwd=backlog_repo.root).stdout


@pytest.mark.usefixtures("_default_data_dir", "postgres")
def test_a_command_without_the_servers_postgresql_is_refused(repo, monkeypatch):
    database_for_server([Repository(repo.root)], read_config()).close()
    monkeypatch.delenv("TASKMEND_DATABASE_URL")
    done = taskmend("next", "--claim", "ada", cwd=repo.root)
    assert (done.returncode, "Set TASKMEND_DATABASE_URL to postgresql://" in done.stderr) == (2, True)
