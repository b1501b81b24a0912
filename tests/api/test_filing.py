"""Filing and splitting tasks. In Backlog.md, the real tool is the judge."""

import html
import re

import pytest

from app.tasks.filing_form import read_outline
from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.delivery import SETTINGS
from tests.support.repos import ago

MILESTONE = {"backlog/milestones/m-1 - Spring.md": "---\nid: m-1\ntitle: Spring release\n---\n"}
REFUNDS = {"title": "Refund orders", "description": "Customers ask.", "criteria": ["A paid order can be refunded"]}


def added_by(repo, commit="main"):
    return repo.git("show", "--format=", "--name-only", commit).splitlines()


def typed(api, path, **fields):
    return html.unescape(api.request("POST", f"/p/{api.slug}/{path}", data=fields).text)


def previewed(page):
    return {"id": re.search(r'data-proposal="(\w+)"', page)[1]}


@pytest.fixture
def api(backlog_repo, api_for):
    backlog_repo.commit({PATH: task_text(), task_path(2): task_text(2, title="Print invoices"), **MILESTONE})
    return api_for(backlog_repo.root)


def test_the_tool_shows_each_field_as_we_wrote_it_and_we_read_it_after_its_next_edit(backlog_repo, api):
    wanted = {
        "title": "Fix #12: it's “done” / 完了 🎉",
        "description": "Totals: wrong in `src/cart.py`.\n\n### Why\n\n- a list\n\n```\ncode\n```",
        "criteria": ["Rounds #1: once", "[x] stays text"],
        "impact": "High",
        "tags": ["a, b", "true", "7.10"],
        "assignees": ["@ada", "Grace Hopper"],
        "dependencies": ["2"],
        "parent": "task-01",
        "milestone": "spring release",
    }
    proposal = api.post("tasks", wanted, expect=201)
    assert (proposal["task"], proposal["state"]) == ("TASK-1.1", "pending")
    assert "waits on TASK-2" in proposal["outcome"]
    api.approve(proposal)

    shown = backlog_repo.viewed("TASK-1.1")
    assert [each["text"] for each in shown["acceptanceCriteria"]] == wanted["criteria"]
    expected = {name: wanted[name] for name in ("title", "description", "assignees")}
    expected |= {"status": "To Do", "priority": "high", "labels": wanted["tags"], "dependencies": ["TASK-2"]}
    expected |= {"parentTaskId": "TASK-1", "milestone": "m-1"}
    assert {name: shown[name] for name in expected} == expected

    def reading():
        snapshot = api.project.state.committed
        task = snapshot.task(snapshot.catalog.find("TASK-1.1").path)
        names = ("title", "description", "criteria_texts", "impact", "tags", "assignees", "parent", "milestone")
        return [*(getattr(task, name) for name in names), task.card.depends_on]

    before = reading()
    backlog_repo.backlog("task", "edit", "TASK-1.1", "--notes", "Seen.")
    backlog_repo.commit()
    api.sync()
    assert reading() == before


def test_a_new_task_gets_what_the_tool_gives_one(backlog_repo, api_for):
    defaults = 'default_assignee: ["@ada"]\ndefinition_of_done: ["Tests pass, all", "Docs"]\nzero_padded_ids: 3\n'
    backlog_repo.commit({"backlog/config.yml": CONFIG + defaults, PATH: task_text()})
    api = api_for(backlog_repo.root)
    api.approve(api.post("tasks", REFUNDS))
    backlog_repo.backlog("task", "create", "Refund orders", "-d", "Customers ask.", "--ac", *REFUNDS["criteria"])
    ours, theirs = backlog_repo.viewed("TASK-002"), backlog_repo.viewed("TASK-003")
    assert len(ours["definitionOfDone"]) == 2
    differing = {key for key in theirs if ours[key] != theirs[key]}
    assert differing <= {"id", "path", "createdAt", "ordinal", "dependencyGraph"}


def test_an_sdlc_task_is_a_draft_in_the_schema_of_the_newest(repo, api_for):
    repo.add_task("T-AAAA")
    repo.add_task("T-BBBB")
    api = api_for(repo.root)
    proposal = api.post("tasks", REFUNDS | {"impact": "high", "dependencies": ["T-AAAA"], "parent": "T-BBBB"})
    assert {finding["class"] for finding in proposal["findings"]} == {"placeholder"}
    api.approve(proposal)
    filed = api.get(f"tasks/{proposal['task']}")
    assert (filed["title"], filed["status"], filed["impact"]) == ("Refund orders", "planning/draft", "high")
    assert [each["id"] for each in filed["dependencies"]] == ["T-AAAA"]
    text = repo.committed(filed["path"]).decode()
    assert "## Goal\n\nCustomers ask.\n" in text
    assert "- [ ] AC-1: A paid order can be refunded\n" in text
    assert "parent_key: '[[T-BBBB" in text
    api.approve(previewed(typed(api, "split/T-AAAA", outline="One\nTwo\nOne", complexity="small")))
    assert len({path.rpartition("/")[2][:6] for path in added_by(repo)}) == 3
    assert "no assignees" in api.post("tasks", REFUNDS | {"assignees": ["@ada"]}, expect=422)["detail"]


