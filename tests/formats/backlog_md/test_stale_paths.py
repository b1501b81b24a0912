"""Most missing paths are planned files or examples. Only history tells a stale one."""

import pytest

from tests.support.backlog_md import PATH, task_text


@pytest.mark.parametrize(
    "words",
    [
        "Create src/refunds.py for it.",
        "Such as `path/to/file.py`.",
        "See https://example.com/src/tax.py",
        "```\nsrc/tax.py\n```",
        "In `vendor/src/tax.py`.",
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
