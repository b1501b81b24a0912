"""Standard input and output, and who may reach `/mcp`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.access import tokens
from app.cli.main import cli
from app.config import read_config
from app.db.database import Database
from tests.support.machine import TASKMEND, npm_packages, program, taskmend
from tests.support.mcp import TOOLS, over_http, over_stdio
from tests.support.repos import PATH, fixable

LIST = {"json": {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}}
ACCEPT = {"Accept": "application/json, text/event-stream"}
EVERY_TOOL = [
    ("next_task", {}),
    ("get_task", {"task": "T-TEST"}),
    ("check_task", {"task": "T-TEST"}),
    ("search_tasks", {"query": "totals"}),
    ("list_triage", {}),
    ("propose_change", {"task": "T-TEST", "impact": "high"}),
    ("propose_task", {"title": "Refunds"}),
    ("claim_task", {"agent": "ada"}),
    ("release_task", {"task": "T-TEST"}),
    ("report_run", {"task": "T-TEST", "outcome": "failed"}),
    ("flag_task", {"task": "T-TEST", "reason": "It is done already."}),
]


@pytest.fixture
def repo(repo):
    repo.add_task()
    return repo


def token(role, name="Ada"):
    database = Database(read_config())
    with database.writing() as session:
        secret = tokens.create(session, name, "ada@example.com", role)[1]
    database.close()
    return secret


@pytest.mark.usefixtures("_both_engines")
def test_an_agent_in_a_worktree_shares_the_servers_claims(repo, api_for, tmp_path):
    api = api_for(repo.root)
    repo.git("worktree", "add", "-q", tmp_path / "aside")
    with over_stdio(tmp_path / "aside") as agent:
        claimed = agent.call("claim_task", agent="ada")
        assert api.ids("claims") == [claimed["id"]]
        agent.call("release_task", claim=claimed["id"])
        repo.commit({PATH: fixable()})
        assert agent.ids("list_triage") == ["T-TEST"]


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_npms_client_calls_every_tool(repo, server_for, transport):
    environment = {**os.environ, "NODE_PATH": npm_packages("@modelcontextprotocol/sdk")}
    target = {"command": TASKMEND, "args": ["mcp", "--repo", str(repo.root)]}
    if transport == "http":
        secret = token("propose")
        target = {"url": server_for("serve", "--repo", repo.root, token=secret).url + "/mcp", "token": secret}
    order = json.dumps({**target, "calls": [*EVERY_TOOL, ("get_task", {"task": "T-NONE"})]})
    command = [program("node"), Path(__file__).with_name("npm_client.cjs"), order]
    got = json.loads(subprocess.run(command, stdout=subprocess.PIPE, env=environment, timeout=180, check=True).stdout)
    assert set(got["tools"]) == {name for name, _ in EVERY_TOOL} == TOOLS
    assert [result["isError"] for result in got["results"]] == [False] * len(EVERY_TOOL) + [True]
    assert got["results"][-2]["structuredContent"]["hold"]["reason"] == "It is done already."


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_each_tool_needs_its_role(repo, api_for, mode):
    api, head = api_for(repo.root), repo.head
    with over_http(api, token("read"), mode=mode) as reader:
        for tool, arguments in EVERY_TOOL[:5]:
            reader.call(tool, **arguments)
        for tool, arguments in EVERY_TOOL[5:]:
            assert "needs the role `propose`" in reader.refused(tool, **arguments)
    with (
        over_http(api, token("propose", "Bo"), mode=mode) as other,
        over_http(api, secret := token("approve")) as agent,
    ):
        claimed = agent.call("claim_task")
        assert "another token" in other.refused("release_task", claim=claimed["id"])
        for tool, arguments in EVERY_TOOL[8:] + EVERY_TOOL[:7]:
            agent.call(tool, **arguments)
    api.client.headers["Authorization"] = f"Bearer {secret}"
    waiting = api.get("proposals")["items"]
    assert {(each["state"], each["author"]) for each in waiting} == {("pending", "Ada <ada@example.com>")}
    assert repo.head == head


def test_mcp_has_the_guards_of_the_api(repo, api_for):
    api = api_for(repo.root)
    api.request("POST", "/mcp", 200, headers=ACCEPT, **LIST)
    for elsewhere in ({"Origin": "https://example.com"}, {"Sec-Fetch-Site": "cross-site"}, {"Host": "example.com"}):
        api.request("POST", "/mcp", 403, headers=ACCEPT | elsewhere, **LIST)
    api.request("POST", "/mcp", 413, headers=ACCEPT, content=b" " * 2_000_001)
    api.request("GET", "/mcp", 405, headers=ACCEPT)
    signed = {"Authorization": f"Bearer {token('read')}", "Host": "tasks.example.com"}
    api.request("POST", "/mcp", 401, headers=ACCEPT, **LIST)
    api.request("POST", "/mcp", 200, headers=ACCEPT | signed, **LIST)


def test_a_server_with_several_projects_asks_which(repo, api_for, tmp_path):
    other = repo.clone(tmp_path / "other")
    other.add_task("T-MORE")
    with over_http(api_for(repo.root, other.root)) as agent:
        assert "shop, other" in agent.refused("next_task")
        assert [len(agent.ids("next_task", project=slug)) for slug in ("shop", "other")] == [1, 2]


def test_without_the_extra_both_ways_say_what_to_install(repo, api_for, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "[mcp]" in api_for(repo.root).request("POST", "/mcp", 501, headers=ACCEPT, **LIST).json()["detail"]
    assert "[mcp]" in str(CliRunner().invoke(cli, ["mcp", "--repo", str(repo.root)]).exception)


def test_a_folder_that_is_no_repository_is_refused_at_once(tmp_path):
    done = taskmend("mcp", "--repo", tmp_path, stdin=b"")
    assert (done.returncode, done.stdout, "git repository" in done.stderr) == (2, "", True)
