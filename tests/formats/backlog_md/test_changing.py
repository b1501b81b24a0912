"""Changing, closing and tidying Backlog.md tasks. The real `backlog` judges what we write."""

import pytest

from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.repos import ago

FRONT = task_text().split("## Description")[0]
SHAPES = {
    "marked": task_text(notes="Tried once.", extra="priority: high\n"),
    "old": FRONT.replace("assignee: []", "assignee: [@old_one]")
    + "## Description\n\nOld.\n\n## Acceptance Criteria\n\n- [x] Totals are rounded once",
    "damaged by an old version": task_text()
    .replace("## Description", "<!-- AC:END -->\n\n## Description")
    .replace("## Acceptance Criteria\n\n", ""),
    "made-up markers, with CRLF": task_text().replace("AC:BEGIN", "SECTION:AC:BEGIN").replace("\n", "\r\n"),
    "two lists": task_text() + "\n## Acceptance Criteria\n\n* [ ] No cent is lost\n",
    "bare, with CRLF": FRONT.replace("\n", "\r\n"),
}
WANTED = {
    "title": "Fix: issue #12, “soon”",
    "description": "Sums are out.\n\n## Why\n\n```sh\nmake sums\n```",
    "criteria": ["No cent is lost", "Totals are rounded once", "It's `fast`"],
    "tags": ["money", "1.10"],
    "assignees": ["@ada_l", "Bo"],
    "milestone": "Spring",
    "dependencies": ["task-02"],
    "parent": "3",
    "impact": "low",
    "status": "in progress",
    "tick": [1, 2],
    "summary": "Half done.\n\n- one\n- two",
}


def change(api, task="TASK-1", **wanted):
    return api.approve(api.post(f"tasks/{task}/changes", wanted))


def as_we_read(api):
    task = api.project.state.committed.task(PATH)
    criteria = [(text, each.is_ticked) for text, each in zip(task.criteria_texts, task.criteria, strict=True)]
    fields = (task.title, task.status, task.description, task.summary, task.tags, task.assignees, task.milestone)
    return *fields, task.impact, [each.name for each in task.dependencies], criteria


def as_the_tool_reads(repo):
    task = repo.viewed()
    keys = ("title", "status", "description", "finalSummary", "labels", "assignees", "milestone", "priority")
    criteria = [(each["text"], each["checked"]) for each in task["acceptanceCriteria"]]
    return *("" if task[key] is None else task[key] for key in keys), task["dependencies"], criteria


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_the_tool_shows_each_field_and_its_next_edit_keeps_them(backlog_repo, api_for, shape):
    milestone = {"backlog/milestones/m-0 - spring.md": "---\nid: m-0\ntitle: Spring\n---\n"}
    backlog_repo.commit({PATH: SHAPES[shape], **{task_path(n): task_text(n) for n in (2, 3)}, **milestone})
    api = api_for(backlog_repo.root)
    change(api, **WANTED)
    criteria = list(zip(WANTED["criteria"], (True, True, False), strict=True))
    texts = (WANTED["title"], "In Progress", WANTED["description"], WANTED["summary"])
    written = (*texts, WANTED["tags"], WANTED["assignees"], "m-0", "low", ["TASK-2"], criteria)
    assert as_the_tool_reads(backlog_repo) == as_we_read(api) == written
    assert [each["id"] for each in backlog_repo.viewed("TASK-3")["subtasks"]] == ["TASK-1"]
    raw = backlog_repo.committed(PATH)
    assert raw.count(b"\r\n") == (raw.count(b"\n") if "CRLF" in shape else 0)

    backlog_repo.backlog("task", "edit", "1", "--check-ac", "3", "--append-notes", "More.")
    backlog_repo.commit()
    api.sync()
    assert as_we_read(api) == (*written[:-1], [(text, True) for text in WANTED["criteria"]])

    lists = dict.fromkeys(("criteria", "tags", "assignees", "dependencies"), ())
    change(api, **lists, **dict.fromkeys(("description", "summary", "milestone", "parent", "impact"), ""))
    assert as_the_tool_reads(backlog_repo) == as_we_read(api) == (*texts[:2], "", "", [], [], "", "", [], [])


