"""Each tool, called by the SDK's client at `/mcp`."""

import json

import pytest

from tests.support.dispatching import BacklogMdTasks, SdlcTasks, holds, let_claims_expire
from tests.support.mcp import TOOLS, over_http
from tests.support.repos import PATH, fixable, task_text


@pytest.fixture(params=["sdlc", "backlog.md"])
def tasks(request):
    kind, fixture = (SdlcTasks, "repo") if request.param == "sdlc" else (BacklogMdTasks, "backlog_repo")
    return kind(request.getfixturevalue(fixture))


@pytest.fixture
def api(repo, api_for):
    repo.add_task()
    return api_for(repo.root)


@pytest.fixture
def agent(api):
    with over_http(api) as agent:
        yield agent


def test_the_tools_are_typed_and_fit_in_a_context(agent):
    tools = agent.tools()
    assert {tool.name for tool in tools} == TOOLS
    assert all(tool.description and tool.output_schema["properties"] for tool in tools)
    assert sum(len(tool.description) + len(json.dumps(tool.input_schema)) for tool in tools) < 12_000


def test_an_agent_reads_claims_and_reports(tasks, api_for):
    (first,), (second,) = tasks.write(1), tasks.write(2, after=1, words="Refunds are late.")
    api = api_for(tasks.repo.root)
    with over_http(api) as agent:
        assert agent.ids("next_task") == api.ids("next") == [first]
        assert agent.ids("search_tasks", query="refun") == [second]
        waiting = agent.call("get_task", task=second)
        assert (waiting["text"], waiting["waits_on"]) == (tasks.text(2, after=1, words="Refunds are late."), [first])
        assert first in agent.call("check_task", task=second)["reasons"][0]

        claimed = agent.call("claim_task", agent="ada")
        assert (claimed["task"], claimed["text"], agent.ids("next_task")) == (first, tasks.text(1), [])
        assert "ada" in agent.refused("claim_task", agent="bo", task=first)
        assert agent.call("claim_task", renew=claimed["id"])["expires_at"] > claimed["expires_at"]
        assert agent.call("release_task", task=first)["id"] == claimed["id"]

        claimed = agent.call("claim_task", agent="bo", task=first)
        run = {"task": first, "outcome": "blocked", "reason": "No key.", "claim": claimed["id"], "run_id": "r1"}
        assert agent.call("report_run", **run)["id"] == agent.call("report_run", **run)["id"]
        (queued,) = agent.call("list_triage")["items"]
        assert (queued["id"], "No key." in queued["hold"], api.get("claims")["total"]) == (first, True, 0)


def test_a_flag_holds_the_task_and_waits_for_a_person(tasks, api_for):
    (task,), head = tasks.write(1), tasks.repo.head
    api = api_for(tasks.repo.root)
    with over_http(api) as agent:
        agent.call("claim_task")
        flagged = agent.call("flag_task", task=task, reason="Totals are already rounded once.")
    assert (holds(api), tasks.repo.head) == ({task: "flagged"}, head)
    assert "already rounded" in api.get(f"proposals/{flagged['proposal']}")["reason"]


def test_check_task_sees_a_move_that_was_made_a_moment_ago(tasks, api_for):
    (task,) = tasks.write(1)
    with over_http(api_for(tasks.repo.root)) as agent:
        assert agent.call("check_task", task=task)["startable"]
        tasks.repo.move("src/cart.py", "src/basket.py")
        checked = agent.call("check_task", task=task)
    assert (checked["verdict"], checked["findings"][0]["class"]) == ("mechanical", "renamed-path")


def test_a_tool_needs_no_more_than_the_task_and_null_is_as_good_as_nothing(api, agent):
    assert agent.call("claim_task", task=None, agent=None, seconds=None)["task"] == "T-TEST"
    agent.call("release_task", task="T-TEST", claim=None)
    assert api.ids("claims") == []


def test_output_that_is_json_stays_text(agent):
    output = json.dumps({"type": "result", "subtype": "success", "result": "TASK-WORK-DONE pr=#42"})
    run = agent.call("report_run", task="T-TEST", skill="task-work", output=output)
    assert (run["outcome"], run["pull_request"]) == ("success", 42)


def test_an_agent_whose_claim_ran_out_cannot_release_its_successor(api, agent):
    late = agent.call("claim_task", agent="ada")
    let_claims_expire(api)
    live = agent.call("claim_task", agent="bo")
    assert "`claim`" in agent.refused("release_task", task="T-TEST")
    assert agent.call("release_task", task="T-TEST", agent="ada")["id"] == late["id"]
    assert agent.call("release_task", claim=late["id"])["id"] == late["id"]
    assert api.ids("claims") == [live["id"]]
    agent.call("release_task", task="T-TEST", agent="bo")
    assert api.ids("claims") == []