def test_the_findings_in_the_preview_are_those_of_the_filed_task(backlog_repo, api):
    backlog_repo.move("src/tax.py", "src/vat.py")
    api.sync()
    proposal = api.post("tasks", {"title": "Refunds", "description": "Change `src/tax.py`.", "milestone": "Never"})
    api.approve(proposal)
    assert proposal["findings"]
    assert proposal["findings"] == api.get("tasks/TASK-3")["findings"]


def test_the_id_is_free_on_every_branch_and_in_every_worktree(backlog_repo, api):
    for branch, number, age in (("recent", 4, 1), ("old", 5, 400), ("older", 90, 500)):
        backlog_repo.git("switch", "-qc", branch, "main")
        backlog_repo.commit({task_path(number): task_text(number)}, when=ago(days=age))
    backlog_repo.git("switch", "-q", "main")
    assert api.post("tasks", REFUNDS)["task"] == "TASK-6"
    other = backlog_repo.root.with_name("other")
    backlog_repo.git("worktree", "add", "-q", "--detach", str(other))
    (other / task_path(8)).write_text(task_text(8))
    assert api.post("tasks", {"title": "Another"})["task"] == "TASK-9"


def test_proposals_in_the_queue_get_ids_of_their_own_and_a_retry_counts_once(api):
    first, second, retry = (api.post("tasks", REFUNDS | {"title": title}) for title in ("One", "Two", "One"))
    assert (first["task"], second["task"], retry["id"]) == ("TASK-3", "TASK-4", first["id"])
    assert [api.approve(each)["state"] for each in (second, first)] == ["committed", "committed"]


@pytest.mark.parametrize("where", ["main", "branch", "disk"])
def test_an_id_that_is_taken_meanwhile_is_chosen_again_and_approved_afresh(backlog_repo, api, where):
    proposal = api.post("tasks", REFUNDS | {"reason": "Asked for."})
    if where == "branch":
        backlog_repo.git("switch", "-qc", "theirs")
    (backlog_repo.write if where == "disk" else backlog_repo.commit)({task_path(3): task_text(3)})
    backlog_repo.git("switch", "-q", "main")
    head = backlog_repo.head
    assert "TASK-3 has been taken" in api.approve(proposal, expect=409)["detail"]
    assert backlog_repo.head == head
    fresh = api.get(f"proposals/{api.get('proposals/' + proposal['id'])['replaced_by']}")
    assert (fresh["task"], fresh["reason"], fresh["state"]) == ("TASK-4", "Asked for.", "pending")
    api.approve(fresh)
    assert added_by(backlog_repo) == ["backlog/tasks/task-4 - Refund-orders.md"]


def test_by_pull_request_a_task_that_loses_its_id_comes_back_with_another(backlog_repo, api_for):
    backlog_repo.commit({"taskmend.toml": SETTINGS, PATH: task_text()})
    backlog_repo.add_remote()
    backlog_repo.git("push", "-q", "origin", "main")
    api = api_for(backlog_repo.root)
    proposal = api.approve(api.post("tasks", REFUNDS))
    assert (proposal["task"], proposal["state"]) == ("TASK-2", "submitted")
    backlog_repo.add_task(2)
    backlog_repo.git("push", "-q", "origin", "main")
    api.sync()
    fresh = api.get(f"proposals/{api.get('proposals/' + proposal['id'])['replaced_by']}")
    assert (fresh["task"], fresh["state"]) == ("TASK-3", "pending")


def test_a_split_is_one_commit_with_one_undo(backlog_repo, api):
    subtasks = [REFUNDS, {"title": "Round refunds", "description": "Once.", "dependencies": ["TASK-2"]}]
    proposal = api.approve(api.post("tasks/1/subtasks", {"subtasks": subtasks}, expect=201))
    assert proposal["subject"] == "docs(tasks): split TASK-1 into 2 subtasks"
    assert proposal["outcome"] == (
        "TASK-1.1 and TASK-1.2 are filed as `To Do`. TASK-1.1: Ready after this. "
        "TASK-1.2: Ready, but waits on TASK-2. As a parent, TASK-1 is no longer given to agents."
    )
    assert len(added_by(backlog_repo)) == 2
    assert backlog_repo.listed("--parent", "TASK-1").keys() == {"TASK-1.1", "TASK-1.2"}
    api.post(f"proposals/{proposal['id']}/undo")
    assert backlog_repo.git("diff", "main~2", "main") == ""


def test_the_preview_says_when_no_agent_would_get_it(api):
    assert "a title and nothing else" in api.post("tasks", {"title": "Refunds"})["outcome"]
    assert "not for agents" in api.post("tasks", REFUNDS | {"tags": ["on-hold"]})["outcome"]


