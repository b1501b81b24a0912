"""The real `backlog` is the judge of what we read and write."""

import json
import shutil
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.proposals import store
from app.proposals.mend import Mend
from app.proposals.status import Close, Flag
from tests.support.backlog_md import CONFIG, PATH, task_path, task_text
from tests.support.machine import taskmend

pytestmark = pytest.mark.slow

LEGACY = task_text().split("## Description")[0] + (
    "## Description\n\nTotals are out by a cent.\n\n## Acceptance Criteria\n\n- [ ] Totals are rounded once\n"
)


@pytest.fixture
def commit(backlog_repo, api_for):
    def approve(recipe):
        api = api_for(backlog_repo.root)
        api.approve({"id": store.preview(api.project, recipe).id})

    return approve


def as_read(viewed):
    return viewed["description"], [each["text"] for each in viewed["acceptanceCriteria"]]


def test_safe_fixes_make_the_tool_read_what_was_meant(backlog_repo):
    backlog_repo.add_task("7.10")
    backlog_repo.add_task(2, title="Logs: add a summary")
    backlog_repo.add_task(3, title="Fix issue #12", dependencies="task-2")
    backlog_repo.add_task(4, dependencies="[7.10]")
    backlog_repo.add_task(5, dependencies="[task-6]", extra="references:\n  - src/tax.py\n")
    backlog_repo.add_task(6, "archive/tasks", status="Done")
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.listed("--ready").keys() == {"TASK-7.10", "TASK-3"}
    assert taskmend("fix", "--commit", "--repo", backlog_repo.root).returncode == 0
    listed = backlog_repo.listed()
    assert (listed["TASK-2"]["title"], listed["TASK-3"]["title"]) == ("Logs: add a summary", "Fix issue #12")
    assert listed["TASK-5"]["references"] == ["lib/tax.py"]
    assert backlog_repo.listed("--ready").keys() == {"TASK-7.10", "TASK-2", "TASK-5"}


@pytest.mark.parametrize("text", [task_text(), LEGACY, LEGACY.replace("\n", "\r\n")], ids=["markers", "old", "crlf"])
def test_a_flag_survives_the_tools_edit_and_is_lifted_without_a_trace(backlog_repo, commit, text):
    backlog_repo.commit({PATH: text})
    before = as_read(backlog_repo.viewed())
    gap = "Which totals? <!-- AC:BEGIN --> ## Description"
    commit(Flag(path=PATH, note=gap))
    flagged = backlog_repo.viewed()
    assert (flagged["labels"], as_read(flagged)) == (["needs-definition"], before)
    assert "needing definition: Which totals?" in backlog_repo.backlog("task", "view", "1", "--plain")
    flagged_commit = backlog_repo.head

    commit(Mend(path=PATH, accept=True))
    assert backlog_repo.committed(PATH) == text.encode()

    backlog_repo.git("reset", "-q", "--hard", flagged_commit)
    backlog_repo.backlog("task", "edit", "1", "--priority", "high", "--ac", "It is tested", "--notes", "Begun.")
    backlog_repo.commit()
    task = backlog_repo.gate().task
    assert (task.is_flagged, task.gap.startswith("Which totals?"), "Begun" in task.gap) == (True, True, False)


def test_a_reason_stands_among_other_comments_and_is_not_taken_for_a_later_flags(backlog_repo, commit):
    def edit(*arguments):
        backlog_repo.backlog("task", "edit", "1", *arguments)
        backlog_repo.commit()

    backlog_repo.add_task(description="See `src/tax.py`.")
    edit("--comment", "First.")
    commit(Flag(path=PATH, note="`src/tax.py` does not exist."))
    edit("--comment", "Last.", "--remove-label", "needs-definition")
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.task.gap, gate.classes) == ("ready", "", {"old-gap"})

    edit("--add-label", "needs-definition")
    backlog_repo.move("src/tax.py", "lib/tax.py")
    gate = backlog_repo.gate()
    assert (gate.check_result.task.is_flagged, "old-gap" in gate.blocking) == (True, True)
    backlog_repo.commit({PATH: gate.suggested})
    assert [each["body"] for each in backlog_repo.viewed()["comments"]] == ["First.", "Last."]


def test_still_right_survives_the_tools_edit(backlog_repo, commit):
    backlog_repo.add_task(description="Bring back what src/tax.py did.")
    backlog_repo.delete("src/tax.py")
    before = as_read(backlog_repo.viewed())
    assert backlog_repo.gate().verdict == "judgement"
    commit(Mend(path=PATH, reviewed_on=date(2026, 2, 1)))
    assert as_read(backlog_repo.viewed()) == before
    backlog_repo.backlog("task", "edit", "1", "--priority", "high", "--plan", "Start.")
    backlog_repo.commit()
    assert backlog_repo.gate().classes == set()


def test_closing_frees_what_waits_and_runs_no_command_of_the_repositorys(backlog_repo, commit, tmp_path):
    command = f"onStatusChange: touch {tmp_path / 'ran'}\n"
    backlog_repo.commit({"backlog/config.yml": CONFIG + command, PATH: task_text(extra=command)})
    backlog_repo.add_task(2, dependencies="[task-1]")
    commit(Close(path=PATH, status="Done", note="", day=date(2026, 2, 1)))
    assert backlog_repo.committed(PATH).decode() == task_text(status="Done", extra=command)
    assert (backlog_repo.listed("--ready").keys(), (tmp_path / "ran").exists()) == ({"TASK-2"}, False)


NUMBERS = ("1", "2", "3", "4", "5", "6.1")  # There is no task 6: the tool offers a parent, and we do not.
SPELLINGS = st.builds(
    str.format, st.sampled_from(["task-{}", "TASK-{}", "task-00{}", "'{}'"]), st.sampled_from([*NUMBERS, "9"])
)
TASKS = st.tuples(
    st.sampled_from(["tasks"] * 4 + ["completed", "archive/tasks"]),
    st.sampled_from(["To Do", "To Do", "to do", "In Progress", "Done", "done"]),
    st.lists(SPELLINGS, max_size=2),
)


@settings(max_examples=15)
@given(st.tuples(*[TASKS] * len(NUMBERS)))
def test_what_can_start_agrees_with_the_tools_ready_list(backlog_repo, tasks):
    for folder in ("tasks", "completed", "archive"):
        shutil.rmtree(backlog_repo.root / "backlog" / folder, ignore_errors=True)
    backlog_repo.commit(
        {
            task_path(number, folder): task_text(number, status=status, dependencies=f"[{', '.join(dependencies)}]")
            for number, (folder, status, dependencies) in zip(NUMBERS, tasks, strict=True)
        }
    )
    ours = json.loads(taskmend("next", "--format", "json", "--repo", backlog_repo.root).stdout)["items"]
    theirs = backlog_repo.listed("--ready")
    assert {task["id"] for task in ours} == {name for name, task in theirs.items() if task["status"].lower() == "to do"}