@pytest.mark.parametrize("saved_as", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["lf", "bom-crlf"])
def test_a_passage_is_replaced_and_no_other_byte(repo, api, agent, saved_as):
    head = repo.commit({PATH: saved_as(task_text())})
    proposal = agent.call(
        "propose_change", task="T-TEST", old_text="Goal\n\nTotals are", new_text="Goal\n\nSums\nare", agent="ada"
    )
    assert (proposal["state"], repo.head) == ("pending", head)
    assert api.approve(proposal)["author"] == "ada"
    assert (repo.root / PATH).read_bytes().decode() == saved_as(task_text(goal="Sums\nare out by a cent."))


def test_whole_text_and_fields_are_proposed(repo, agent):
    blob, text = agent.call("get_task", task="T-TEST")["blob"], task_text(goal="Sums are out.")
    assert "+Sums are out." in agent.call("propose_change", task="T-TEST", text=text, base_blob=blob)["diff"]
    assert "+impact: high" in agent.call("propose_change", task="T-TEST", impact="high")["diff"]
    repo.commit({PATH: task_text(title="Round sums")})
    assert "has changed" in agent.refused("propose_change", task="T-TEST", text=text, base_blob=blob)


def test_a_new_task_is_proposed_with_its_findings_and_the_tasks_like_it(repo, api, agent):
    head = repo.head
    proposal = agent.call(
        "propose_task", title="Round totals up", criteria=["Sums agree"], parent="T-TEST", agent="ada"
    )
    assert (proposal["state"], repo.head) == ("pending", head)
    assert {finding["class"] for finding in proposal["findings"]} == {"placeholder"}
    assert api.approve(proposal)["author"] == "ada"
    assert agent.call("get_task", task=proposal["task"])["title"] == "Round totals up"
    assert agent.call("propose_task", title="Sums up")["similar"][0]["id"] == proposal["task"]


def test_bad_input_is_explained_and_changes_nothing(api, agent):
    for tool, arguments, said in (
        ("get_task", {"task": "T-NONE"}, "T-NONE"),
        ("get_task", {"task": "T-TEST", "project": "other"}, "no project other"),
        ("next_task", {"limit": 5000}, "50"),
        ("next_task", {"cursor": "x"}, "cursor"),
        ("claim_task", {"seconds": 0}, "from 1 to"),
        ("claim_task", {"task_id": "T-NONE"}, "no argument `task_id`"),
        ("release_task", {}, "Give the `claim`"),
        ("release_task", {"task": "T-TEST"}, "no claim"),
        ("flag_task", {"task": "T-TEST", "reason": " "}, "empty"),
        ("report_run", {"task": "T-TEST"}, "`outcome`"),
        ("propose_change", {"task": "T-TEST"}, "one of three"),
        ("propose_change", {"task": "T-TEST", "text": "x", "impact": "high"}, "one of three"),
        ("propose_change", {"task": "T-TEST", "text": "x"}, "`base_blob`"),
        ("propose_change", {"task": "T-TEST", "new_text": "x"}, "empty"),
        ("propose_change", {"task": "T-TEST", "old_text": "absent", "new_text": "x"}, "not in T-TEST"),
        ("propose_change", {"task": "T-TEST", "old_text": "src/cart.py", "new_text": "x"}, "more than once"),
    ):
        assert said in agent.refused(tool, **arguments), (tool, arguments)
    assert (api.get("activity")["total"], api.ids("next")) == (0, ["T-TEST"])


def test_the_argument_that_gemini_adds_to_every_tool_is_dropped(agent):
    assert agent.call("next_task", wait_for_previous=True) == agent.call("next_task")


def test_a_huge_task_comes_in_parts(repo, api, agent):
    text = task_text(title="Long " * 2000, goal="Totals are out by a cent, naïvely.\n\n" * 1200)
    repo.commit({PATH: text})
    answers = [agent.call("claim_task")]
    while answers[-1]["next_offset"]:
        answers.append(agent.call("get_task", task="T-TEST", offset=answers[-1]["next_offset"]))
    assert "".join(answer["text"] for answer in answers) == text
    assert max(len(json.dumps(answer, ensure_ascii=False)) for answer in answers) < 20_000


def test_a_list_is_paged(repo, api, agent):
    repo.commit({f"{PATH.rpartition('/')[0]}/T-00{n:02}-work.md": fixable(f"T-00{n:02}") for n in range(12)})
    api.sync()
    first = agent.call("list_triage")
    assert (len(first["items"]), first["total"]) == (10, 12)
    assert agent.ids("list_triage", cursor=first["next"]) == api.ids("triage")[10:]
