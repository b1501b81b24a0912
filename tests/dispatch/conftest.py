import pytest

from tests.support.dispatching import BacklogMdTasks, SdlcTasks


@pytest.fixture(params=["sdlc on SQLite", "Backlog.md on PostgreSQL"])
def tasks(request):
    """Dispatch knows no format, so two pairs cover both formats and both databases."""
    if request.param == "sdlc on SQLite":
        return SdlcTasks(request.getfixturevalue("repo"))
    request.getfixturevalue("postgres")
    return BacklogMdTasks(request.getfixturevalue("backlog_repo"))


@pytest.fixture
def sdlc(repo):
    return SdlcTasks(repo)
