"""Two live tasks with one id, as two branches leave them."""

import pytest

from tests.support.backlog_md import task_path, task_text

NEWER = "backlog/tasks/task-2 - Refunds.md"
REFUNDS = task_text(2, title="Refunds", description="Money goes back to the card.\n" * 9).replace("-01-02", "-01-05")


@pytest.fixture
def merged(backlog_repo):
    """TASK-3 was written beside the older TASK-2, TASK-4 beside the newer, and TASK-5 after the merge."""
    repo = backlog_repo
    repo.git("switch", "-qc", "refunds")
    repo.commit({NEWER: REFUNDS})
    repo.add_task(4, dependencies="[task-2]", description="Needs TASK-2, not `TASK-2`.", notes="Read TASK-2.")
    repo.git("switch", "-q", "main")
    repo.add_task(2)
    repo.add_task(3, dependencies="[task-2]")
    repo.git("merge", "-q", "--no-edit", "refunds")
    repo.add_task(5, dependencies="[task-2]")
    return repo


@pytest.mark.parametrize("name", ["TASK-2", "task-2 - Refunds", "task-2 - Round-totals"])
def test_the_newer_task_takes_a_free_id_with_the_references_that_meant_it(merged, api_for, name):
    before, api = merged.head, api_for(merged.root)
    proposal = api.approve(api.post(f"tasks/{name}/renumbering", {}))

    assert "Read TASK-5:" in proposal["outcome"]
    assert merged.git("diff", "--name-status", "--no-renames", before).splitlines() == [
        f"D\t{NEWER}",
        f"M\t{task_path(4)}",
        "A\tbacklog/tasks/task-6 - Refunds.md",
    ]
    expected = task_text(4, dependencies="[TASK-6]", description="Needs TASK-6, not `TASK-2`.", notes="Read TASK-2.")
    assert merged.committed(task_path(4)).decode() == expected
    assert {key: task["title"] for key, task in merged.listed("--ready").items()} == {
        "TASK-2": "Round totals",
        "TASK-6": "Refunds",
    }
    assert (api.ids("triage"), len(merged.subjects(f"{before}.."))) == ([], 1)

    api.post(f"proposals/{proposal['id']}/undo")
    assert merged.git("diff", before, "--", "backlog/tasks") == ""


def test_the_desk_leads_to_a_preview_that_shows_the_move(merged, api_for):
    api = api_for(merged.root)
    assert "/renumber/task-2%20-%20Refunds" in api.page("triage/task-2 - Refunds")
    page = api.page("renumber/task-2 - Refunds")
    assert f"{NEWER} → backlog/tasks/task-6 - Refunds.md" in page
    assert "Money goes back" not in page


def test_a_task_under_way_keeps_its_id(merged, api_for):
    merged.commit({NEWER: REFUNDS.replace("To Do", "In Progress")})
    proposal = api_for(merged.root).post("tasks/TASK-2/renumbering", {})
    assert proposal["subject"] == "chore(tasks): give task-2 - Round-totals the free id TASK-6"
    assert "The references in TASK-3 meant it" in proposal["outcome"]


def test_a_task_with_an_id_of_its_own_is_refused(merged, api_for):
    assert "No other task has the id" in api_for(merged.root).post("tasks/TASK-3/renumbering", {}, 422)["detail"]


def test_sdlc_has_no_such_fix(repo, api_for):
    repo.add_task()
    assert "does not change a task's id" in api_for(repo.root).post("tasks/T-TEST/renumbering", {}, 404)["detail"]


def test_a_squashed_branch_brings_its_references_along(backlog_repo, api_for):
    backlog_repo.add_task(2)
    backlog_repo.add_task(3, dependencies="[task-2]")
    backlog_repo.commit({NEWER: REFUNDS, task_path(4): task_text(4, extra="parent_task_id: task-2\n")})
    api = api_for(backlog_repo.root)
    api.approve(api.post("tasks/TASK-2/renumbering", {}))
    assert (api.get("tasks/TASK-4")["parent"], api.get("tasks/TASK-2")["dependents"][0]["id"]) == ("TASK-5", "TASK-3")