def test_finishing_changes_only_its_own_bytes_and_can_be_undone(backlog_repo, api_for):
    before = task_text(status="In Progress", criteria="- [ ] #1 One\n- [ ] #2 Two", extra="# mine\n")
    waiters = {task_path(2): task_text(2, dependencies="[task-1]"), task_path(3): task_text(3, dependencies="[1, 2]")}
    backlog_repo.commit({PATH: before, **waiters})
    api = api_for(backlog_repo.root)
    done = change(api, close_as="done", tick=[2], summary="Rounded.")
    summary = (
        "\n## Final Summary\n\n<!-- SECTION:FINAL_SUMMARY:BEGIN -->\nRounded.\n<!-- SECTION:FINAL_SUMMARY:END -->\n"
    )
    assert backlog_repo.committed(PATH).decode() == (
        before.replace("In Progress", "Done").replace("[ ] #2", "[x] #2") + summary
    )
    for said in ("That releases TASK-2", "1 is not ticked", "TASK-3 will still wait on other tasks"):
        assert said in done["outcome"]
    reopened = change(api, status="In Progress")
    assert "TASK-2 and TASK-3 will wait on it again." in reopened["outcome"]
    api.post(f"proposals/{reopened['id']}/undo")
    assert api.get("tasks/TASK-1")["status"] == "Done"


@pytest.mark.slow
@pytest.mark.parametrize("statuses", ['"To Do", "Done"', '"To Do", "Cancelled", "Done"'])
def test_nothing_is_left_waiting_on_a_duplicate_or_a_dropped_task(backlog_repo, api_for, statuses):
    waits = {1: "[]", 2: "[4]", 3: "[task-1]", 4: "[task-1]", 5: "[]", 6: "[task-5]"}
    config = CONFIG.replace('"To Do", "In Progress", "Done"', statuses)
    tasks = {task_path(number): task_text(number, dependencies=names) for number, names in waits.items()}
    for number in (1, 3, 6):
        tasks[task_path(number)] = task_text(number, dependencies=waits[number], extra=f"references:\n  - {PATH}\n")
    start = backlog_repo.commit({"backlog/config.yml": config, **tasks})
    api = api_for(backlog_repo.root)
    merged = change(api, duplicate_of="task-2")
    assert "TASK-3 will depend on TASK-2 instead. TASK-4 will no longer wait on it." in merged["outcome"]
    assert api.get("tasks/TASK-3")["dependencies"][0]["id"] == "TASK-2"
    kept = PATH if "Cancelled" in statuses else task_path(1, "archive/tasks")
    assert b"\nDuplicate of TASK-2.\n" in backlog_repo.committed(kept)
    assert [backlog_repo.listed()[citing]["references"] for citing in ("TASK-3", "TASK-6")] == [[kept], [kept]]
    dropped = change(api, "TASK-5", close_as="dropped", summary="Nobody asked.")
    assert backlog_repo.listed("--ready", "--status", "To Do").keys() == {"TASK-4", "TASK-6"} == set(api.ids("next"))
    for each in (dropped, merged):
        api.post(f"proposals/{each['id']}/undo")
    assert backlog_repo.git("diff", start, "HEAD") == ""


def test_an_archived_task_does_not_come_back_to_an_id_that_was_taken(backlog_repo, api_for):
    backlog_repo.add_task()
    api = api_for(backlog_repo.root)
    dropped = change(api, close_as="dropped")
    backlog_repo.commit({"backlog/tasks/task-1 - Other.md": task_text(title="Other")})
    api.sync()
    assert "has taken the id" in str(api.post(f"proposals/{dropped['id']}/undo", expect=409))


