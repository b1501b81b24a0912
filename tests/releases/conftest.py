import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request):
    """The address of a database with no tables. It is empty for SQLite, which is found in the data directory."""
    return request.getfixturevalue("cluster").new_database() if request.param == "postgresql" else ""
