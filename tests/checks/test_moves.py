"""When a move is safe to follow, and when a person must confirm it."""

import pytest

from tests.support.repos import PATH, source, task_text


def cite(repo, path, kind="modify", **parts):
    repo.add_task(files=f"| `{path}` | {kind} | Round once. |", **parts)


def assert_safe(repo, target):
    gate = repo.gate()
    assert (gate.verdict, gate.blocking) == ("mechanical", {"renamed-path"})
    assert f"| `{target}` |" in gate.fixed


def assert_only_suggested(repo, why, target=None):
    gate = repo.gate()
    assert gate.verdict == "judgement"
    assert gate.is_unchanged
    assert why in gate.only("renamed-path").message
    assert target is None or f"`{target}`" in gate.suggested


def test_a_chain_of_moves_is_followed(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "a/tax.py")
    repo.move("a/tax.py", "b/vat.py")
    assert_safe(repo, "b/vat.py")


def test_the_file_is_followed_and_not_a_later_one_of_the_same_name(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "a/tax.py")
    repo.move("a/tax.py", "b/tax.py")
    repo.add_sources("a/tax.py")
    assert_safe(repo, "b/tax.py")


def test_moved_then_deleted_is_deleted_even_if_the_name_exists_again(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "a/tax.py")
    repo.delete("a/tax.py")
    repo.add_sources("a/tax.py")
    assert (repo.gate().blocking, repo.gate().is_unchanged) == ({"deleted-path"}, True)


def test_a_move_there_and_back_and_away(repo):
    cite(repo, "src/tax.py")
    for old, new in (("src/tax.py", "a/tax.py"), ("a/tax.py", "src/tax.py"), ("src/tax.py", "b/tax.py")):
        repo.move(old, new)
    assert_safe(repo, "b/tax.py")


def test_of_two_files_that_had_the_name_the_task_means_the_one_of_its_time(repo):
    repo.move("src/tax.py", "old/tax.py")
    repo.commit({"src/tax.py": source("second")})
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "new/tax.py")
    assert_safe(repo, "new/tax.py")


def test_two_files_that_had_the_name_since_the_task_was_written(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "old/tax.py")
    repo.commit({"src/tax.py": source("second")})
    repo.move("src/tax.py", "new/tax.py")
    assert_only_suggested(repo, "more than one way")


def test_a_move_on_a_merged_branch(repo):
    cite(repo, "src/tax.py")
    repo.git("switch", "-qc", "side")
    repo.move("src/tax.py", "a/tax.py")
    repo.git("switch", "-q", "main")
    repo.add_sources("other.py")
    repo.git("merge", "-q", "--no-edit", "side")
    assert_safe(repo, "a/tax.py")


def test_branches_that_moved_it_two_ways(repo):
    cite(repo, "src/tax.py")
    repo.git("switch", "-qc", "side")
    repo.move("src/tax.py", "a/tax.py")
    repo.git("switch", "-q", "main")
    repo.move("src/tax.py", "b/tax.py")
    repo.git("merge", "-q", "--no-edit", "-s", "ours", "side")
    assert_only_suggested(repo, "more than one way", "b/tax.py")


def test_a_file_that_was_half_rewritten(repo):
    repo.commit({"src/tax.py": source("tax", 20)})
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "a/tax.py", files={"a/tax.py": source("tax", 11) + source("new", 9)})
    assert_only_suggested(repo, "% of the file", "a/tax.py")


def test_an_empty_file(repo):
    repo.commit({"src/__init__.py": ""})
    cite(repo, "src/__init__.py")
    repo.move("src/__init__.py", "a/__init__.py")
    assert_only_suggested(repo, "empty")


def test_identical_files_that_cannot_be_told_apart(repo):
    repo.commit({"a/one.txt": source("same"), "a/two.txt": source("same")})
    cite(repo, "a/one.txt")
    repo.git("mv", "a/two.txt", "a/y.txt")
    repo.move("a/one.txt", "a/x.txt")
    assert_only_suggested(repo, "identical")


def test_identical_files_that_keep_their_names(repo):
    repo.commit({"a/one.txt": source("same"), "a/two.txt": source("same")})
    cite(repo, "a/one.txt")
    repo.move("a", "b")
    assert_safe(repo, "b/one.txt")


