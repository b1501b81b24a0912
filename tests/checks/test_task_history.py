"""When a task was written, whatever git did to its file and its commits since."""

from datetime import timedelta

import pytest

from tests.support import backlog_md
from tests.support.repos import source, task_text


def retitled(path):
    return path.replace(".md", "-again.md")


def test_a_task_keeps_its_past_when_its_file_is_renamed_and_rewritten(shop):
    written = shop.add("src/cart.py")
    shop.repo.move("src/cart.py", "lib/cart.py")
    path = retitled(shop.path())
    shop.repo.move(shop.path(), path, files={path: shop.text("src/cart.py") + "\n" + source("More words", 80)})
    assert "D\t" in shop.repo.git("show", "--name-status", "-M")
    gate = shop.repo.gate(path)
    assert gate.blocking == {"renamed-path"}
    assert gate.snapshot.versions(path)[0].commit.id == written


def test_the_id_decides_between_files_that_git_paired_wrongly(shop):
    first = shop.add("src/cart.py")
    path = retitled(shop.path())
    shop.repo.git("rm", "-q", shop.path())
    longer = shop.text("src/cart.py") + "\n" + source("More words", 80)
    shop.repo.commit({path: longer, shop.path(2): shop.text("src/cart.py", number=2)})
    assert shop.repo.gate(path).snapshot.versions(path)[0].commit.id == first


def test_a_new_task_that_takes_a_freed_id_has_no_past(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.git("rm", "-q", backlog_md.PATH)
    path = retitled(backlog_md.PATH)
    added = backlog_repo.commit({path: backlog_md.task_text(title="Print bills").replace("01-02", "03-04")})
    assert [change.commit.id for change in backlog_repo.gate(path).snapshot.versions(path)] == [added]


def test_renumbered_tasks_keep_their_own_pasts(backlog_repo):
    def task(number, title):
        text = backlog_md.task_text(number, title=title, description=source(title))
        return {f"backlog/tasks/task-{number} - {title}.md": text}

    bills = backlog_repo.commit(task(1, "Bills"))
    backlog_repo.commit(task(2, "Taxes"))
    backlog_repo.git("rm", "-q", "-r", "backlog/tasks")
    backlog_repo.commit(task(2, "Bills") | task(3, "Taxes"))
    (path,) = task(2, "Bills")
    assert backlog_repo.gate(path).snapshot.versions(path)[0].commit.id == bills


def prose_task(shop, words):
    """In sdlc, only a schema without tables rests on its prose."""
    if shop.is_sdlc:
        return {shop.path(): task_text(shop.id(), version=7, approach=f"1. {words}")}
    return {shop.path(): backlog_md.task_text(description=words)}


WAYS_OF_LANDING = {
    "cherry-pick": [("cherry-pick", "work")],
    "rebase": [("rebase", "main", "work")],
    "squash": [("merge", "--squash", "work"), ("commit", "--no-edit")],
    "squash with its own message": [("merge", "--squash", "work"), ("commit", "-m", "Plan the rounding")],
}


@pytest.mark.parametrize("way", WAYS_OF_LANDING)
def test_a_task_that_lands_after_its_file_went_is_stale(shop, way):
    repo = shop.repo
    repo.git("switch", "-qc", "work")
    files = prose_task(shop, "Round once in `src/cart.py`.")
    if "own message" not in way:  # Git's own dates are enough.
        files = {path: text.replace("2026-01-02", "2026-12-02") for path, text in files.items()}
    repo.commit(files)
    repo.git("switch", "-q", "main")
    repo.move("src/cart.py", "lib/cart.py")
    for command in WAYS_OF_LANDING[way]:
        repo.git(*command)
    gate = repo.gate(shop.path())
    assert (gate.verdict, gate.blocking) == ("judgement", {"renamed-path"})
    assert "`lib/cart.py`" in gate.suggested


def test_a_task_that_was_rebased_with_the_deletion_before_it_plans_that_file(backlog_repo):
    repo = backlog_repo
    repo.git("switch", "-qc", "work")
    repo.delete("src/cart.py")
    repo.commit(
        {backlog_md.PATH: backlog_md.task_text(description="Write `src/cart.py` anew.").replace("01-02", "01-03")}
    )
    repo.git("switch", "-q", "main")
    repo.commit()
    repo.git("rebase", "main", "work")
    assert repo.gate().verdict == "ready"


def test_a_planned_file_goes_with_its_folder(shop):
    shop.repo.commit(prose_task(shop, "Create `src/cache.py`, and call it from `src/cart.py`."))
    shop.repo.move("src", "lib")
    gate = shop.repo.gate(shop.path())
    note = gate.only("stale-mention")
    assert (note.blocking, note.subject, note.fixes[0].tag) == (False, "src/cache.py", "cite:lib/cache.py")
    assert "`src/` has moved" in note.message


def land_from_an_outdated_branch(repo, way, days_later=0, **parts):
    repo.git("branch", "work")
    repo.delete("src/cart.py")
    repo.git("switch", "-q", "work")
    repo.when += timedelta(days=days_later)
    repo.commit({backlog_md.PATH: backlog_md.task_text(**parts).replace("01-02", f"{repo.when:%m-%d}")})
    repo.git("switch", "-q", "main")
    for command in way:
        repo.git(*command)
    return repo.gate()


@pytest.mark.parametrize(
    ("way", "parts"),
    [
        (WAYS_OF_LANDING["rebase"], {"description": "Fix the rounding in `src/cart.py`."}),
        (WAYS_OF_LANDING["squash"], {"description": "Add a check to `src/cart.py`."}),
        ([("merge", "--squash", "work"), ("commit", "-m", "Plan (#7)")], {"extra": "references: [src/cart.py]\n"}),
    ],
)
def test_a_task_from_a_branch_that_still_had_the_file_is_stale(backlog_repo, way, parts):
    assert land_from_an_outdated_branch(backlog_repo, way, **parts).blocking == {"deleted-path"}


@pytest.mark.parametrize(
    "parts",
    [
        {"description": "Create `src/cart.py`."},
        {"description": "Add a basket class in `src/cart.py`."},
        {"description": "Nothing rounds totals since `src/cart.py` was removed."},
        {"extra": "modified_files: [src/cart.py]\n"},
        {"description": "Round once in `src/cart.py`.", "days_later": 60},
    ],
)
def test_a_rebased_task_that_may_know_of_the_deletion_is_not(backlog_repo, parts):
    assert land_from_an_outdated_branch(backlog_repo, WAYS_OF_LANDING["rebase"], **parts).verdict == "ready"
