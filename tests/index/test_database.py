import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from app.config import read_config
from app.db.database import Database
from app.db.schema import METADATA, is_modelled
from app.errors import RefusedError
from tests.support import migrated
from tests.support.machine import taskmend


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_migrations_go_from_empty_to_the_models(engine, request, monkeypatch):
    monkeypatch.delenv(migrated.TEMPLATE)
    if engine == "postgresql":
        monkeypatch.setenv("TASKMEND_DATABASE_URL", request.getfixturevalue("cluster").new_database())
    with Database(read_config()).reading() as session:
        context = MigrationContext.configure(session.connection(), opts={"include_name": is_modelled})
        assert compare_metadata(context, METADATA) == []


@pytest.mark.usefixtures("_both_engines")
def test_a_database_from_a_newer_version_is_refused_untouched():
    database = Database(read_config())
    with database.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        session.execute(text("DROP TABLE snoozes"))
    with pytest.raises(RefusedError, match="newer taskmend"):
        Database(read_config())
    with database.reading() as session:
        assert session.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
        assert not inspect(session.connection()).has_table("snoozes")


@pytest.mark.parametrize("url", ["nonsense", "mysql://a/b", "postgresql://me:s3cret@/db?host=/no/such/folder"])
def test_a_bad_database_url_is_one_line_without_the_password(url):
    done = taskmend("token", "list", env={"TASKMEND_DATABASE_URL": url})
    assert (done.returncode, done.stderr.count("\n"), "s3cret" in done.stderr) == (2, 1, False)


def test_reading_leaves_the_repository_as_it_was(repo, api_for):
    repo.add_task(status="in-progress")

    def files():
        """All but our own folder, which holds the repository's identity."""
        theirs = (path for path in repo.root.rglob("*") if not path.is_relative_to(repo.root / ".git/taskmend"))
        return {path: path.is_file() and path.stat().st_mtime_ns for path in theirs}

    before = files()
    api = api_for(repo.root)
    for page in ("", "stuck", "tasks/T-TEST"):
        api.page(page)
    taskmend("check", "--repo", repo.root)
    assert files() == before
