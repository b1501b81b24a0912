"""Most missing paths are planned files or examples. Only history tells a stale one."""

import pytest

from app.formats.backlog_md.cited import LIST_FIELDS
from tests.support.backlog_md import PATH, task_text


@pytest.mark.parametrize(
    "words",
    [
        "Create src/refunds.py for it.",
        "Such as `path/to/file.py`.",
        "See https://example.com/src/tax.py",
        "```\nsrc/tax.py\n```",
        "In `vendor/src/tax.py`.",
        "Import `@src/tax.py`, which is in /src/tax.py.",
        "The tax.py module, and/or its tests.",
    ],
)
def test_what_was_never_this_file_is_no_finding(backlog_repo, words):
    backlog_repo.add_task(description=words)
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().classes == set()


def test_a_path_that_had_gone_before_the_task_named_it_is_a_planned_file(backlog_repo):
    backlog_repo.add_task()
    backlog_repo.move("src/tax.py", "lib/tax.py")
    backlog_repo.add_task(description="Bring back src/tax.py as a thin wrapper.")
    assert backlog_repo.gate().classes == set()


@pytest.mark.parametrize(
    "words",
    [
        "See {}.",
        "Run ./{}",
        "Run `./{}`",
        "See **{}**, first",
        "In `{}:12`",
        "[the code]({})",
        "[it](../../{})",
        "({}#rate)",
        "[it](/{})",
        "In `{}:total()`",
        "In `{}:3, 9`",
        "In `{} (the rates)`",
    ],
)
def test_a_moved_path_is_followed_however_it_is_written(backlog_repo, words):
    backlog_repo.add_task(description=words.format("src/tax.py"))
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().fixed == task_text(description=words.format("lib/tax.py"))


@pytest.mark.parametrize(
    "parts",
    [
        {"criteria": "- [ ] #1 src/tax.py is tested"},
        {"description": "Move src/tax.py to a better place."},
        {"description": "Fix @src/tax.py first."},
        {"description": "Files to remove:\n\n- `src/tax.py`"},
        {"description": "Start from src/tax.py.\n\nThe result is lib/tax.py."},
    ],
)
def test_a_move_that_may_change_the_sense_is_only_suggested(backlog_repo, parts):
    backlog_repo.add_task(**parts)
    backlog_repo.move("src/tax.py", "lib/tax.py")
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.is_unchanged, gate.blocking) == ("judgement", True, {"renamed-path"})


@pytest.mark.parametrize(
    ("words", "ignored", "verdict"),
    [
        ("Speed up src/tax.py.", "", "judgement"),
        ("Remove the flag from src/tax.py.", "", "judgement"),
        ("Remove src/tax.py.", "", "ready"),
        ("Speed up src/tax.py.", "tax.py", "ready"),
    ],
)
def test_a_deleted_path_blocks_unless_it_was_meant_to_go(backlog_repo, words, ignored, verdict):
    backlog_repo.add_task(description=words)
    backlog_repo.delete("src/tax.py")
    backlog_repo.commit({".gitignore": ignored})
    assert backlog_repo.gate().verdict == verdict


def test_a_deleted_reference_can_be_taken_off_its_list(backlog_repo):
    backlog_repo.add_task(extra="references:\n  - src/tax.py:3\n  - src/cart.py\n")
    backlog_repo.delete("src/tax.py")
    assert backlog_repo.gate().suggested == task_text(extra="references:\n  - src/cart.py\n")


def test_an_old_file_whose_notes_have_no_markers_keeps_them(backlog_repo):
    text = (
        task_text().split("## Description")[0]
        + "## Implementation Notes (Optional)\n\nsrc/tax.py\n\n## Files\n\nsrc/tax.py\n"
    )
    backlog_repo.commit({PATH: text})
    backlog_repo.move("src/tax.py", "lib/tax.py")
    gate = backlog_repo.gate()
    assert (gate.blocking, gate.suggested) == (set(), text)


@pytest.mark.parametrize(
    "words",
    [
        "Delete `src/cart.py`, `src/a.py` and `src/tax.py`.",
        "When that is done, delete\n`src/tax.py`.",
        "**Delete:** `src/tax.py`",
        "Remove [the tax module](../../src/tax.py).",
        "Remove all references to src/tax.py.",
        "`src/tax.py` and `src/cart.py` can be removed.",
        "| File | Change |\n|---|---|\n| `src/tax.py` | Delete |",
        "- Keep this\n- Delete:\n  - `src/cart.py`\n  - `src/tax.py`",
        "- `src/tax.py` - **delete**",
    ],
)
def test_a_request_to_delete_a_file_is_not_turned_against_its_new_name(backlog_repo, words):
    backlog_repo.add_task(description=words)
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().only("renamed-path").safe_fix is None
    backlog_repo.delete("lib/tax.py")
    assert backlog_repo.gate().verdict == "ready"


@pytest.mark.parametrize(
    "parts",
    [
        {"title": "Delete src/tax.py", "extra": "references: [src/tax.py]\n"},
        {"description": "The manual still mentions `src/tax.py`."},
        {"description": "Update all references to src/tax.py."},
        {"description": "The rates used to live in src/tax.py."},
        {"description": "See [src/tax.py](https://example.com/shop/blob/main/src/tax.py)."},
        {"description": "See [`src/tax.py`](packages/till/src/tax.py)."},
    ],
)
def test_a_path_that_may_be_meant_as_it_stands_is_left_to_a_person(backlog_repo, parts):
    backlog_repo.add_task(**parts)
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().only("renamed-path").safe_fix is None


