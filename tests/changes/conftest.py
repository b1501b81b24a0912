import pytest

from tests.support.backlog_md import CONFIG
from tests.support.changes import Shop


@pytest.fixture(params=["sdlc", "backlog.md"])
def shop(request, repo):
    if request.param == "backlog.md":
        repo.commit({"backlog/config.yml": CONFIG})
    return Shop(repo, request.param == "sdlc")