def test_a_file_that_became_a_directory(repo):
    cite(repo, "src/tax.py")
    repo.move("src/tax.py", "src/tax/rates.py", files={"src/tax/rules.py": source("rules")})
    assert_only_suggested(repo, "split")


@pytest.mark.parametrize(
    ("kind", "message", "why"), [("delete", "Move", "was to delete"), ("modify", "Do T-TEST", "names this task")]
)
def test_a_move_that_may_be_the_tasks_own_work(repo, kind, message, why):
    cite(repo, "src/tax.py", kind)
    repo.move("src/tax.py", "a/tax.py", message)
    assert_only_suggested(repo, why)


def test_a_directory_that_moved_twice(repo):
    repo.add_sources("lib/a.py", "lib/deep/b.py")
    cite(repo, "lib/")
    repo.move("lib", "x/lib")
    repo.move("x/lib", "y/code")
    assert_safe(repo, "y/code/")


def test_a_directory_whose_files_parted(repo):
    repo.add_sources("lib/a.py", "lib/b.py", "lib/c.py")
    cite(repo, "lib/")
    repo.git("mv", "lib/c.py", "src/c.py")
    repo.move("lib", "code")
    assert_only_suggested(repo, "only 2 of its 3 files", "code/")


def test_a_directory_of_which_one_file_was_saved_is_deleted(repo):
    repo.add_sources("lib/a.py", "lib/b.py", "lib/c.py")
    cite(repo, "lib/")
    repo.git("mv", "lib/c.py", "src/c.py")
    repo.delete("lib")
    assert repo.gate().blocking == {"deleted-path"}


def test_a_glob_moves_only_if_the_new_one_matches(repo):
    repo.add_sources("lib/a.py", "lib/b.js")
    repo.add_task(today="| `lib/**/*.py` | Code. |", files="| `lib/*.js` | modify | Round once. |")
    repo.delete("lib/b.js")
    repo.move("lib", "code")
    assert repo.gate().blocking == {"renamed-path", "deleted-path"}
    assert "`code/**/*.py`" in repo.gate().fixed
    assert "`lib/*.js`" in repo.gate().fixed


def test_a_glob_whose_directory_joined_another_would_match_more(repo):
    repo.add_sources("lib/a.py")
    cite(repo, "lib/*.py")
    repo.move("lib/a.py", "src/a.py")
    assert_only_suggested(repo, "other files", "src/*.py")


def test_a_new_row_stays_in_a_directory_that_moved_before_the_review(repo):
    repo.add_sources("lib/a.py")
    repo.move("lib", "code")
    cite(repo, "lib/b.py", "new", extra="last_reviewed: '2026-02-01'\n")
    assert repo.gate().verdict == "ready"


@pytest.mark.parametrize("name", ["任务 1.md", "-rf.py", "pages/[id]/edit.vue", "C#/a.cs"])
def test_odd_names(repo, name):
    repo.add_sources(f"old/{name}")
    cite(repo, f"old/{name}")
    assert repo.gate().verdict == "ready"
    repo.move("old", "new")
    assert_safe(repo, f"new/{name}")


def test_a_criterion_that_the_move_made_always_true_blocks_until_reviewed(repo):
    repo.add_sources("lib/a.py")
    criteria = "- [ ] AC-1: No file under `lib/` changes."
    repo.add_task(criteria=criteria)
    repo.move("lib", "code")
    assert_only_suggested(repo, "criterion", "code/")
    repo.add_task(criteria=criteria, extra="last_reviewed: '2026-02-01'\n")
    assert (repo.gate().verdict, repo.gate().classes) == ("ready", {"stale-mention"})


@pytest.mark.parametrize("version", [7, 8, 9])
def test_without_tables_a_moved_path_in_prose_is_safe(repo, version):
    repo.add_sources("notes.md")
    repo.add_task(version=version, approach="Change `src/tax.py#rate`, as `notes.md` says.")
    repo.move("src/tax.py", "a/tax.py")
    repo.move("notes.md", "a/notes.md")
    gate = repo.gate()
    assert (gate.verdict, gate.classes) == ("mechanical", {"renamed-path", "stale-mention"})
    assert "Change `a/tax.py#rate`, as `notes.md` says." in gate.fixed