@pytest.mark.parametrize(
    "words",
    [
        "[{0}](../../{0})",
        "| File | Change |\n|---|---|\n| `{0}` | Remove the flag |",
        "Remove src/cart.py. {0} has the rates.",
        "- Delete:\n  - src/cart.py\n- Speed up:\n  - {0}",
        "- {0}\n- Removed lines are logged",
    ],
)
def test_words_about_something_else_cast_no_doubt(backlog_repo, words):
    backlog_repo.add_task(description=words.format("src/tax.py"))
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().fixed == task_text(description=words.format("lib/tax.py"))


@pytest.mark.parametrize(("message", "verdict"), [("task-001: move it", "judgement"), ("task-12: move", "mechanical")])
def test_a_move_may_be_the_tasks_own_work_however_its_id_is_spelled(backlog_repo, message, verdict):
    backlog_repo.add_task(description="See src/tax.py.")
    backlog_repo.move("src/tax.py", "lib/tax.py", message)
    assert backlog_repo.gate().verdict == verdict


@pytest.mark.parametrize("target", ["@types/tax.py", "lib/it's, [a] #1|b.py"])
def test_a_list_entry_is_quoted_as_its_new_path_needs(backlog_repo, target):
    fields = "references: [src/tax.py:3]\ndocumentation:\n  - src/tax.py\n  - >-\n    src/tax.py\n"
    backlog_repo.add_task(extra=fields + "modified_files: ['src/tax.py', \"./src/tax.py\"]\n")
    backlog_repo.move("src/tax.py", target)
    backlog_repo.commit({PATH: backlog_repo.gate().suggested})
    entries = [backlog_repo.gate().task.frontmatter.items(key) for key in LIST_FIELDS]
    assert entries == [[f"{target}:3"], [target, target], [target, f"./{target}"]]


def test_a_path_with_spaces_is_followed_in_code_and_in_links(backlog_repo):
    words = "Read `{0}/Tax rules.md`, or [this](../../{0}/Tax%20rules.md)."
    backlog_repo.add_sources("docs/Tax rules.md")
    backlog_repo.add_task(description=words.format("docs"))
    backlog_repo.move("docs/Tax rules.md", "manual/Tax rules.md")
    assert backlog_repo.gate().fixed == task_text(description=words.format("manual"))


@pytest.mark.parametrize(
    "text",
    [
        task_text(notes="Begun.") + "\nLater, I changed src/tax.py.\n",
        task_text(description="```md\n```sh\nmake\n```\n```", notes="```\nmake\n```\n```\nI changed src/tax.py."),
        task_text(description="```\nleft open", notes="```\nI changed src/tax.py."),
    ],
    ids=["below the marker", "nested fences", "open fence"],
)
def test_untidy_notes_are_still_never_edited(backlog_repo, text):
    backlog_repo.commit({PATH: text})
    backlog_repo.move("src/tax.py", "lib/tax.py")
    gate = backlog_repo.gate()
    assert (gate.blocking, gate.suggested) == (set(), text)


@pytest.mark.parametrize(
    ("key", "path", "words", "verdict"),
    [
        ("documentation", "notes/rates.csv", "Round once.", "ready"),
        ("references", "notes/rates.md", "Round once.", "ready"),
        ("references", "docs/img/rates.png", "Round once.", "ready"),
        ("references", "notes/rates.py", "Round once.", "judgement"),
        ("modified_files", "notes/rates.md", "Round once.", "judgement"),
        ("documentation", "notes/rates.md", "Do as notes/rates.md says.", "judgement"),
        ("documentation", "notes/rates.md", "Proofread rates.md.", "judgement"),
    ],
)
def test_a_deleted_document_that_is_only_listed_is_a_note(backlog_repo, key, path, words, verdict):
    backlog_repo.add_sources(path)
    backlog_repo.add_task(extra=f"{key}: [{path}]\n", description=words)
    backlog_repo.delete(path)
    gate = backlog_repo.gate()
    assert (gate.verdict, gate.is_unchanged) == (verdict, True)
    assert (f"{key}: []" in gate.suggested) == (path not in words)


@pytest.mark.parametrize(
    ("paths", "classes"),
    [
        (["tmp/out/*.log", "tmp/out/"], ["deleted-path"]),
        (["tmp/out/a.log", "tmp/out/*.log", "tmp/out/"], ["deleted-path"]),
        (["tmp/out/a.log", "tmp/out/b.log", "tmp/out/"], ["deleted-path", "deleted-path", "outdated-framing"]),
    ],
)
def test_one_loss_counts_once(backlog_repo, paths, classes):
    backlog_repo.add_sources("tmp/out/a.log", "tmp/out/b.log")
    backlog_repo.add_task(description=f"Find what writes to `{'` and `'.join(paths)}`.")
    backlog_repo.delete("tmp/out")
    assert sorted(finding.rule for finding in backlog_repo.gate().findings) == classes


@pytest.mark.parametrize(
    ("command", "followed"),
    [
        ("pytest -x {}/cart.py::test_total", True),
        ("uv run ruff check {}/cart.py", True),
        ("git log -- {}/cart.py", False),
        ("rm {}/cart.py", False),
        ("npm --prefix web test {}/cart.py", False),
    ],
)
def test_a_path_is_followed_in_a_command_that_runs_or_reads_it(backlog_repo, command, followed):
    words = f"Run `{command}` first."
    backlog_repo.add_task(description=words.format("src"))
    backlog_repo.move("src/cart.py", "lib/cart.py")
    gate = backlog_repo.gate()
    assert gate.fixed == task_text(description=words.format("lib" if followed else "src"))
    assert gate.classes == ({"renamed-path"} if followed else set())
