import pytest

from tests.support.delivery import Team, with_fixable_tasks


@pytest.fixture
def origin(repo):
    return with_fixable_tasks(repo, "T-AAAA", "T-BBBB", "T-CCCC").add_remote()


@pytest.fixture
def served(origin, tmp_path):
    return origin.clone(tmp_path / "served")


@pytest.fixture
def team(repo, served, api_for):
    """With no forge."""
    return Team(repo, api_for(served.root))
