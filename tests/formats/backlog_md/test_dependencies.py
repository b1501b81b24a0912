import pytest

from tests.support.backlog_md import CONFIG, task_path, task_text
from tests.support.machine import taskmend


@pytest.mark.parametrize(
    ("archived", "verdict"), [(["Done"], "mechanical"), (["To Do"], "judgement"), (["Done", "Done"], "judgement")]
)
def test_dropping_an_archived_dependency_is_safe_only_if_one_task_has_the_id_and_is_done(
    backlog_repo, archived, verdict
):
    files = {
        f"backlog/archive/tasks/task-007 - No-{n}.md": task_text(7, status=each) for n, each in enumerate(archived)
    }
    backlog_repo.commit(files)
    backlog_repo.add_task(dependencies="[task-7]")
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.suggested) == (verdict, task_text())


def test_an_old_prefix_is_followed_through_history(backlog_repo):
    long = {"description": "\n".join(f"Line {number} of the story." for number in range(30))}
    backlog_repo.commit({task_path(2): task_text(2, **long)})
    backlog_repo.git("rm", "-q", task_path(2))
    ours, config = task_path(1, prefix="back"), CONFIG.replace('"task"', '"back"')
    files = {
        task_path(2, prefix="back"): task_text(2, prefix="BACK", **long),
        task_path(3, prefix="back"): task_text(3, prefix="BACK"),
        ours: task_text(prefix="BACK", dependencies="[task-2, task-3]"),
    }
    backlog_repo.commit({"backlog/config.yml": config, **files})
    gate = backlog_repo.gate(ours)
    assert "[BACK-2, task-3]" in gate.fixed
    assert "[BACK-2, BACK-3]" in gate.suggested


def test_an_id_that_was_archived_and_given_to_another_task_is_doubted(backlog_repo):
    backlog_repo.add_task(2, title="The one that was meant")
    backlog_repo.add_task(dependencies="[task-2]")
    backlog_repo.move(task_path(2), task_path(2, "archive/tasks"))
    backlog_repo.commit({"backlog/tasks/task-2 - Other.md": task_text(2, title="Other", description="Quite new.")})
    finding = backlog_repo.gate().only("broken-link")
    assert ("The one that was meant" in finding.message, finding.safe_fix) == (True, None)


def test_a_dependency_that_is_closed_in_a_way_that_the_tool_does_not_count_is_named(backlog_repo):
    backlog_repo.commit({"backlog/config.yml": CONFIG.replace('"Done"]', '"Done", "Wontfix"]')})
    backlog_repo.add_task(2, status="Done")
    backlog_repo.add_task(dependencies="[task-2]")
    assert "`Wontfix`" in backlog_repo.gate().only("broken-link").message
    assert "TASK-1" not in backlog_repo.listed("--ready")


def test_a_dependency_that_is_no_plain_entry_is_left_to_its_author(backlog_repo):
    backlog_repo.add_task(dependencies="\n  - id: task-9")
    assert backlog_repo.gate().is_unchanged


def test_an_id_that_was_freed_before_the_dependency_was_written_is_not_doubted(backlog_repo):
    backlog_repo.add_task(2, "archive/tasks", title="Long gone")
    backlog_repo.add_task(dependencies="[task-2]")
    backlog_repo.add_task(2, title="The one that was meant")
    assert backlog_repo.gate().classes == set()


def test_a_draft_is_not_taken_for_the_task_with_its_number(backlog_repo):
    backlog_repo.add_task(2)
    backlog_repo.add_task(dependencies="[draft-2]")
    assert [fix.tag for fix in backlog_repo.gate().only("broken-link").fixes] == ["drop-dependency"]