def test_without_tables_a_path_that_had_moved_already_is_history(repo):
    repo.move("src/tax.py", "a/tax.py")
    repo.add_task(version=9, approach="It used to be in `src/tax.py`.")
    assert (repo.gate().verdict, repo.gate().is_unchanged) == ("ready", True)


def test_schema_2_bullets_are_followed(repo):
    text = task_text(version=2, files="X").replace(
        "| Location | Kind | Change |\n|---|---|---|\nX", "- `src/tax.py` — round"
    )
    repo.commit({PATH: text})
    assert repo.gate().verdict == "ready"
    repo.move("src/tax.py", "a/tax.py")
    assert repo.gate().fixed == text.replace("src/tax.py", "a/tax.py")


@pytest.mark.parametrize("version", [5, 9])
@pytest.mark.parametrize(
    "words", ["Move `src/tax.py` into a package.", "`src/tax.py` no longer exists.", "Get rid of `src/tax.py`."]
)
def test_prose_about_moving_or_removing_the_file_is_not_rewritten(repo, version, words):
    cite(repo, "src/tax.py", version=version, approach=words)
    repo.move("src/tax.py", "a/tax.py")
    assert_only_suggested(repo, "speaks of moving or removing")


def test_removing_something_from_the_file_is_no_such_case(repo):
    cite(repo, "src/tax.py", approach="Remove the old rate from `src/tax.py`.")
    repo.move("src/tax.py", "a/tax.py")
    assert_safe(repo, "a/tax.py")


def test_a_row_whose_work_is_the_conversion(repo):
    repo.add_task(files="| `src/tax.py` | modify | Convert to Cython. |")
    repo.move("src/tax.py", "src/tax.pyx")
    assert_only_suggested(repo, "own work")


def test_a_directory_that_joined_a_larger_one(repo):
    repo.add_sources("lib/a.py")
    cite(repo, "lib/")
    repo.move("lib/a.py", "src/a.py")
    assert_only_suggested(repo, "other files", "src/")


def test_a_symbol_that_did_not_go_along(repo):
    repo.commit({"src/tax.py": source("tax") + "def load(): ...\n"})
    cite(repo, "src/tax.py#load")
    repo.move("src/tax.py", "a/tax.py", files={"a/tax.py": source("tax")})
    assert_only_suggested(repo, "`load` is no longer in it")


TERMS = ["Copyright 2026 The Shop Authors. Licensed under these terms:", *source("terms", 14).splitlines()]
LICENCES = {
    "hashes": "#!/usr/bin/env python\n" + "".join(f"# {line}\n" for line in TERMS),
    "slashes, as Windows saves them": "\ufeff" + "".join(f"// {line}\r\n" for line in TERMS),
    "a block": "<?php\n/*\n" + "".join(f" * {line}\n" for line in TERMS) + " */\n",
}


@pytest.mark.parametrize("licence", LICENCES.values(), ids=LICENCES)
@pytest.mark.parametrize(("old", "new"), [("\nrate = 19\nround(x)\n", "\nsend(mail)\nretry = 3\n"), ("", "")])
def test_files_that_share_only_a_licence_header_are_no_sure_move(repo, licence, old, new):
    repo.commit({"lib/rates.py": licence + old})
    cite(repo, "lib/rates.py")
    repo.git("rm", "-q", "lib/rates.py")
    repo.commit({"mail/sender.py": licence + new})
    assert_only_suggested(repo, "licence header", "mail/sender.py")


@pytest.mark.parametrize("licence", LICENCES.values(), ids=LICENCES)
def test_a_real_move_under_a_licence_header_is_safe(repo, licence):
    repo.commit({"lib/rates.py": licence + source("rates", 5)})
    cite(repo, "lib/rates.py")
    repo.move("lib/rates.py", "tax/rates.py", files={"tax/rates.py": licence + source("rates", 6)})
    assert_safe(repo, "tax/rates.py")


def test_a_moved_submodule_is_not_read_as_a_file(repo):
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor/old")
    (repo.root / "vendor/old").mkdir(parents=True)
    cite(repo, "vendor/old")
    repo.move("vendor/old", "vendor/new")
    assert repo.gate().verdict == "judgement"
