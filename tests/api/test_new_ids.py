"""Whatever gives out an id looks for it everywhere again on approval."""

import pytest

from tests.support.backlog_md import task_path, task_text


@pytest.mark.parametrize("place", ["branch", "worktree"])
@pytest.mark.parametrize(
    ("route", "body", "taken", "next_id"),
    [
        ("backlog", {"title": "Refunds"}, task_path(2, "drafts", "draft"), "draft-3"),
        ("backlog/DRAFT-1/decisions", {"decision": "promote"}, task_path(2), "task-3"),
        ("tasks/TASK-1/renumbering", {}, task_path(2), "task-3"),
    ],
    ids=["capture", "promotion", "renumbering"],
)
def test_an_id_that_is_taken_elsewhere_meanwhile_is_replaced(backlog_repo, api_for, route, body, taken, next_id, place):
    repo, other = backlog_repo, backlog_repo.root.with_name("other")
    repo.add_task()
    repo.commit(
        {
            "backlog/tasks/task-1 - Bills.md": task_text(title="Bills", description="Print them.\n" * 9),
            task_path(1, "drafts", "draft"): task_text(prefix="DRAFT", status="Draft"),
        }
    )
    api = api_for(repo.root)
    proposal, before = api.post(route, body), repo.head
    if place == "branch":
        repo.git("switch", "-qc", "work")
        repo.commit({taken: "Other work.\n"})
        repo.git("switch", "-q", "main")
    else:
        repo.git("worktree", "add", "-q", "--detach", str(other))
        (other / taken).write_text("Other work.\n")
    assert "has been taken" in api.approve(proposal, expect=409)["detail"]
    assert repo.head == before
    fresh = api.get(f"proposals/{api.get('proposals/' + proposal['id'])['replaced_by']}")
    assert f"/{next_id} - " in api.approve(fresh)["diff"]