def test_an_unreadable_subtask_keeps_its_own_id_and_status(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.add_task("1.1", title='"Never closed', status="In Progress")
    subtask = backlog_repo.gate(task_path("1.1")).task
    assert (subtask.id, subtask.status, backlog_repo.gate().classes) == ("TASK-1.1", "In Progress", set())


def fifth(number=5, **parts):
    return task_text(number, **{"title": "Refunds", "description": "Money goes back to the card.\n" * 9, **parts})


REFUNDS = "backlog/tasks/task-5 - Refunds.md"


@pytest.mark.parametrize("has_archived_namesake", [True, False])
@pytest.mark.parametrize(
    ("path", "text", "new_id"),
    [
        ("backlog/tasks/task-8 - Refunds.md", fifth(8), "TASK-8"),
        ("backlog/tasks/task-8 - Refunds.md", fifth(8, description="Quite rewritten.\n" * 90), "TASK-8"),
        ("backlog/drafts/draft-1 - Refunds.md", fifth(1, prefix="DRAFT"), "DRAFT-1"),
        (REFUNDS, fifth(8), "TASK-8"),
    ],
    ids=["renumbered", "and rewritten", "demoted", "only the id"],
)
def test_a_dependency_follows_the_task_that_was_meant(backlog_repo, path, text, new_id, has_archived_namesake):
    if has_archived_namesake:
        backlog_repo.add_task(5, "archive/tasks", status="Done")
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-5]")
    backlog_repo.git("rm", "-q", REFUNDS)
    backlog_repo.commit({path: text})
    gate = backlog_repo.gate()
    assert (gate.is_unchanged, gate.suggested) == (True, task_text(dependencies=f"[{new_id}]"))


def test_a_dependency_follows_a_task_that_was_filed_again_in_another_commit(backlog_repo):
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-5]")
    backlog_repo.delete(REFUNDS)
    backlog_repo.commit({"backlog/tasks/task-8 - Refunds.md": fifth(8)})
    assert backlog_repo.gate().suggested == task_text(dependencies="[TASK-8]")


def test_an_archived_task_does_not_stand_in_for_one_that_was_put_in_another_folder(backlog_repo):
    backlog_repo.add_task(5, "archive/tasks", status="Done")
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-5]")
    backlog_repo.move(REFUNDS, REFUNDS.replace("tasks/", "later/"))
    assert backlog_repo.gate().suggested == task_text(dependencies="[task-5]")


@pytest.mark.parametrize("written", ["task-2 task-3", "[task-2 and task-3]", "['task-2, task-3']"])
def test_no_suggestion_loses_one_of_two_ids_in_an_entry(backlog_repo, written):
    backlog_repo.commit({task_path(number): task_text(number) for number in (2, 3)})
    backlog_repo.add_task(dependencies=written)
    assert backlog_repo.gate().suggested.replace("'", "") == task_text(dependencies="[task-2, task-3]").replace("'", "")


def test_a_dependency_is_followed_though_another_task_has_taken_its_id(backlog_repo):
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-5]")
    backlog_repo.git("rm", "-q", REFUNDS)
    backlog_repo.commit({"backlog/tasks/task-8 - Refunds.md": fifth(8)})
    backlog_repo.add_task(5, status="Done")
    assert backlog_repo.gate().suggested == task_text(dependencies="[TASK-8]")


def test_an_archived_task_does_not_stand_in_for_a_deleted_one_with_its_id(backlog_repo):
    backlog_repo.add_task(5, "archive/tasks", status="Done")
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-5]")
    backlog_repo.delete(REFUNDS)
    assert backlog_repo.gate().verdict == "judgement"


@pytest.mark.parametrize("last", ["Dropped", "Verworfen", "Binned"])
def test_an_archived_dependency_that_may_have_been_given_up_is_left_to_a_person(backlog_repo, last):
    backlog_repo.commit({"backlog/config.yml": CONFIG.replace('"Done"]', f'"Done", "{last}"]')})
    backlog_repo.add_task(7, "archive/tasks", status=last)
    backlog_repo.add_task(dependencies="[task-7]")
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.suggested) == ("judgement", task_text())


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("task-5", {REFUNDS: fifth(), task_path(5, "completed"): task_text(5, status="Done")}),
        ("draft-1", {"backlog/drafts/draft-1 - Refunds.md": fifth(1, prefix="DRAFT")}),
    ],
)
def test_no_suggestion_drops_a_dependency_whose_work_is_still_to_do(backlog_repo, name, files):
    backlog_repo.commit(files)
    backlog_repo.add_task(dependencies=f"[{name}]")
    gate = backlog_repo.gate()
    assert (gate.blocking, gate.suggested) == ({"broken-link"}, task_text(dependencies=f"[{name}]"))


