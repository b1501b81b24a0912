"""Drafts on the Backlog page. The real tool judges each write."""

import shutil

import pytest

from app.formats.backlog_md.ids import file_name_for
from tests.support.backlog_md import CONFIG, PATH, BacklogRepo, task_path, task_text
from tests.support.repos import ago

DRAFT = task_path(1, "drafts", "draft")
ODD_TITLE = 'Fix: the #12 "thing" a/b é 日本 (x), it\'s [y] & z?.. *!'


def draft_text(number=1, **parts):
    return task_text(number, **{"prefix": "DRAFT", "status": "Draft", **parts})


def decide(api, decision, name="DRAFT-1", expect=None, **body):
    return api.post(f"backlog/{name}/decisions", {"decision": decision, **body}, expect)


def files_of(repo):
    return sorted(str(file.relative_to(repo.root)) for file in (repo.root / "backlog").rglob("*.md"))


def copy_of(repo):
    """For the tool to work in: it rewrites the config even to list."""
    return BacklogRepo(shutil.copytree(repo.root, repo.root.with_name("copy")), init=False)


@pytest.mark.parametrize(
    ("config", "prefix", "draft", "new_id"),
    [
        ("", "task", {}, "TASK-10"),
        ('task_prefix: "back"\nzero_padded_ids: 3\ndefault_status: "In Progress"\n', "back", {}, "BACK-010"),
        ("", "task", {"extra": "parent_task_id: TASK-2\n", "status": "Done"}, "TASK-2.2"),
    ],
)
def test_promoting_gives_what_the_tool_would(backlog_repo, api_for, config, prefix, draft, new_id):
    repo, places = backlog_repo, ((2, "tasks"), ("2.1", "tasks"), (9, "completed"), (12, "archive/tasks"))
    tasks = {task_path(number, folder, prefix): task_text(number, prefix=prefix.upper()) for number, folder in places}
    kept = "".join(line for line in CONFIG.splitlines(keepends=True) if line.partition(":")[0] not in config)
    repo.commit({**tasks, "backlog/config.yml": kept + config, DRAFT: draft_text(**draft)})
    judge, api = copy_of(repo), api_for(repo.root)
    judge.backlog("draft", "promote", "draft-1")

    assert api.approve(decide(api, "promote"))["subject"] == f"docs(backlog): promote DRAFT-1 to {new_id}"
    assert (repo.status, files_of(repo), repo.listed()) == ("", files_of(judge), judge.listed())
    assert (api.ids("backlog"), api.get(f"tasks/{new_id}")["title"]) == ([], "Round totals")


@pytest.mark.parametrize("decision", ["promote", "defer", "archive"])
def test_each_decision_can_be_undone(backlog_repo, api_for, decision):
    before = backlog_repo.commit({DRAFT: draft_text().replace("\n", "\r\n")})
    api = api_for(backlog_repo.root)
    proposal = api.approve(decide(api, decision))
    assert ("DRAFT-1" in copy_of(backlog_repo).backlog("draft", "list", "--plain")) == (decision == "defer")
    api.post(f"proposals/{proposal['id']}/undo")
    assert (backlog_repo.git("diff", before), backlog_repo.status, api.ids("backlog")) == ("", "", ["DRAFT-1"])


def test_a_captured_draft_is_named_and_read_as_the_tool_would(backlog_repo, api_for):
    backlog_repo.commit({"backlog/config.yml": CONFIG + "zero_padded_ids: 2\n", DRAFT: draft_text()})
    judge, api = copy_of(backlog_repo), api_for(backlog_repo.root)
    judge.backlog("draft", "create", ODD_TITLE, "-d", "Why.", "-l", "08,a b")
    api.approve(api.post("backlog", {"title": ODD_TITLE, "text": "Why.", "tags": ["08", "a b"]}))

    def shown(repo):
        lines = repo.backlog("draft", "view", "draft-2", "--plain").splitlines()
        return [line for line in lines if not line.startswith(("File:", "Created:"))]

    assert (files_of(backlog_repo), shown(backlog_repo)) == (files_of(judge), shown(judge))


def test_a_long_title_still_fits_in_a_file_name():
    assert len(file_name_for("DRAFT-1", "日" * 300).encode()) < 255


def test_a_new_id_passes_over_other_branches_uncommitted_tasks_and_broken_dependencies(backlog_repo, api_for):
    repo = backlog_repo
    repo.commit({DRAFT: draft_text(), task_path(1): task_text(1, dependencies="[task-3]")})
    repo.git("switch", "-qc", "elsewhere")
    repo.commit({task_path(2): task_text(2)}, when=ago(days=1))
    repo.git("switch", "-q", "main")
    api = api_for(repo.root)
    assert decide(api, "promote")["subject"].endswith("to TASK-4")
    repo.write({task_path(7): task_text(7)})
    api.sync()
    assert decide(api, "promote")["subject"].endswith("to TASK-8")


