"""A timeline holds what was so on the branch, and Insights adds up to the files."""

import re
from collections import Counter
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import update

from app.db.index_rows import ProjectRow, StatusIntervalRow
from app.formats.sdlc import schema
from tests.support.repos import PATH, Repo, path_of, task_text
from tests.support.servers import InProcess

READY, WORKING, BLOCKED, DONE = STATUSES = ("open/ready", "in-progress", "in-progress/blocked", "closed/done")
NEVER_KEPT = "closed/wontdo"
TASKS = ("T-TEST", "T-NEXT")


def timeline(api, task_id="T-TEST"):
    return [(step["status"], step["commit"]) for step in api.get(f"tasks/{task_id}")["timeline"]]


def stages_today(api):
    return +Counter(api.get("insights")["stages"][-1]["counts"])


def merge(repo, branch, *options, files=None):
    repo.attempt("merge", "--no-ff", "--no-commit", *options, branch)
    return repo.commit(files, "Merge")


@pytest.fixture
def forked(repo):
    """On the branch `side`, just after the task was written."""
    repo.written = repo.add_task()
    repo.git("switch", "-qc", "side")
    return repo


def test_a_status_that_the_merge_dropped_never_held(forked, api_for):
    forked.add_task(status=WORKING)
    forked.git("switch", "-q", "main")
    merge(forked, "side", "-s", "ours")
    assert timeline(api_for(forked.root)) == [(READY, forked.written)]


def test_an_edit_to_an_old_copy_does_not_bring_its_status_back(forked, api_for):
    forked.add_task(tail="- rounding of tax\n")
    forked.git("switch", "-q", "main")
    started = forked.add_task(status=WORKING)
    merge(forked, "side")
    assert timeline(api_for(forked.root)) == [(READY, forked.written), (WORKING, started)]


def test_the_steps_of_a_merged_branch_keep_their_own_commits(forked, api_for):
    started, closed = forked.add_task(status=WORKING), forked.add_task(status=DONE)
    forked.git("switch", "-q", "main")
    forked.add_task(tail="- rounding of tax\n")
    merge(forked, "side")
    assert timeline(api_for(forked.root)) == [(READY, forked.written), (WORKING, started), (DONE, closed)]


def test_a_status_that_was_set_while_merging_dates_from_the_merge(forked, api_for):
    forked.add_sources("src/other.py")
    forked.git("switch", "-q", "main")
    merged = merge(forked, "side", files={PATH: task_text(status=DONE)})
    forked.add_sources("src/later.py")
    assert timeline(api_for(forked.root)) == [(READY, forked.written), (DONE, merged)]


def test_timelines_that_another_version_indexed_are_made_again(repo, api_for):
    written = repo.add_task()
    with api_for(repo.root).service.database.writing() as session:
        session.execute(update(StatusIntervalRow).values(status=WORKING))
        session.execute(update(ProjectRow).values(checks_version="an earlier release's"))
    assert timeline(api_for(repo.root)) == [(READY, written)]


def test_the_real_history(real_repo, api_for):
    api = api_for(real_repo().root)
    stages = stages_today(api)
    assert (stages["ready"], stages["in-progress"], stages["closed"]) == (5, 4, 91)
    for task_id, statuses in {"T-FOCX": [WORKING], "T-VITE": [DONE], "T-3L9Q": [WORKING, DONE]}.items():
        assert [status for status, _ in timeline(api, task_id)] == [READY, *statuses]
    _, began, ended = (datetime.fromisoformat(step["at"]) for step in api.get("tasks/T-3L9Q")["timeline"])
    assert round((ended - began).total_seconds() / 3600, 1) == 7.4


_branches = st.sampled_from(("main", "left", "right"))
_edits = st.tuples(st.just("edit"), _branches, st.sampled_from(TASKS), st.sampled_from((*STATUSES, "odd", None)))
_merges = st.tuples(st.just("merge"), _branches, _branches, st.sampled_from(("-Xours", "-Xtheirs", "-sours", DONE)))
_drops = st.tuples(st.just("drop"), _branches, st.sampled_from(TASKS), st.just(NEVER_KEPT))


def status_of(repo, task_id, revision="HEAD"):
    return re.search(r"^status: (.*)$", repo.committed(path_of(task_id), revision).decode(), re.MULTILINE)[1]


def edited(repo, task_id, status):
    """With no status, an edit that git can merge with a change of status."""
    text = repo.committed(path_of(task_id), "HEAD").decode()
    return {path_of(task_id): re.sub(r"(?m)^status: .*", f"status: {status}", text) if status else text + "- more\n"}


def play(repo, action, branch, subject, how):
    repo.git("switch", "-q", branch)
    if action == "edit":
        repo.commit(edited(repo, subject, how))
    elif action == "drop":
        repo.git("switch", "-qC", "dropped")
        repo.commit(edited(repo, subject, how))
        repo.git("switch", "-q", branch)
        merge(repo, "dropped", "-sours")
    elif how == DONE:
        merge(repo, subject, "-Xours", files=edited(repo, TASKS[0], DONE))
    else:
        merge(repo, subject, how)


@settings(max_examples=20)
@given(st.lists(_edits | _merges | _drops, min_size=5, max_size=10))
def test_any_history_ends_on_the_files_and_insights_adds_up(tmp_path_factory, moves):
    repo = Repo(tmp_path_factory.mktemp("history"))
    repo.commit({path_of(task_id): task_text(task_id) for task_id in TASKS})
    for branch in ("left", "right"):
        repo.git("branch", branch)
    api = InProcess(repo.root)
    for move in (*moves, ("merge", "main", "left", "-Xtheirs")):
        play(repo, *move)
    api.sync()
    play(repo, "merge", "main", "right", "-Xours")
    api.sync()
    for task_id in TASKS:
        steps = timeline(api, task_id)
        assert steps[-1][0] == status_of(repo, task_id)
        assert all(status == status_of(repo, task_id, commit) != NEVER_KEPT for status, commit in steps)
    assert stages_today(api) == Counter(schema.stage_of(status_of(repo, task_id)) for task_id in TASKS)
    api.stop()
