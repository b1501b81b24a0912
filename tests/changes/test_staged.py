"""`check --staged`, in the states that an index can be in."""

import pytest

from tests.support.changes import checked, findings, stage_move
from tests.support.machine import TASKMEND, taskmend
from tests.support.repos import PATH, Repo, ago, fixable, path_of, source, task_text

MOVED = (1, [("T-TEST", "renamed-path", "safe")])
CLEAN = (0, [])


def test_a_move_is_stopped_and_one_command_mends_it(shop):
    repo = shop.repo
    shop.add("src/cart.py")
    shop.add("src/tax.py", number=2)
    repo.delete("src/tax.py")
    stage_move(repo, "src/cart.py", "src/basket.py")
    objects = repo.git("count-objects")
    done = taskmend("check", "--staged", cwd=repo.root)
    assert done.returncode == 1
    assert "`src/cart.py` has moved to `src/basket.py`" in done.stdout
    assert (shop.id() in done.stdout, shop.id(2) in done.stdout) == (True, False)
    command = done.stdout.splitlines()[-1].split()
    assert command == ["taskmend", "fix", "--write", "--staged"]
    assert taskmend(*command[1:], cwd=repo.root).returncode == 0
    assert (shop.on_disk(), repo.git("count-objects")) == (shop.text("src/basket.py"), objects)
    assert checked(repo, "--staged")[0] == 1, "the fix is not staged yet"
    repo.git("add", "-u")
    assert checked(repo, "--staged") == CLEAN


def _rewritten(repo):
    stage_move(repo, "src/cart.py", "src/basket.py")
    repo.write({"src/basket.py": source("src/cart.py", 7) + source("src/news.py", 5)})


def _copied_twice(repo):
    stage_move(repo, "src/cart.py", "a/cart.py")
    repo.write({"b/cart.py": source("src/cart.py")})


def _split(repo):
    stage_move(repo, "src/cart.py", "src/cart/core.py")


def _left_once_before(repo):
    repo.move("src/cart.py", "lib/old.py")
    repo.commit({"src/cart.py": source("another")})
    stage_move(repo, "src/cart.py", "src/basket.py")


def _alike_by_boilerplate(repo):
    shared = source("shared", 30)
    repo.commit({"src/cart.py": shared + source("cart", 3), "src/tax.py": shared + source("tax", 3)})
    repo.git("rm", "-q", "src/cart.py")
    repo.write({"src/mail.py": shared + source("mail", 3)})


@pytest.mark.parametrize("change", [_rewritten, _copied_twice, _split, _left_once_before, _alike_by_boilerplate])
def test_a_move_has_the_same_doubts_unstaged_staged_and_committed(shop, change):
    repo = shop.repo
    shop.add("src/cart.py")
    change(repo)
    repo.git("reset", "-q")
    unstaged = findings(repo, "--base", "HEAD")
    repo.git("add", "-A")
    staged = findings(repo, "--staged")
    repo.commit()
    assert unstaged == staged == findings(repo, "--base", "HEAD^")
    assert [(each["class"], each["fix"]) for each in staged] == [("renamed-path", "suggested")]


def test_only_the_index_counts(repo):
    repo.add_task()
    (repo.root / "src/cart.py").rename(repo.root / "src/basket.py")
    repo.write({PATH: fixable(), path_of("T-NEW1"): ""})
    repo.git("add", "--intent-to-add", path_of("T-NEW1"))
    assert checked(repo, "--staged") == CLEAN
    repo.git("add", PATH)
    repo.write({PATH: task_text()})
    assert checked(repo, "--staged") == (1, [("T-TEST", "kind-mismatch", "safe")])


def test_commit_all_and_commit_path_are_judged_by_what_they_commit(repo):
    repo.add_task()
    repo.hook("pre-commit", f"exec {TASKMEND} check --staged")
    (repo.root / "src/cart.py").rename(repo.root / "src/basket.py")
    repo.git("add", "src/basket.py")
    refused = repo.attempt("commit", "-am", "Move")
    assert (refused.returncode, refused.stderr.split()[-5:]) == (1, b"taskmend fix --write --base HEAD".split())
    repo.git("add", "-A")
    repo.write({"src/tax.py": "rate = 2\n"})
    repo.git("commit", "-m", "Leave the move staged", "src/tax.py")
    taskmend("fix", "--write", "--base", "HEAD", cwd=repo.root)
    repo.git("commit", "-am", "Move")
    assert b"src/basket.py" in repo.committed()


