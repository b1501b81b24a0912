"""A task whose work is on the target branch is withheld, until a person closes it or says otherwise."""

import json

import pytest

from app.formats.backlog_md.config import BacklogConfig
from app.formats.backlog_md.workflow import BacklogMdWorkflow
from app.git.command import Git
from app.git.repository import Repository
from app.model.history import Commit
from app.snapshot.branch import Branch
from app.snapshot.repo_state import RepoState
from app.work.commit_messages import is_work_on
from app.work.work import Work
from tests.support import backlog_md
from tests.support.dispatching import causes, on_branch
from tests.support.machine import taskmend
from tests.support.repos import ago
from tests.support.runs import reasons

WORK = {"src/tax.py": "rounded\n"}
SAYS_SO = [
    "TASK-7 - Round once",
    "[task-007] Round once",
    "feat(cart): TASK-7 round once",
    "TASK-6, TASK-7: round once",
    "fix(task-7): round once",
    "Round once (TASK-7) (#12)",
    "Round once (PERF-3 TASK-6 TASK-7).",
    "Round once (TASK-7/8)",
    "Round once (backlog task-7)",
    "Round once - TASK-7",
    "Round once\n\nCloses TASK-5, TASK-6 and TASK-7.",
    "Round once\n\nFixes: task-7",
    "Round once\n\nCloses TASK-5, TASK-6,\nTASK-7 and TASK-8.",
    "Merge pull request #4 from ann/tasks/task-7-round",
    "Merge pull request #4 from ann/rounding\n\nTASK-7 - Round once",
    "Merge branch 'task-7' into 'main'",
    "Merge pull request 'Round once' (#4) from task-7-round into main",
]
ONLY_MENTIONS = [
    "Round once (TASK-7.1)",
    "TASK-71 - Round once",
    "Prepare the cart for TASK-7",
    "Round once (from TASK-7)",
    "fix: remove TASK-7 shim (TASK-9)",
    "TASK-7's notes",
    "Round once\n\nThis does not fix TASK-7.",
    "Round once\n\nWe still need to implement TASK-7.",
    "Round once\n\nFixes TASK-7 partially.",
    "Round once\n\nImplements TASK-7, phase 1.",
    "Round once\n\nCloses TASK-6. See TASK-7.",
    "Round once\n\nCloses TASK-6\nTASK-7 is next.",
    "Merge branch 'main' into task-7-round",
    "Merge pull request 'Prepare for TASK-7' (#4) from rounding into main",
    "Merge pull request #5 from ann/revert-4-task-7-round",
    'Revert "TASK-7 - Round once"',
]


@pytest.mark.parametrize("message", SAYS_SO + ONLY_MENTIONS)
def test_what_a_message_says(message):
    commit = Commit("a", ("b",), 0, "", message)
    assert is_work_on(commit, {"task-7"}, BacklogMdWorkflow(BacklogConfig("backlog"))) == (message in SAYS_SO)


def test_it_is_withheld_until_overruled_and_again_when_more_lands(tasks, api_for):
    (one,) = tasks.write(1)
    first = tasks.repo.commit(WORK, f"Round once ({one})")
    api = api_for(tasks.repo.root)
    (reason,) = api.get(f"tasks/{one}/startable")["reasons"]
    assert (first[:10] in reason, "`src/tax.py`" in reason) == (True, True)
    assert (causes(api, one), api.ids("next"), reasons(api)) == (["landed"], [], ["merged-not-closed"])

    api.post(f"tasks/{one}/dismissals", {"cause": "gate"}, 422)
    api.post(f"tasks/{one}/dismissals", {"cause": "elsewhere"}, 404)
    api.request("POST", f"tasks/{one}/dismissals", 204)
    assert (api.ids("next"), reasons(api)) == ([one], [])
    api.request("DELETE", f"tasks/{one}/dismissals", 204)
    assert api.ids("next") == []

    lifted = taskmend("lift", one, "--repo", tasks.repo.root)
    assert (lifted.returncode, lifted.stdout) == (
        0,
        f"What withheld {one} is overruled, until there is new evidence.\n",
    )
    assert api.ids("next") == [one]
    tasks.repo.move(tasks.path(1), tasks.path(1).replace(".md", "-again.md"))
    assert causes(api, one) == []
    tasks.repo.commit({"src/tax.py": "rounded twice\n"}, f"{one}: round again")
    assert (causes(api, one), api.ids("next")) == (["landed"], [])


