"""Tasks whose status says that they are ready, and that no agent should get: parents, copies, parked and empty ones."""

import re

import pytest

from app.cli import next_up
from app.eligibility.blockers import explain
from app.eligibility.filters import TaskFilter
from app.eligibility.situation import Situation
from app.git.repository import Repository
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.work.work import Work
from tests.support import repos
from tests.support.backlog_md import CONFIG, task_path, task_text

BARE = task_text().partition("\n## ")[0]


def write(repo, texts):
    repo.commit({task_path(number): text for number, text in texts.items()}, "Write tasks")


def labelled(number, label, **parts):
    return task_text(number, **parts).replace("labels: []", f"labels: [{label}]")


def explained(repo):
    """By path, for every open task."""
    state = RepoState.of(Branch(Repository(repo.root)))
    situation = Situation.of(state, Work.of(state))
    return {card.path: explain(card, situation) for card in situation.cards if not card.is_closed}


def causes(repo):
    return {each.id: each.causes for each in explained(repo).values()}


def test_a_parent_is_withheld_unless_all_its_subtasks_were_dropped(backlog_repo):
    backlog_repo.write({"backlog/config.yml": CONFIG.replace('"Done"', '"Cancelled", "Done"')})
    statuses = {1: "To Do", 2: "Done", 3: "Cancelled"}
    subtasks = {
        f"{number}.1": task_text(f"{number}.1", status=status, extra=f"parent_task_id: task-{number}\n")
        for number, status in statuses.items()
    }
    write(backlog_repo, {**{number: task_text(number) for number in statuses}, **subtasks})
    assert causes(backlog_repo) == {"TASK-1": ["parent"], "TASK-1.1": [], "TASK-2": ["parent"], "TASK-3": []}
    assert "TASK-1.1" in explained(backlog_repo)[task_path(1)].reasons[0]


def test_a_subtasks_id_names_its_parent_unless_the_front_matter_names_another(backlog_repo):
    moved = task_text("2.1", extra="parent_task_id: TASK-3\n")
    write(backlog_repo, {**{number: task_text(number) for number in (1, "1.1", 2, 3)}, "2.1": moved})
    assert [name for name, found in causes(backlog_repo).items() if found] == ["TASK-1", "TASK-3"]


def test_a_subtask_that_names_its_parent_with_an_old_prefix_is_counted(backlog_repo):
    subtask, other = task_text("1.1", extra="parent_task_id: old-1\n"), task_text(2, extra="parent_task_id: old-3\n")
    write(backlog_repo, {1: task_text(1), "1.1": subtask, 2: other, 3: task_text(3)})
    assert [name for name, found in causes(backlog_repo).items() if found] == ["TASK-1"]


@pytest.mark.parametrize("written", ["@ann_b", "[@ann_b]", "['@ann_b']", "\n  - '@ann_b'"])
def test_settings_match_an_assignee_however_it_is_written(backlog_repo, written):
    backlog_repo.write({"taskmend.toml": '[agents]\nskip = { assignee = ["@ann_b"] }\n'})
    write(backlog_repo, {1: task_text(1).replace("assignee: []", f"assignee: {written}"), 2: task_text(2)})
    assert causes(backlog_repo) == {"TASK-1": ["parked"], "TASK-2": []}


def test_a_subtask_that_depends_on_its_parent_is_named_as_the_way_out(backlog_repo, api_for):
    write(backlog_repo, {1: task_text(1), "1.1": task_text("1.1", dependencies="[TASK-1]")})
    assert "It and TASK-1.1 wait for each other." in api_for(backlog_repo.root).page("next/parent")


@pytest.mark.parametrize(("status", "expected"), [("closed/done", ["parent"]), ("closed/wontdo", ["gate"])])
def test_an_sdlc_task_whose_subtasks_were_dropped_is_checked_like_any_other(repo, status, expected):
    repo.add_task("T-0001", criteria="")
    repo.add_task("T-0002", status=status, extra="parent_key: '[[T-0001]]'\ncompletion_note: Over.\n")
    assert causes(repo) == {"T-0001": expected}


def test_a_copy_is_the_same_task_and_not_merely_the_same_id(backlog_repo):
    other = task_text(2, title="Draw the logo", description="It is missing.", criteria="- [ ] #1 It shows")
    finished = {task_path(number, "completed"): task_text(number, status="Done") for number in (1, 2)}
    backlog_repo.commit({**finished, task_path(1): task_text(1), task_path(2): other})
    assert causes(backlog_repo) == {"TASK-1": ["copy", "gate"], "TASK-2": ["gate"]}
    assert task_path(1, "completed") in explained(backlog_repo)[task_path(1)].reasons[0]