def test_what_cannot_be_written_is_refused_with_its_reason(backlog_repo, api_for):
    child = task_text(2, dependencies="[task-1]", extra="parent_task_id: TASK-1\n")
    backlog_repo.commit({PATH: task_text(), task_path(2): child})
    api = api_for(backlog_repo.root)
    for wanted, said in (
        ({"title": " "}, "needs a title"),
        ({"status": "Doing"}, "Choose `To Do`"),
        ({"description": "<!-- AC:BEGIN -->"}, "edge of one of its sections"),
        ({"summary": "## Description\nx"}, "edge of one of its sections"),
        ({"criteria": ["a <!-- AC:END -->"]}, "edge of one of its sections"),
        ({"description": "```\nopen"}, "run into the rest"),
        ({"tick": [2]}, "no criterion 2"),
        ({"tick": [1], "untick": [1]}, "both ticked and unticked"),
        ({"dependencies": ["task-9"]}, "no task task-9"),
        ({"dependencies": ["task-1"]}, "this task itself"),
        ({"dependencies": ["task-2"]}, "neither could ever start"),
        ({"parent": "task-2"}, "cannot be its parent"),
        ({"close_as": "duplicate"}, "which task it duplicates"),
        ({"close_as": "dropped", "status": "Done"}, "not both"),
        ({"complexity": "small"}, "not a field in this format"),
    ):
        assert said in str(api.post("tasks/TASK-1/changes", wanted, 422)), wanted


def test_a_claim_warns_and_does_not_refuse(backlog_repo, api_for):
    backlog_repo.add_task()
    api = api_for(backlog_repo.root)
    api.post("claims", {"agent": "ada"})
    assert "Warning: ada has claimed TASK-1" in change(api, title="Round sums")["outcome"]


@pytest.mark.slow
def test_tidying_moves_what_has_long_been_done_and_reopening_moves_it_back(backlog_repo, api_for):
    old = "updated_date: '2020-01-01 10:00'\n"
    citing = task_text(3, dependencies="[task-1]", extra=f"references:\n  - {PATH}\n")
    files = {PATH: task_text(status="Done"), task_path(2): task_text(2, extra=old), task_path(3): citing}
    backlog_repo.commit({**files, task_path(4): task_text(4, status="Cancelled")}, when=ago(days=40))
    imported = {task_path(5): task_text(5, status="Done", extra=old)}
    backlog_repo.commit({task_path(2): task_text(2, status="Done", extra=old), **imported}, when=ago(days=2))
    api = api_for(backlog_repo.root)
    api.post("cleanups", {"days": -1}, 422)
    api.post("cleanups", {"days": 9000}, 409)
    tidied = api.approve(api.post("cleanups", {"days": 30}))
    assert "2 finished tasks will move to `backlog/completed/`, unchanged. TASK-4 will stay" in tidied["outcome"]
    assert backlog_repo.committed(task_path(1, "completed")).decode() == files[PATH]
    listed = backlog_repo.listed()
    assert listed.keys() == {"TASK-2", "TASK-3", "TASK-4"}
    assert (listed["TASK-3"]["isReady"], listed["TASK-3"]["references"]) == (True, [task_path(1, "completed")])

    assert "moves back to `backlog/tasks/`" in change(api, status="To Do")["outcome"]
    assert [backlog_repo.committed(path).decode() for path in (PATH, task_path(3))] == [task_text(), citing]


@pytest.mark.parametrize(
    ("texts", "written"),
    [
        (["Other", "Same", "Same"], ["[ ] #1 Other", "[ ] #2 Same", "[x] #3 Same"]),
        (["Same", "Other", "Other", "Same"], ["[x] #1 Same", "[x] #2 Other", "[ ] #3 Other", "[ ] #4 Same"]),
        (["Same", "#12 is fixed"], ["[x] #1 Same", "[ ] #2 #12 is fixed"]),
    ],
)
def test_relisting_loses_no_tick_or_word_and_invents_none(backlog_repo, api_for, texts, written):
    other = "x" if texts.count("Other") == 2 else " "
    backlog_repo.commit({PATH: task_text(criteria=f"- [x] #1 Same\n- [{other}] #2 Other\n- [ ] #3 Same")})
    change(api_for(backlog_repo.root), criteria=texts)
    assert [line[2:] for line in backlog_repo.committed(PATH).decode().splitlines() if line[:2] == "- "] == written


def test_control_characters_are_not_written_into_fields(backlog_repo, api_for):
    backlog_repo.commit({PATH: task_text()})
    api = api_for(backlog_repo.root)
    change(api, title="a\0b", tags=["c\nd"], assignees=["e\x1bf"], milestone="g\0h")
    task = api.project.state.committed.task(PATH)
    assert (task.title, task.tags, task.assignees, task.milestone) == ("a b", ["c d"], ["e f"], "g h")
