"""Which findings are new. Each case is asked of the index, the working tree and a commit, which must agree."""

import json

import pytest

from tests.support import backlog_md
from tests.support.changes import checked, stage_move
from tests.support.machine import taskmend
from tests.support.repos import BACKLOG, PATH, TASKS, fixable, path_of, source, task_text

CLEAN = (0, [])


def brought_in(repo):
    repo.git("add", "-A")
    staged = checked(repo, "--staged")
    assert checked(repo, "--base", "HEAD") == staged
    repo.commit()
    assert checked(repo, "--base", "HEAD^", "--rev", "HEAD") == staged
    return staged


def test_an_old_finding_is_not_new_on_another_line_or_in_a_renamed_file(shop):
    repo = shop.repo
    shop.add("src/cart.py")
    repo.delete("src/cart.py")
    renamed = shop.path().replace(".md", "-again.md")
    stage_move(repo, shop.path(), renamed)
    repo.write({renamed: shop.text("src/cart.py").replace("\n## ", "\nMore words.\n\n## ", 1)})
    assert brought_in(repo) == CLEAN


def test_a_task_that_is_renamed_and_rewritten_is_known_by_its_id(repo):
    repo.commit({PATH: fixable()})
    (repo.root / PATH).unlink()
    repo.write({f"{TASKS}/T-TEST-other.md": fixable(goal=source("goal", 60))})
    assert brought_in(repo) == CLEAN


def test_a_second_fault_in_a_broken_task_is_new(shop):
    shop.add("src/cart.py", "src/tax.py")
    shop.repo.move("src/cart.py", "src/basket.py")
    stage_move(shop.repo, "src/tax.py", "src/vat.py")
    assert brought_in(shop.repo) == (1, [(shop.id(), "renamed-path", "safe")])


def test_of_two_alike_the_new_one_is_on_the_new_line(repo):
    repo.add_task(files="| `src/cart.py` | modify | |")
    repo.write({PATH: task_text(files="| `src/tax.py` | modify | |\n| `src/cart.py` | modify | |")})
    (task,) = json.loads(taskmend("check", "--base", "HEAD", "--format", "json", cwd=repo.root).stdout)["tasks"]
    assert [each["line"] for each in task["findings"]] == [30]


def test_an_old_finding_goes_with_the_file_that_it_is_about(repo):
    repo.commit({PATH: fixable()})
    stage_move(repo, "src/cart.py", "src/basket.py")
    repo.write({PATH: fixable().replace("cart", "basket")})
    assert brought_in(repo) == CLEAN


def test_moving_a_stale_paths_file_again_is_nothing_new_but_deleting_it_is(shop):
    shop.add("src/cart.py")
    shop.repo.move("src/cart.py", "src/basket.py")
    stage_move(shop.repo, "src/basket.py", "src/trolley.py")
    assert brought_in(shop.repo) == CLEAN
    shop.repo.git("rm", "-q", "src/trolley.py")
    code, ((_, rule, _),) = brought_in(shop.repo)
    assert (code, rule) == (1, "deleted-path")


def test_a_broken_draft_is_listed_and_fails_nothing(repo):
    repo.add_task(status="planning/draft")
    stage_move(repo, "src", "lib")
    assert brought_in(repo) == (0, [("T-TEST", "renamed-path", "safe")])


def test_archiving_a_task_breaks_those_that_depend_on_it(backlog_repo):
    backlog_repo.add_task(2)
    backlog_repo.add_task(1, dependencies="[TASK-2]")
    stage_move(backlog_repo, backlog_md.task_path(2), backlog_md.task_path(2, "archive/tasks"))
    assert brought_in(backlog_repo) == (1, [("TASK-1", "broken-link", "suggested")])


def test_making_a_file_unreadable_fails_and_making_it_readable_does_not(shop):
    repo, whole = shop.repo, shop.text("src/cart.py")
    shop.add("src/cart.py")
    repo.write({shop.path(): whole.replace("---\n", "---\n[\n", 1)})
    code, ((_, rule, _),) = brought_in(repo)
    assert (code, rule) == (1, "frontmatter")
    repo.delete("src/cart.py")
    repo.write({shop.path(): whole})
    assert brought_in(repo) == CLEAN


def test_an_unreadable_backlog_item_counts_once(repo):
    repo.add_task()
    repo.write({f"{BACKLOG}/B-AAAA-x.md": "---\n[\n---\n" + source("idea")})
    assert brought_in(repo) == (1, [])
    stage_move(repo, f"{BACKLOG}/B-AAAA-x.md", f"{BACKLOG}/B-AAAA-y.md")
    assert brought_in(repo) == CLEAN


def test_a_mistyped_status_fails(repo):
    repo.add_task()
    repo.write({PATH: task_text(status="open/redy")})
    assert brought_in(repo)[0] == 1


def test_mending_one_task_may_change_the_class_of_anothers_fault(repo):
    maker = task_text("T-MAKE", files="| `src/bills.py` | new | Make them. |")
    repo.commit({PATH: task_text(today="| `src/bills.py` | x |"), path_of("T-MAKE"): "---\n[\n" + maker[4:]})
    repo.write({path_of("T-MAKE"): maker})
    assert brought_in(repo) == CLEAN


@pytest.mark.parametrize("is_moved", [True, False])
def test_a_new_tasks_folder_brings_no_old_fault(repo, is_moved):
    repo.commit({PATH if is_moved else "todo/T-TEST-x.md": fixable()})
    if is_moved:
        stage_move(repo, TASKS, "todo")
    repo.write({"taskmend.toml": 'tasks_dir = "todo"\n'})
    assert brought_in(repo) == CLEAN