def test_finished_subtasks_are_overruled_until_another_is_finished(backlog_repo, api_for):
    backlog_repo.add_task(1)
    backlog_repo.add_task("1.1", status="Done", extra="parent_task_id: TASK-1\n")
    api = api_for(backlog_repo.root)
    api.request("DELETE", "holds/TASK-1", 204)
    assert api.ids("next") == ["TASK-1"]
    backlog_repo.add_task("1.2", extra="parent_task_id: TASK-1\n")
    api.request("POST", "tasks/TASK-1/dismissals", 404)
    backlog_repo.add_task("1.2", status="Done", extra="parent_task_id: TASK-1\n")
    assert causes(api, "TASK-1") == ["parent"]


def revert(tasks):
    tasks.repo.git("revert", "--no-edit", "HEAD")


def revert_in_own_words(subject, digits):
    def happen(tasks):
        message = f"{subject.format(tasks.id(1))}\n\nThis reverts commit {tasks.repo.head[:digits]}."
        tasks.repo.git("revert", "--no-commit", "HEAD")
        tasks.repo.commit(message=message)

    return happen


def through(*stages):
    return lambda tasks: [tasks.write(1, stage=stage) for stage in stages]


AFTERWARDS = {
    "reverted": (revert, False),
    "reverted and reapplied": (lambda tasks: [revert(tasks), revert(tasks)], True),
    "reverted under the task's id": (revert_in_own_words("{}: back it out", 40), False),
    "reverted by a short id": (revert_in_own_words("Back it out", 7), False),
    "reopened": (through("closed", "ready"), False),
    "returned": (through("in-progress", "ready"), False),
    "started": (through("in-progress"), True),
    "more to come": (lambda tasks: tasks.repo.commit({"a.py": "x"}, f"WIP: round ({tasks.id(1)})"), False),
    "its branch goes on": (lambda tasks: on_branch(tasks.repo, f"task/{tasks.id(1)}", {"a.py": "x"}), False),
}


@pytest.mark.parametrize("event", AFTERWARDS)
def test_what_voids_it(tasks, event):
    tasks.write(1)
    tasks.repo.commit(WORK, f"Round once ({tasks.id(1)})")
    happen, still_holds = AFTERWARDS[event]
    happen(tasks)
    assert bool(landed_in(tasks.repo.root)) == still_holds


def landed_in(folder):
    work = Work.of(RepoState.of(Branch(Repository(folder))))
    return [card.id for card in work.snapshot.catalog.cards.values() if work.landed(card)]


def test_filing_planning_and_an_earlier_holder_of_the_id_are_no_work(tasks):
    repo, one = tasks.repo, tasks.id(1)
    repo.commit({"a.py": "x"}, f"{one}: the task that had this id")
    repo.commit({tasks.path(1): tasks.text(1), "b.py": "x"}, f"{one}: file it")
    repo.commit({tasks.path(1): tasks.text(1, words="Soon.")}, f"{one}: reword")
    repo.commit({"docs/rounding.md": "Soon.\n"}, f"docs({one}): write the plan")
    assert landed_in(repo.root) == []
    repo.commit({tasks.path(1): tasks.text(1, "in-progress"), **WORK}, f"{one}: round once")
    assert landed_in(repo.root) == [one]


def test_a_part_is_not_the_whole_unless_the_title_asks_for_that_part(backlog_repo):
    titles = {1: "Round", 2: "Round", 3: "Round", 4: "Round, phase 1"}
    backlog_repo.commit({backlog_md.task_path(n): backlog_md.task_text(n, title=titles[n]) for n in titles})
    for number, part in enumerate(("Phase A", "(1/3)", "(3/3)", "Phase 1"), 1):
        backlog_repo.commit({f"{number}.py": "x"}, f"TASK-{number} {part}: round")
    assert landed_in(backlog_repo.root) == ["TASK-3", "TASK-4"]


