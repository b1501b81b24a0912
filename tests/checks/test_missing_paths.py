"""The order in which a missing path is explained, and the guards on changing a Kind."""

import pytest

from tests.support.repos import PATH, path_of, task_text

NEEDS = "depends_on: ['[[T-MAKE]]']\n"


def row(path, kind="modify"):
    return f"| `{path}` | {kind} | Round once. |"


def test_a_modify_row_on_a_plainly_new_file_becomes_new(repo):
    repo.add_task(files=row("src/rounding.py"))
    assert row("src/rounding.py", "new") in repo.gate().fixed


@pytest.mark.parametrize(
    "parts",
    [
        {"files": row("lib/rounding.py")},
        {"files": row("tax.py")},
        {"files": row("src/Tax.py")},
        {"files": row("src/taxx.py")},
        {"files": row("src/tax.ts")},
        {"files": row("src/rounding.py#half_up")},
        {"files": row("src/rounding.py:12")},
        {"files": row("src/*.rs")},
        {"files": row("src/index.(md\\|mdx)")},
        {"files": row("../other/rounding.py")},
        {"files": row("lint:docs")},
        {"files": row("src/rounding.py"), "today": "| `src/rounding.py` | Rounds. |"},
        {"files": row("src/rounding.py"), "extra": NEEDS},
        {"files": row("src/rounding.py", "delete")},
    ],
)
def test_any_doubt_makes_it_a_misname(repo, parts):
    repo.add_task("T-MAKE")
    repo.add_task(**parts)
    assert (repo.gate().blocking, repo.gate().is_unchanged) == ({"misname"}, True)


def test_a_shallow_clone_cannot_know_that_a_path_never_existed(repo, tmp_path):
    repo.add_task(files=row("src/tax.py"))
    repo.move("src/tax.py", "src/vat.py")
    gate = repo.clone(tmp_path / "shallow", "--depth=1").gate()
    assert gate.is_unchanged
    assert "shallow" in gate.only("misname").message


@pytest.mark.parametrize("declared", ["lib/deep/a.py", "lib/", "lib/**"])
def test_a_dependency_will_create_it(repo, declared):
    repo.add_task("T-ROOT", files=row(declared, "new"))
    repo.add_task("T-MAKE", extra="depends_on: ['[[T-ROOT-old-slug]]']\n")
    repo.add_task(extra=NEEDS, today="| `lib/deep/` | Will be there. |", files=row("lib/deep/a.py"))
    assert (repo.gate().verdict, repo.gate().classes) == ("ready", {"waiting"})


def test_a_closed_dependency_does_not_make_us_wait_for_its_own(repo):
    repo.add_task("T-ROOT", files=row("src/rounding.py", "new"))
    repo.add_task("T-MAKE", status="closed/done", extra="depends_on: ['[[T-ROOT]]']\n")
    repo.add_task(extra=NEEDS, files=row("src/rounding.py"))
    assert repo.gate().blocking == {"missing-dependency"}


def test_waiting_comes_before_a_move(repo):
    repo.add_task("T-MAKE", files=row("src/tax.py", "new"))
    repo.add_task(extra=NEEDS, files=row("src/tax.py"))
    repo.move("src/tax.py", "src/vat.py")
    assert (repo.gate().classes, repo.gate().is_unchanged) == ({"waiting"}, True)


def test_no_dependency_is_suggested_that_would_make_a_cycle(repo):
    repo.add_task("T-MAKE", extra="depends_on: ['[[T-TEST]]']\n", files=row("src/rounding.py", "new"))
    repo.add_task(files=row("src/rounding.py"))
    assert not repo.gate().only("missing-dependency").fixes


@pytest.mark.parametrize(("path", "is_ignored"), [("src/out/a.js", True), ("src/a.log", True), ("src/keep.log", False)])
def test_nested_ignore_rules(repo, path, is_ignored):
    repo.commit({".gitignore": "*.log\nbad\\\n", "src/.gitignore": "out/\n!keep.log\n"})
    repo.add_task(files=row(path))
    assert ("untracked-path" in repo.gate().classes) == is_ignored


def test_a_path_inside_a_submodule_is_not_ours_to_judge(repo):
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{repo.head},vendor/lib")
    (repo.root / "vendor/lib").mkdir(parents=True)
    repo.add_task(files=row("vendor/lib/a.c"))
    assert repo.gate().verdict == "ready"


def test_new_on_a_file_that_came_later_may_be_done_work(repo):
    repo.add_task(files=row("src/rounding.py", "new"))
    repo.add_sources("src/rounding.py")
    assert (repo.gate().blocking, repo.gate().is_unchanged) == ({"kind-mismatch", "outdated-framing"}, True)


def test_a_renamed_task_was_written_by_its_first_commit(repo):
    legacy = "docs/planning/tasks/2026-01-02-round-totals.md"
    repo.commit({legacy: task_text(files=row("src/rounding.py", "new"))})
    repo.add_sources("src/rounding.py")
    repo.move(legacy, PATH)
    assert repo.gate().is_unchanged


@pytest.mark.parametrize(
    "files", [row("src/", "new"), row("src/*.py", "new"), f"{row('src/tax.py', 'delete')}\n{row('src/tax.py', 'new')}"]
)
def test_new_is_fine_on_a_directory_a_glob_or_a_file_that_is_deleted_first(repo, files):
    repo.add_task(files=files)
    assert repo.gate().verdict == "ready"


@pytest.mark.parametrize(
    ("path", "kind", "safe"),
    [
        ("src/tax.py", "Modify", "modify"),
        ("src/tax.py", "`edit`", "modify"),
        ("src/tax.py", "remove", "delete"),
        ("src/tax.py", "add/modify", "modify"),
        ("src/rounding.py", "create", "new"),
        ("src/tax.py", "create", None),
        ("src/", "add", None),
        ("src/rounding.py", "maybe", None),
        ("src/rounding.py", "remove", None),
        ("src/tax.py", "modify/delete", None),
        ("src/tax.py", "move", None),
        ("src/tax.py", "none", None),
    ],
)
def test_other_kinds(repo, path, kind, safe):
    repo.add_task(files=row(path, kind))
    assert repo.gate().verdict == ("mechanical" if safe else "judgement")
    assert row(path, safe or kind) in repo.gate().fixed


def test_the_condition_of_a_hedge_is_kept(repo):
    repo.add_task(files=row("src/tax.py", "modify (if needed)"))
    assert "| `src/tax.py` | modify | Round once. (if needed) |" in repo.gate().fixed


def test_a_path_that_the_task_cited_before_is_the_first_suggestion(repo):
    repo.add_sources("a/sync.py", "z/sync.py", "legacy/sync.py")
    repo.add_task(files=row("z/sync.py"))
    repo.add_task(files=row("legacy/sync.py"))
    repo.delete("legacy")
    assert row("z/sync.py") in repo.gate().suggested


def test_a_cycle_breaks_both_tasks(repo):
    repo.add_task("T-MAKE", extra="depends_on: ['[[T-TEST]]']\n")
    repo.add_task(extra=NEEDS)
    assert repo.gate().blocking == repo.gate(path_of("T-MAKE")).blocking == {"broken-link"}