def test_an_sdlc_copy(repo):
    finished = repos.task_text(status="closed/done", extra="completion_note: Done.\n")
    repo.commit({repos.PATH: repos.task_text(), f"{repos.TASKS}/T-TEST-renamed.md": finished})
    assert causes(repo) == {"T-TEST": ["copy", "gate"]}


def test_an_sdlc_tag_parks_a_task_as_its_autonomy_does(repo):
    for task_id, extra in {"T-0001": "tags: [on-hold]\n", "T-0002": "autonomy: human-only\n", "T-0003": ""}.items():
        repo.add_task(task_id, extra=extra)
    assert causes(repo) == {"T-0001": ["parked"], "T-0002": ["parked"], "T-0003": []}


def test_where_a_label_marks_tasks_as_ready_another_state_parks_a_task(backlog_repo, api_for):
    write(backlog_repo, {1: labelled(1, "'state:owner'"), 2: task_text(2)})
    api = api_for(backlog_repo.root)
    assert api.ids("next") == ["TASK-1", "TASK-2"]
    write(backlog_repo, {3: labelled(3, "'state:ready'")})
    api.sync()
    assert api.ids("next") == ["TASK-2", "TASK-3"]
    for setting in ("skip = { labels = [] }", 'only = { labels = ["state:*"] }'):
        backlog_repo.write({"taskmend.toml": f"[agents]\n{setting}\n"})
        assert causes(backlog_repo)["TASK-1"] == []


def test_the_index_follows_the_settings_that_park_a_task(backlog_repo, api_for):
    subtask = task_text("1.1", extra="parent_task_id: TASK-1\n")
    texts = {1: labelled(1, "on-hold"), "1.1": subtask, 2: labelled(2, "needs-ux"), 3: BARE.replace("TASK-1", "TASK-3")}
    write(backlog_repo, texts)
    api = api_for(backlog_repo.root)
    assert api.ids("next") == ["TASK-2"]
    assert api.get("tasks/TASK-1.1/startable")["causes"] == ["waits"]
    backlog_repo.commit({"taskmend.toml": '[agents]\nskip = { labels = ["needs-*"] }\nallow_empty = true\n'})
    api.sync()
    assert api.ids("next") == ["TASK-1.1", "TASK-3"]
    assert api.get("tasks/TASK-2/startable")["reasons"] == ["It is not for agents: it has `labels: needs-ux`."]
    assert api.ids("triage") == []


@pytest.mark.parametrize(
    ("text", "is_empty"),
    [
        (BARE, True),
        (task_text(description="", criteria="").replace("\n", "\r\n"), True),
        (BARE + "\n## Definition of Done\n<!-- DOD:BEGIN -->\n- [ ] #1 Tests pass\n<!-- DOD:END -->\n", True),
        (BARE + "\n合計を丸める\n", False),
        (task_text(description=""), False),
        (task_text(description="", criteria="", extra="references: [https://example.com/issues/7]\n"), False),
    ],
)
def test_what_counts_as_a_title_and_nothing_else(backlog_repo, text, is_empty):
    write(backlog_repo, {1: text})
    assert causes(backlog_repo) == {"TASK-1": ["empty"] * is_empty}
    assert backlog_repo.gate().verdict == "ready"


def test_an_empty_task_waits_on_the_desk_for_a_description(backlog_repo, api_for):
    parked = BARE.replace("TASK-1", "TASK-2").replace("labels: []", "labels: [someday]")
    write(backlog_repo, {1: BARE, 2: parked})
    api = api_for(backlog_repo.root)
    assert api.ids("triage") == ["TASK-1"]
    field = re.search(r'<textarea [^>]*name="(value\.[^"]+)"', api.page("triage/TASK-1"))[1]
    proposal = re.search(r'data-proposal="(\w+)"', api.page("triage/TASK-1", **{field: "Round once.\r\nNot twice."}))[1]
    api.approve({"id": proposal})
    assert backlog_repo.gate().task.description == "Round once.\nNot twice."
    assert (api.ids("triage"), api.ids("next")) == ([], ["TASK-1"])


def test_next_ends_on_a_summary_that_counts_each_task_once(backlog_repo, capsys):
    parked = {number: labelled(number, "deferred") for number in (3, 4)}
    waiting = labelled(2, "deferred", dependencies="[TASK-1]")
    write(backlog_repo, {1: task_text(1), 2: waiting, **parked, 5: task_text(5, status="Done")})
    next_up.run(backlog_repo.root, TaskFilter(), "text")
    printed = capsys.readouterr()
    assert printed.out.split()[0] == "TASK-1"
    assert printed.err == (
        "1 of 4 open tasks can start. Withheld: not for agents (2), waits on others (1). "
        "`taskmend next --explain` says why.\n"
    )
