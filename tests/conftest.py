import gc
import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.support import compiled, migrated
from tests.support.backlog_md import CONFIG, BacklogRepo
from tests.support.gitea import Gitea
from tests.support.machine import shared
from tests.support.postgres import Cluster
from tests.support.repos import Repo
from tests.support.servers import InProcess, Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

compiled.share_between_engines()

SLOW_FIXTURES = {"api_for", "server_for", "browser", "cluster", "gitea", "real_repo", "real_backlog_repo"}


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: starts a server, or takes seconds; `make quick` leaves it out")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, which has work for them while a test waits for a server or a time limit."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    # Modules and collected tests never become garbage, so the collector need not walk them again and again.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def _migrate_once(tmp_path_factory):
    template = tmp_path_factory.mktemp("migrated") / "taskmend.db"
    migrated.migrate(f"sqlite:///{template}")
    os.environ[migrated.TEMPLATE] = str(template)
    migrated.copy_when_missing()


@pytest.fixture(scope="session", autouse=True)
def _cache_for_shared_fixtures(tmp_path_factory):
    os.environ["TASKMEND_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _no_lingering(request, monkeypatch):
    """An approval keeps git's lock a moment longer for the sake of other committers, which only races have."""
    if "races" not in request.path.name:
        monkeypatch.setattr("app.git.write.index.LINGER_SECONDS", 0)


@pytest.fixture(autouse=True)
def _own_data_dir(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("TASKMEND_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def _first_commits(tmp_path_factory):
    """The repositories that `repo` and `backlog_repo` are copies of."""
    sdlc, backlog_md = Repo(tmp_path_factory.mktemp("sdlc")), BacklogRepo(tmp_path_factory.mktemp("backlog"))
    backlog_md.write({"backlog/config.yml": CONFIG})
    for each in (sdlc, backlog_md):
        each.add_sources("src/cart.py", "src/tax.py")
    return {"sdlc": sdlc, "backlog.md": backlog_md}


@pytest.fixture
def repo(tmp_path, _first_commits):
    """Has `src/cart.py` and `src/tax.py` on 1 January 2026. Sample tasks say that they were made on the 2nd."""
    return _first_commits["sdlc"].copy(tmp_path / "shop")


@pytest.fixture
def real_repo(tmp_path):
    def unpack(*revision):
        root = subprocess.check_output([shared("bin/real-repo"), tmp_path / "real", *revision], text=True)
        return Repo(root.strip(), init=False)

    return unpack


@pytest.fixture
def backlog_repo(tmp_path, _first_commits):
    """Like `repo`, with a Backlog.md config."""
    return _first_commits["backlog.md"].copy(tmp_path / "shop")


@pytest.fixture
def real_backlog_repo(tmp_path):
    def unpack(*revision):
        command = [shared("bin/real-repo"), "--backlog", tmp_path / "real", *revision]
        return BacklogRepo(subprocess.check_output(command, text=True).strip(), init=False)

    return unpack


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def _gitea_server():
    server = Gitea()
    yield server
    server.remove()


@pytest.fixture
def gitea(_gitea_server, monkeypatch):
    for name, value in _gitea_server.environment.items():
        monkeypatch.setenv(name, value)
    return _gitea_server


@pytest.fixture
def postgres(cluster, monkeypatch):
    monkeypatch.setenv("TASKMEND_DATABASE_URL", cluster.migrated_database())
    return cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request):
    """The address of a database with no tables. It is empty for SQLite, which is found in the data directory."""
    return request.getfixturevalue("cluster").new_database() if request.param == "postgresql" else ""


@pytest.fixture(params=["sqlite", "postgresql"])
def _both_engines(request):
    if request.param == "postgresql":
        request.getfixturevalue("postgres")


def _started_by(kind):
    started = []

    def start(*arguments, **options):
        started.append(kind(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        assert "Traceback" not in (each.stop() or "")


@pytest.fixture
def api_for():
    yield from _started_by(InProcess)


@pytest.fixture
def server_for():
    yield from _started_by(Server)