def test_references_follow_a_promoted_draft_unless_they_meant_an_earlier_one(backlog_repo, api_for):
    repo = backlog_repo
    repo.add_task(1, description="An old idea was DRAFT-1.")
    repo.commit({DRAFT: draft_text(title="Refunds")})
    repo.add_task(2, dependencies="[draft-1]", description="After DRAFT-1, not DRAFT-10.", notes="Saw DRAFT-1.")
    api = api_for(repo.root)
    assert "The references in TASK-2 follow it." in api.approve(decide(api, "promote"))["outcome"]
    expected = task_text(2, dependencies="[TASK-3]", description="After TASK-3, not DRAFT-10.", notes="Saw DRAFT-1.")
    assert repo.committed(task_path(2)).decode() == expected
    assert b"DRAFT-1" in repo.committed(task_path(1))
    assert set(repo.listed("--ready")) == {"TASK-1", "TASK-3"}


def test_an_id_that_is_taken_meanwhile_stops_an_approval_and_an_undo(backlog_repo, api_for):
    repo = backlog_repo
    repo.commit({DRAFT: draft_text()})
    api = api_for(repo.root)
    previewed = decide(api, "promote")
    repo.commit({"backlog/tasks/task-01 - Other.md": task_text("01", description="Other work.")})
    assert "has been taken" in api.approve(previewed, expect=409)["detail"]

    archived = api.approve(decide(api, "archive"))
    api.approve(api.post("backlog", {"title": "The next idea"}))
    assert "has taken the id DRAFT-1" in api.post(f"proposals/{archived['id']}/undo", expect=409)["detail"]


def test_archiving_keeps_an_archived_draft_of_the_same_name(backlog_repo, api_for):
    earlier = task_path(1, "archive/drafts", "draft")
    citing = {task_path(2): task_text(2, description=f"See `{DRAFT}`.")}
    backlog_repo.commit({DRAFT: draft_text(), earlier: draft_text(description="The earlier one."), **citing})
    api = api_for(backlog_repo.root)
    api.approve(decide(api, "archive", "draft-01"))
    assert files_of(backlog_repo) == [archived := earlier.replace(".md", "-2.md"), earlier, *citing]
    assert f"See `{archived}`." in backlog_repo.committed(*citing).decode()
    assert b"The earlier one." in backlog_repo.committed(earlier)


def test_what_the_format_lacks_is_refused_by_name(backlog_repo, api_for):
    backlog_repo.commit({DRAFT: draft_text()})
    api = api_for(backlog_repo.root)
    assert "must be promote, defer or archive" in decide(api, "abandoned", expect=422)["detail"]
    assert "no post-mortems" in api.get("followups", expect=404)["detail"]
    marked = {"title": "Markers", "text": "<!-- SECTION:DESCRIPTION:END -->"}
    assert "one of its own markers" in api.post("backlog", marked, expect=422)["detail"]
    page = api.page("backlog")
    assert ("1 draft to triage" in page, "Archive" in page, "Abandon" in page, "SECTION" in page) == (
        (True, True, False, False)
    )


def test_a_draft_that_has_a_tasks_id_takes_none_of_its_references(backlog_repo, api_for):
    """Older versions of the tool gave drafts the prefix of tasks."""
    backlog_repo.commit({PATH: task_text(1), task_path(1, "drafts"): task_text(1, status="Draft", title="An idea")})
    backlog_repo.add_task(2, dependencies="[task-1]")
    api = api_for(backlog_repo.root)
    api.approve(decide(api, "promote", "task-1"))
    assert [each["id"] for each in api.get("tasks/TASK-2")["dependencies"]] == ["TASK-1"]
    assert api.get("tasks/TASK-3")["title"] == "An idea"


@pytest.mark.parametrize(("days", "in_worktree", "new_id"), [(30, 0, "TASK-3"), (60, 0, "TASK-6"), (30, 8, "TASK-9")])
def test_a_new_id_counts_worktrees_and_whole_recent_branches_as_the_tool_does(
    backlog_repo, api_for, days, in_worktree, new_id
):
    repo = backlog_repo
    config = CONFIG.replace("check_active_branches: false", f"active_branch_days: {days}")
    repo.commit({"backlog/config.yml": config, DRAFT: draft_text(), PATH: task_text()})
    repo.git("switch", "-qc", "old", "main")
    repo.commit({task_path(5): task_text(5)}, when=ago(days=45))
    repo.git("switch", "-qc", "recent", "main")
    repo.commit({task_path(2): task_text(2)}, when=ago(days=40))
    repo.commit({"notes.txt": "Still at it.\n"}, when=ago(days=1))
    repo.git("switch", "-q", "main")
    if in_worktree:
        other = repo.root.with_name("other")
        repo.git("worktree", "add", "-q", "--detach", str(other))
        (other / task_path(in_worktree)).write_text(task_text(in_worktree))
    assert decide(api_for(repo.root), "promote")["subject"].endswith(f"to {new_id}")
    assert new_id in repo.backlog("task", "create", "Another")


def test_undoing_a_promotion_names_the_task_that_has_come_to_depend_on_it(backlog_repo, api_for):
    backlog_repo.commit({DRAFT: draft_text()})
    api = api_for(backlog_repo.root)
    promoted = api.approve(decide(api, "promote"))
    backlog_repo.add_task(2, dependencies="[task-1]")
    api.sync()
    assert "TASK-2 will still name TASK-1" in api.page("undo", id=promoted["id"])
    assert "TASK-2 will still name TASK-1" in api.post(f"proposals/{promoted['id']}/undo")["warning"]
    assert backlog_repo.gate(task_path(2)).suggested == task_text(2, dependencies="[DRAFT-1]")
