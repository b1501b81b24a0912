import pytest

from tests.support import backlog_md
from tests.support.repos import path_of, task_text

IDS = ("T-AAAA", "T-BBBB", "T-CCCC")


def needing(path, task_id, **parts):
    return {path_of(task_id): task_text(task_id, today=f"| `{path}` | Adds tax. |", **parts)}


@pytest.fixture
def api(repo, api_for):
    """Three tasks rest on a file that was deleted. The first has a safe fix too, and the last another question."""
    repo.add_sources("src/rates.py", "src/old.py")
    repo.commit(
        needing("src/tax.py", "T-AAAA", files="| `src/cart.py` | maybe | Round once. |")
        | needing("src/tax.py", "T-BBBB")
        | needing("src/tax.py", "T-CCCC", files="| `src/never.py` | delete | Drop it. |")
    )
    repo.delete("src/tax.py")
    return api_for(repo.root)


def answer(api, text, tasks=None):
    return api.post(f"questions/{api.ids('questions')[0]}/preview", {"answer": text, "tasks": tasks})


def approve(api, preview):
    batch = api.post("batches", {"proposals": [proposal["id"] for proposal in preview["proposals"]]})
    approved = api.post(f"batches/{batch['id']}/approve")
    assert approved["failures"] == {}
    return approved


@pytest.mark.usefixtures("_both_engines")
def test_one_cause_is_one_question_and_what_frees_most_comes_first(repo, api):
    first, second = api.get("questions")["items"]
    assert (first["tasks"], first["frees"], first["commit"]) == (list(IDS), 2, repo.head)
    assert ([choice["answer"] for choice in first["choices"]], first["takes_a_path"]) == (["remove"], True)
    assert "Deleted `src/tax.py`" in first["evidence"][0]
    assert (second["tasks"], second["frees"], second["commit"]) == (["T-CCCC"], 0, None)


@pytest.mark.usefixtures("_both_engines")
def test_an_answer_is_one_approval_and_one_undo_with_a_commit_a_task(repo, api):
    start = repo.head
    batch = approve(api, answer(api, "cite:src/rates.py"))
    assert len(repo.subjects(f"{start}..")) == 3
    assert repo.committed(path_of("T-AAAA")).decode() == needing("src/rates.py", "T-AAAA")[path_of("T-AAAA")]
    assert api.ids("next") == ["T-AAAA", "T-BBBB"]
    assert "Undo 3 changes" in api.page("undo")
    undone = api.post(f"batches/{batch['id']}/undo")
    assert ([each["state"] for each in undone["proposals"]], repo.git("diff", start)) == (["undone"] * 3, "")
    assert [choice["given_for"] for choice in api.get("questions")["items"][0]["choices"]] == [None]


def test_undoing_an_answer_does_not_reject_the_safe_fixes_that_came_along(api):
    batch = approve(api, answer(api, "cite:src/rates.py"))
    api.post(f"batches/{batch['id']}/undo")
    approve(api, answer(api, "cite:src/rates.py"))
    assert api.ids("next") == ["T-AAAA", "T-BBBB"]


def test_an_answer_that_was_given_is_offered_first_and_never_becomes_safe(api):
    preview = answer(api, "cite:src/rates.py", ["T-AAAA"])
    assert preview["left_out"] == ["T-BBBB", "T-CCCC"]
    approve(api, preview)
    first = api.get("questions")["items"][0]["choices"][0]
    assert first == {"answer": "cite:src/rates.py", "title": "Cite `src/rates.py`", "given_for": "T-AAAA"}
    desk = api.page("triage/T-BBBB")
    assert desk.index("as answered for T-AAAA") < desk.index("Remove the row")
    assert api.get("tasks/T-BBBB")["verdict"] == "judgement"
    api.fix("T-BBBB", expect=404)


def test_a_path_outside_the_repository_is_refused(api):
    question = api.ids("questions")[0]
    assert "inside the repository" in api.page(f"questions/{question}", **{"value.path": "../etc"})
    api.post(f"questions/{question}/preview", {"answer": "cite:../etc"}, expect=422)
    api.post("questions/none/preview", {"answer": "remove"}, expect=404)