def test_a_dependency_follows_a_task_that_the_tool_demoted_and_promoted(backlog_repo):
    backlog_repo.commit({REFUNDS: fifth(), task_path(6): task_text(6, status="Done")})
    backlog_repo.add_task(dependencies="[task-5]")
    (backlog_repo.root / "backlog/drafts").mkdir()
    for command in (("task", "demote", "5"), ("draft", "promote", "draft-1")):
        backlog_repo.backlog(*command)
        backlog_repo.commit({task_path(): task_text(dependencies="[task-5]")})
    backlog_repo.commit({task_path(): backlog_repo.gate().suggested})
    assert backlog_repo.viewed()["dependencies"] == list(backlog_repo.listed("--ready")) == ["TASK-7"]


def test_a_hook_that_reads_only_part_of_the_history_drops_no_live_dependency(backlog_repo):
    backlog_repo.add_task(5, "archive/tasks", status="Done")
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.git("rm", "-q", REFUNDS)
    backlog_repo.commit({"backlog/tasks/task-8 - Refunds.md": fifth(8)})
    backlog_repo.write({task_path(): task_text(dependencies="[task-5]")})
    backlog_repo.git("add", ".")
    assert "is now TASK-8" in taskmend("check", "--staged", "--repo", backlog_repo.root).stdout


def test_an_earlier_draft_with_the_same_id_is_not_followed(backlog_repo):
    earlier = "backlog/drafts/draft-1 - Refunds.md"
    backlog_repo.commit({earlier: fifth(1, prefix="DRAFT")})
    backlog_repo.move(earlier, REFUNDS, files={REFUNDS: fifth()})
    backlog_repo.commit({task_path(1, "drafts", "draft"): task_text(prefix="DRAFT")})
    backlog_repo.add_task(dependencies="[draft-1]")
    assert not backlog_repo.gate().only("broken-link").fixes


@pytest.mark.parametrize("other", ["on a branch", "in a cycle"])
def test_dropping_a_dependency_that_may_be_live_is_offered_but_never_first(backlog_repo, api_for, other):
    backlog_repo.add_task(dependencies="[task-2]")
    if other == "on a branch":
        backlog_repo.git("switch", "-qc", "work")
    backlog_repo.add_task(2, dependencies="[task-1]")
    backlog_repo.git("switch", "-q", "main")
    assert backlog_repo.gate().suggested == task_text(dependencies="[task-2]")
    api = api_for(backlog_repo.root)
    (question,) = (each for each in api.get("questions")["items"] if each["tasks"] == ["TASK-1"])
    assert [choice["answer"] for choice in question["choices"]] == ["leave", "drop-dependency"]
    assert question["frees"] == 0
    assert "Nothing changes" in api.page(f"questions/{question['id']}", answer="leave")
    assert api.post(f"questions/{question['id']}/preview", {"answer": "leave"})["proposals"] == []
    api.approve(api.post(f"questions/{question['id']}/preview", {"answer": "drop-dependency"})["proposals"][0])
    assert api.ids("next") == ["TASK-1"]


def test_dropping_a_dependency_on_itself_or_on_a_deleted_task_is_suggested(backlog_repo):
    backlog_repo.commit({REFUNDS: fifth()})
    backlog_repo.add_task(dependencies="[task-1, task-5]")
    backlog_repo.delete(REFUNDS)
    assert backlog_repo.gate().suggested == task_text()