def test_a_hooks_index_is_not_used_for_another_repository(repo, tmp_path):
    repo.add_task()
    stage_move(repo, "src/cart.py", "src/basket.py")
    other = Repo(tmp_path / "other")
    other.add_sources("a.py")
    assert checked(repo, "--staged", cwd=other.root, env={"GIT_INDEX_FILE": str(other.root / ".git/index")}) == MOVED


def test_a_linked_worktree_has_its_own_index(repo, tmp_path):
    repo.add_task()
    repo.git("worktree", "add", "-q", "-b", "work", tmp_path / "work")
    work = Repo(tmp_path / "work", init=False)
    repo.hook("pre-commit", f"exec {TASKMEND} check --staged")
    stage_move(work, "src/cart.py", "src/basket.py")
    assert (checked(repo, "--staged"), work.attempt("commit", "-m", "Move").returncode) == (CLEAN, 1)
    taskmend("fix", "--write", "--staged", cwd=work.root / "src")
    work.git("commit", "-am", "Move")
    assert repo.status == ""


def test_before_the_first_commit_every_finding_is_new(tmp_path):
    repo = Repo(tmp_path / "new")
    assert checked(repo, "--staged") == CLEAN
    repo.write({PATH: fixable(), "src/cart.py": source("cart")})
    repo.git("add", "-A")
    assert checked(repo, "--staged") == (1, [("T-TEST", "kind-mismatch", "safe")])
    taskmend("fix", "--write", "--staged", cwd=repo.root)
    assert (repo.root / PATH).read_text() == task_text()


def test_a_merge_answers_only_for_what_neither_side_had(repo):
    repo.git("switch", "-qc", "feature")
    repo.add_task()
    repo.git("switch", "-q", "main")
    repo.add_task("T-OLD1", today="| `src/tax.py` | x |", files="| `src/tax.py` | maybe | x |")
    repo.move("src/cart.py", "src/basket.py")
    repo.git("switch", "-q", "feature")
    repo.git("merge", "--no-commit", "main")
    assert checked(repo, "--staged") == checked(repo, "--base", "main") == MOVED


def test_a_conflict_gets_one_line(repo):
    repo.git("switch", "-qc", "feature")
    repo.commit({"src/cart.py": "ours\n"})
    repo.git("switch", "-q", "main")
    repo.commit({"src/cart.py": "theirs\n"})
    repo.attempt("merge", "feature")
    done = taskmend("check", "--staged", cwd=repo.root)
    assert (done.returncode, done.stderr.count("\n"), "src/cart.py has a merge conflict" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("option", ["--depth=1", "--filter=blob:none"])
def test_a_clone_that_lacks_history_still_sees_the_move(repo, tmp_path, option):
    repo.add_task()
    repo.git("config", "uploadpack.allowFilter", "true")
    clone = repo.clone(tmp_path / "clone", option)
    stage_move(clone, "src/cart.py", "src/basket.py")
    assert checked(clone, "--staged") == MOVED


def test_a_task_under_way_is_listed_and_stops_nobody(shop):
    shop.add("src/cart.py", is_started=not shop.is_sdlc)
    shop.repo.lease(shop.id(), expires=ago(hours=-1))
    stage_move(shop.repo, "src/cart.py", "src/basket.py")
    assert checked(shop.repo, "--staged") == (0, [(shop.id(), "renamed-path", None)])
    taskmend("fix", "--write", "--staged", cwd=shop.repo.root)
    assert "basket" not in shop.on_disk()


def test_settings_that_change_what_git_prints_change_nothing(repo):
    repo.add_task(goal="See `/etc/passwd`, `../x/y.py` and `a//b.py`.", today="| `src/caffè.py` | x |")
    repo.add_sources("src/caffè.py")
    for setting in ("log.follow", "color.ui", "diff.relative", "log.showSignature", "log.decorate"):
        repo.git("config", setting, "always" if setting == "color.ui" else "true")
    repo.git("config", "log.showRoot", "false")
    stage_move(repo, "src/caffè.py", "src/coffee.py")
    assert checked(repo, "--staged") == MOVED


def test_making_a_broken_task_ready_fails(shop):
    shop.add("src/cart.py", is_started=True)
    shop.repo.move("src/cart.py", "lib/cart.py")
    shop.repo.write({shop.path(): shop.text("src/cart.py")})
    shop.repo.git("add", "-A")
    assert checked(shop.repo, "--staged") == (1, [(shop.id(), "renamed-path", "safe")])
    assert checked(shop.repo, "--base", "HEAD")[0] == 1