def test_a_proposed_task_waits_on_the_desk_and_a_stale_one_leads_back_to_its_form(backlog_repo, api):
    proposal = api.post("tasks", REFUNDS | {"dependencies": ["TASK-2"], "author": "ada"})
    assert previewed(api.page("triage")) == {"id": proposal["id"]}
    backlog_repo.delete(task_path(2))
    api.approve(proposal, expect=409)
    assert f"/new?draft={proposal['id']}" in api.page(f"proposed/{proposal['id']}")
    assert "There is no task TASK-2" in api.page("new", draft=proposal["id"])


def test_bad_input_is_refused_with_its_cause(api):
    refusals = {
        "needs a title": {"title": " \x00 "},
        "There is no task TASK-9": {"parent": "TASK-9"},
        "There is no task 77": {"dependencies": ["77"]},
        "must be one of high": {"impact": "urgent"},
        "edge of one of its sections": {"description": "<!-- AC:BEGIN -->"},
        "run into the rest": {"description": "```\nopen"},
        "Did you mean `criteria`": {"criterias": ["x"]},
    }
    for cause, fields in refusals.items():
        assert cause in str(api.post("tasks", {"title": "Refunds"} | fields, expect=422))
    assert "50" in str(api.post("tasks/1/subtasks", {"subtasks": [REFUNDS] * 51}, expect=422))
    assert "between 1 and 50" in typed(api, "split/1", outline="A step\n" * 51)
    assert "at most 300" in typed(api, "new", title="x" * 301)
    assert api.ids("proposals") == []


def test_the_form_keeps_what_was_typed_when_its_id_is_taken(backlog_repo, api):
    page = typed(api, "new", title="Round <b>totals</b>", criteria="- [ ] Once\r\n", dependencies="print invoices")
    assert "Similar tasks" in page
    proposal = previewed(page)
    backlog_repo.add_task(3)
    api.approve(proposal, expect=409)
    afresh = api.page("new", draft=proposal["id"])
    assert "<b>" not in afresh
    api.approve(previewed(afresh))
    shown = backlog_repo.viewed("TASK-4")
    assert (shown["title"], shown["dependencies"]) == ("Round <b>totals</b>", ["TASK-2"])
    assert [each["text"] for each in shown["acceptanceCriteria"]] == ["Once"]


@pytest.mark.parametrize(
    "outline",
    [
        "One\r\n  About it\r\n- First\r\n  - [ ] Second\r\n\r\nTwo",
        "- One\n  About it\n  - First\n  * Second\n- [ ] Two\n",
        "\n  1. One\n\t\tAbout it\n\t\t1. First\n\t\t2. Second\n  2. Two".expandtabs(4),
    ],
)
def test_an_outline_is_read_however_its_lists_are_written(outline):
    assert read_outline(outline) == [
        {"title": "One", "description": "About it", "criteria": ["First", "Second"]},
        {"title": "Two", "description": "", "criteria": []},
    ]


@pytest.mark.usefixtures("_both_engines")
def test_rare_words_make_tasks_similar_and_a_finished_one_counts(backlog_repo, api_for):
    common = {task_path(n): task_text(n, title="Improve the page", description="Improve it.") for n in range(1, 70)}
    original = task_text(70, title="Export as CSV", status="Done", description="Accountants want a spreadsheet.")
    backlog_repo.commit({**common, task_path(70, "completed"): original})
    api = api_for(backlog_repo.root)
    similar = api.post("tasks", {"title": "Improve the page for a CSV", "description": "A spreadsheet."})["similar"]
    assert similar[0] == {"id": "TASK-70", "title": "Export as CSV", "status": "Done"}
    assert len(similar) == 5
    assert api.post("tasks", {"title": 'Zebras: "OR" * \'x'})["similar"] == []


def test_a_new_task_has_the_tools_indent_and_its_title_keeps_its_joiners(backlog_repo, api):
    title = "Pair \U0001f469\u200d\U0001f4bb"
    api.approve(api.post("tasks", {"title": title, "tags": ["ui"], "assignees": ["@Ada"], "dependencies": ["2"]}))
    [path] = (path for path, card in api.project.state.committed.catalog.cards.items() if card.id == "TASK-3")
    assert api.get("tasks/TASK-3")["title"] == title
    for written in (b"assignee:\n  - '@Ada'\n", b"labels:\n  - ui\n", b"dependencies:\n  - TASK-2\n"):
        assert written in backlog_repo.committed(path)


def test_the_forms_suggest_assignees_as_the_files_spell_them(backlog_repo, api):
    backlog_repo.commit({task_path(3): task_text(3).replace("assignee: []", "assignee: ['@Ada', Bo]")})
    api.sync()
    for page in ("new", "tasks/TASK-1"):
        options = re.search(r'<datalist id="known-assignees">(.*?)</datalist>', api.page(page))[1]
        assert re.findall(r'value="(.*?)"', options) == ["@Ada", "Bo"]