def test_a_merged_branch_that_gave_the_id_to_another_task(backlog_repo):
    theirs = "backlog/tasks/task-1 - Other.md"
    on_branch(backlog_repo, "other", {theirs: backlog_md.task_text(title="Other")}, "File a task")
    on_branch(backlog_repo, "other", WORK, "TASK-1 - Other")
    backlog_repo.git("switch", "-q", "other")
    backlog_repo.move(theirs, theirs.replace("task-1", "task-2"))
    backlog_repo.git("switch", "-q", "main")
    backlog_repo.add_task()
    backlog_repo.git("merge", "-q", "--no-edit", "other")
    assert landed_in(backlog_repo.root) == []


def test_a_branch_that_only_captures_a_backlog_item_is_no_work(repo):
    repo.add_task()
    on_branch(repo, "task/T-TEST", {"docs/planning/backlog/B-IDEA-later.md": "# Later\n"}, "Note an idea")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge pull request #9 from example/task/T-TEST", "task/T-TEST")
    assert landed_in(repo.root) == []


@pytest.mark.parametrize("how", ["--no-ff", "--squash", "--ff-only"])
def test_a_merged_branch_has_landed_and_is_not_elsewhere(tasks, api_for, how):
    (one,) = tasks.write(1)
    on_branch(tasks.repo, f"task/{one}", WORK)
    tasks.repo.git("merge", how, "--no-edit", f"task/{one}")
    if how == "--squash":
        tasks.repo.commit(message="Round once")
    assert causes(api_for(tasks.repo.root), one) == ["landed"]


def test_undoing_a_close_or_a_return_keeps_the_evidence(tasks, api_for):
    (one,) = tasks.write(1, stage="in-progress")
    tasks.repo.commit(WORK, f"Round once ({one})", when=ago(days=30))
    api = api_for(tasks.repo.root)
    for remedy in ("close", "return"):
        done = api.approve(api.post(f"stuck/{one}/recoveries", {"remedy": remedy}))
        assert (reasons(api), api.ids("next")) == ([], [one] * (remedy == "return"))
        api.post(f"proposals/{done['id']}/undo")
        assert reasons(api) == ["merged-not-closed"]


def test_two_projects_each_have_their_own_task_1(backlog_repo):
    files = {"backlog/config.yml": backlog_md.CONFIG, backlog_md.PATH: backlog_md.task_text()}
    backlog_repo.commit({f"{folder}{path}": files[path] for path in files for folder in ("", "web/", "api/")})
    folders = [backlog_repo.root / folder for folder in ("", "web", "api")]
    backlog_repo.commit({"web/cart.js": "x"}, "TASK-1 - Round once")
    assert list(map(landed_in, folders)) == [[], ["TASK-1"], []]
    backlog_repo.commit(WORK, "TASK-1 - Round once")
    assert list(map(landed_in, folders)) == [["TASK-1"], ["TASK-1"], []]


def test_a_bare_repository(tasks, tmp_path):
    one, two = tasks.write(1, 2)
    tasks.repo.commit(WORK, f"Round once ({one})")
    on_branch(tasks.repo, "misc", {tasks.path(2): tasks.text(2, "in-progress")})
    bare = tasks.repo.clone(tmp_path / "bare.git", "--bare").root
    items = json.loads(taskmend("next", "--explain", "--format", "json", "--repo", bare).stdout)["items"]
    assert {each["id"]: each["causes"] for each in items} == {one: ["landed"], two: ["elsewhere"]}


def test_more_tasks_start_no_more_git_processes(backlog_repo, monkeypatch):
    started, start, counts = [], Git.start, []
    for numbers in (range(1, 3), range(3, 9)):
        backlog_repo.commit({backlog_md.task_path(n): backlog_md.task_text(n) for n in numbers})
        for number in numbers:
            backlog_repo.commit({f"src/{number}.py": "x"}, f"TASK-{number} - Begin")
            backlog_repo.git("branch", f"task-{number}-merged")
            on_branch(backlog_repo, f"task-{number}", {f"src/{number}.py": "y"}) if number % 2 else None
        work = Work.of(RepoState.of(Branch(Repository(backlog_repo.root))))
        cards = work.snapshot.catalog.cards.values()
        with monkeypatch.context() as patch:
            patch.setattr(Git, "start", lambda *given, **named: started.append(given) or start(*given, **named))
            assert len([card for card in cards if work.landed(card)]) == len(work.elsewhere) == len(cards) // 2
        counts.append(len([given for given in started if "cat-file" not in given[1]]))
        started.clear()
    assert counts[0] == counts[1]