def test_a_folder_is_one_question_for_every_path_in_it(repo, api_for):
    repo.add_sources("lib/a.py", "lib/b.py", "lib/c.py")
    repo.commit(needing("lib/", "T-AAAA") | needing("lib/*.py", "T-BBBB"))
    for name, folder in (("a", "core"), ("b", "core"), ("c", "extra")):
        (repo.root / folder).mkdir(exist_ok=True)
        repo.git("mv", f"lib/{name}.py", folder)
    repo.commit()
    api = api_for(repo.root)
    (question,) = api.get("questions")["items"]
    assert [choice["title"] for choice in question["choices"]] == ["Cite `core/`"]
    approve(api, answer(api, "cite:extra"))
    assert (b"`extra/`" in repo.committed(path_of("T-AAAA")), b"`extra/*.py`" in repo.committed(path_of("T-BBBB"))) == (
        True,
        True,
    )


def test_a_review_that_would_settle_another_question_is_left_out_unless_asked_for(repo, api_for):
    repo.add_sources("src/a.py", "src/b.py", "src/c.py")
    repo.add_task("T-AAAA", criteria="- [ ] AC-1: `src/a.py` is tested.")
    repo.add_task("T-BBBB", criteria="- [ ] AC-1: `src/a.py` calls `src/b.py`.")
    repo.delete("src/a.py")
    repo.move("src/b.py", "lib/b.py")
    api = api_for(repo.root)
    assert answer(api, "still-right")["left_out"] == ["T-BBBB"]
    assert answer(api, "still-right", ["T-AAAA", "T-BBBB"])["left_out"] == []


def test_the_preview_names_the_questions_that_leave_the_queue_unanswered(repo, api_for):
    repo.add_sources("src/old.py", "src/rates.py")
    repo.add_task("T-AAAA", today="| `src/tax.py` | Adds tax. |\n| `src/old.py` | Is old. |")
    repo.delete("src/tax.py")
    repo.move("src/old.py", "lib/old.py")
    repo.commit({"src/old.py": "Another file takes the name.\n"})
    api = api_for(repo.root)
    assert [question["blocking"] for question in api.get("questions")["items"]] == [True, False]
    (proposal,) = answer(api, "cite:src/rates.py")["proposals"]
    assert proposal["outcome"].endswith("It leaves the queue, so you will not be asked about `src/old.py`.")


def test_an_answer_that_settles_a_question_in_part_says_so_and_leads_to_the_editor(repo, api_for):
    repo.commit(needing("src/tax.py", "T-AAAA", criteria="- [ ] AC-1: `src/tax.py` is tested."))
    repo.delete("src/tax.py")
    api = api_for(repo.root)
    assert (answer(api, "remove")["still_open"], answer(api, "cite:src/cart.py")["still_open"]) == (["T-AAAA"], [])
    page = api.page(f"questions/{api.ids('questions')[0]}", answer="remove")
    assert "settles only part of it" in page
    assert f'href="/p/{api.slug}/edit/T-AAAA-work"' in page
    assert f'href="/p/{api.slug}/questions"' in api.page("triage")  # No question is shared.


def test_an_answer_can_be_undone_as_one_after_another_approval(api):
    last = approve(api, answer(api, "cite:src/rates.py", ["T-AAAA", "T-BBBB"]))["proposals"][-1]["id"]
    approve(api, answer(api, "cite:src/rates.py"))
    assert f"undo?id={last}&amp;together=1" in api.page("activity")
    assert "Undo 2 changes" in api.page("undo", id=last, together=1)


def test_in_backlog_md_an_archived_dependency_is_asked_about_once(backlog_repo, api_for):
    backlog_repo.add_task(9, "archive/tasks")
    for number, spelling in ((1, "task-9"), (2, "TASK-009")):
        backlog_repo.add_task(number, dependencies=f"[{spelling}]")
    api = api_for(backlog_repo.root)
    (question,) = api.get("questions")["items"]
    approve(api, answer(api, question["choices"][0]["answer"]))
    assert backlog_repo.committed(backlog_md.task_path(2)).decode() == backlog_md.task_text(2)
    assert api.ids("next") == ["TASK-1", "TASK-2"]


def test_the_morning_after_a_real_move(real_repo, api_for):
    repo = real_repo("9c84ef0")
    # The task branches were made later, and have these tasks finished.
    repo.git("remote", "remove", "origin")
    questions = api_for(repo.root).get("questions")["items"]
    assert len(questions) <= 14
    assert [(question["class"], question["frees"]) for question in questions[:2]] == [
        ("deleted-path", 2),
        ("cell-format", 1),
    ]
    assert max(len(question["tasks"]) for question in questions) >= 6
