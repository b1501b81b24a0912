"""Two live tasks with one id, as two branches leave them."""

import pytest

from app.checks.copies import finished_original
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
    assert all("/renumber/task-2" in api.page(f"triage/{name}").lower() for name in ("task-2 - Refunds", "TASK-5"))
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


OPEN, FINISHED = task_path(2), task_path(2, "completed")


@pytest.mark.parametrize(
    ("finished", "is_a_copy"),
    [
        (task_text(2, status="Done", notes="It took a week."), True),
        (task_text(2, status="Done", description="Quite rewritten, in other words."), True),
        (task_text(2, status="Done", title="Round the totals"), True),
        (task_text(2, status="Done", title="Refunds"), False),
        (
            task_text(2, status="Done", description="Sums in euros drift apart weekly.").replace("-01-02", "-03-04"),
            False,
        ),
    ],
    ids=["notes", "rewritten", "retitled", "filed together", "a title that comes again"],
)
def test_a_copy_is_the_same_task_and_not_merely_the_same_id(backlog_repo, finished, is_a_copy):
    backlog_repo.commit({OPEN: task_text(2), FINISHED: finished})
    gate = backlog_repo.gate(OPEN)
    assert (finished_original(gate.snapshot, gate.task) is not None, gate.verdict) == (is_a_copy, "judgement")


@pytest.mark.parametrize("status", ["To Do", "In Progress", "Done"])
def test_a_leftover_copy_is_removed_and_not_revived(backlog_repo, api_for, status):
    repo = backlog_repo
    repo.commit({OPEN: task_text(2, status=status), FINISHED: task_text(2, status="Done")})
    before = repo.add_task(3, dependencies="[task-2]", extra=f"references:\n  - {OPEN}\n")
    api = api_for(repo.root)
    assert "Remove the leftover copy" in api.page("renumber/TASK-2")
    proposal = api.approve(api.post("tasks/TASK-2/renumbering", {}))
    assert {key: task["references"] for key, task in repo.listed("--ready").items()} == {"TASK-3": [FINISHED]}
    api.post(f"proposals/{proposal['id']}/undo")
    assert repo.git("diff", before, "--", "backlog/tasks") == ""


def test_a_finished_task_keeps_its_id_and_frees_nothing_that_may_wait_for_the_other(backlog_repo, api_for):
    backlog_repo.add_task(2)
    backlog_repo.commit({NEWER: REFUNDS.replace("To Do", "Done")})
    backlog_repo.add_task(3, dependencies="[task-2]")
    api = api_for(backlog_repo.root)
    assert "TASK-3 will wait for TASK-4 too" in api.approve(api.post("tasks/TASK-2/renumbering", {}))["outcome"]
    assert {key: task["title"] for key, task in backlog_repo.listed("--ready").items()} == {"TASK-4": "Round totals"}


def test_addresses_stay_and_citations_of_the_file_follow(backlog_repo, api_for):
    def citing(number):
        stay = (
            "[wiki](https://wiki.example.com/plan#TASK-2), <https://example.com/?q=TASK-2>, [plan](plan.md#task-2), "
            "task-2.png, task-2 - Round-totals.md, https://example.com/backlog/tasks/task-2%20-%20Refunds.md"
        )
        name = f"task-{number} - Refunds.md"
        follow = f"TASK-{number}. [TASK-{number}]({name.replace(' ', '%20')}), `backlog/tasks/{name}`"
        folded = ">-\n    backlog/tasks/task-2 -\n    Refunds.md" if number == 2 else f"backlog/tasks/{name}"
        return task_text(3, description=f"{stay}. {follow}", extra=f"references:\n  - {folded}\n")

    backlog_repo.add_task(2)
    backlog_repo.commit({NEWER: REFUNDS, task_path(3): citing(2)})
    api = api_for(backlog_repo.root)
    api.approve(api.post("tasks/TASK-2/renumbering", {}))
    assert backlog_repo.committed(task_path(3)).decode() == citing(4)


def test_a_task_that_was_filed_twice_is_known_by_its_long_title(backlog_repo):
    title = "Round each total once, after tax"
    again = task_text(2, status="Done", title=f"{title} is added", description="Sums in euros drift apart weekly.")
    backlog_repo.commit({OPEN: task_text(2, title=title), FINISHED: again.replace("-01-02", "-03-04")})
    assert "leftover copy" in backlog_repo.gate(OPEN).only("frontmatter").message
