"""A program written against a release keeps working."""

import json

import pytest

from tests.releases.compatibility import api_breaks, mcp_breaks, missing_facts
from tests.releases.interface import observe
from tests.releases.program import RELEASES, Program

RECORDS = {release: json.loads((release / "interface.json").read_text()) for release in RELEASES}


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    folder = tmp_path_factory.mktemp("interface")
    return observe(Program(folder / "data"), folder)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_nothing_that_a_release_offered_is_gone_or_narrower(release, today):
    """One test, so that a parallel run observes the program once."""
    record = RECORDS[release]
    breaks = [
        *api_breaks(json.loads((release / "openapi.json").read_text()), today["openapi"]),
        *missing_facts(record["facts"], today["facts"]),
    ]
    if (tools := release / "mcp.json").exists():
        breaks += mcp_breaks(json.loads(tools.read_text()), today["mcp"])
    assert not breaks, "\n".join(breaks)
