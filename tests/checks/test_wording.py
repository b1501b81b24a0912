"""A sentence is rewritten, and a deletion passed over, only where we can read the sentence."""

import pytest

from app.checks.gate import examine, verdict_of, with_suggestions
from tests.support import backlog_md, repos

PLAIN = [
    "Speed up {}.",
    "Fix the rounding in {}.",
    "Look at {} first.",
    "Tidy the slow {} helper.",
    "{} rounds each line.",
    "{} should be tested.",
    "{} is slow.",
    "Source: {}",
    "Add a test to {}.",
    "Copy the approach of {} in the new code.",
    "Add `total` to the re-export list in {}.",
    "Fix the sum in the error branch of {}.",
    "The file to change:\n\n{}",
    "Remove the old rate from {}.",
    "- {}: remove the flag",
    "Files to change:\n\n- {}",
    'Print the word "done" in {}.',
    "> Is it slow?\n\nProfile {}.",
    "Fix typo in {}",
    "Handle empty carts in {}.",
    "{} is missing a null check.",
    "Replace floats with decimals in {}.",
    "Add a delete button to {}.",
    "| File | Role |\n|---|---|\n| {} | Rounds the totals |",
]
IN_DOUBT = [
    "Add a shim so that {} keeps importing.",
    "Leave a stub in {}.",
    "Plugins import {}, and that must not break.",
    "Put a thin wrapper at {}.",
    "Make sure that {} still resolves.",
    "Make {} a thin wrapper around the new module.",
    "Grep for {} and fix each hit.",
    "Update the docs that point to {}.",
    "The user wrote: see {}",
    "Sunset {}.",
    "{} should be mothballed.",
    "{} has to go.",
    "{} is tiny. Delete it.",
    "Delete everything in {}.",
    "Things to bin:\n\n- {}",
    "Before release 2, the rates were in {}.",
    "Löschen Sie {}.",
    "Den Code in {} entfernen.",
    "{} verwijderen",
    "Eliminar: {}",
    "Zu entfernen:\n\n- {}",
    "Supprimer le fichier {}.",
    "删除 {}。",
    "Удалить {}.",
    '> File "{}", line 3',
    "> The crash is\nin {}.",
    "- The report:\n  > See {}.",
    'The log says "cannot read from {}".',
    "The log says “cannot read from {}”.",
    "<blockquote>\nSee {}.\n</blockquote>",
    "ImportError: cannot load {}",
    "Add a re-export in {} for existing callers.",
    "Nothing should refer to {} any more.",
    "Update the docs that say {}.",
    "The README wrongly lists {}.",
    "The log shows: cannot open {}",
    "Put the code back in {}.",
    "In the upstream repo, see {}.",
    "See {} on the v1 branch.",
    "Extract everything out of {}.",
    "Fix links that lead to {}.",
    "Search the docs for {} and correct each hit.",
    "{} doesn't exist, so fix the build.",
    "Delete this:\n\n{}",
    "Change {} to the new path in the Makefile.",
    "Use the new module instead of {}.",
    "~~Fix {}~~",
    "Copy {} to vendor.",
    "Copy the {} file into the image.",
    "Add {} to .gitignore.",
    "List {} under the exclusions.",
    "Replace imports from {} with the new module.",
    "Fix the stale path {} in the manual.",
    "Refactor {} into a package.",
    "Pull the helpers out of {}.",
    "{} is not needed.",
    "{} is a duplicate of the cart.",
    "{} should live in lib.",
    "Until last week the rates lived in {}.",
    "See {} in the billing repo.",
    "Before: {}",
    "❌ {}",
    "Look at {}. It should be deleted.",
    "- {}\n  - to be deleted",
    "| File to delete | Why |\n|---|---|\n| {} | slow |",
    "The following will be removed:\n\n| File | Why |\n|---|---|\n| {} | slow |",
    "### Deprecated\n\nThese are the ones:\n\n- {}",
]
ORDERS = [
    "Delete {}.",
    "Remove the unused {} file, and update the manual.",
    "Port the callers, then delete {}.",
    "{} should be removed.",
    "- {} (delete)",
    "Files to delete:\n\n- {}",
    "Files to delete:\n\n- {} (replaced by the cart)",
    "We need to remove {}.",
    "Also delete the old helper {} — it is not used.",
    "{} can be safely deleted.",
]
NO_ORDERS = [
    "Speed up the delete endpoint {}.",
    "Do not remove {}; speed it up.",
    "Don't delete {}.",
    "Drag and drop upload: {} needs a progress bar.",
    "Drag and drop {}.",
    "Files to change for the archive page:\n\n- {}",
    "Do not delete:\n\n- {}",
    "Remove dead code in:\n\n- {}",
    "Remove {} from the build.",
    "Remove {}'s cache.",
    "Delete button {} is too small.",
    "Should we delete {}?",
    "If it is slow, remove {}.",
    "Deprecate {}.",
    "Clean up {}.",
    "The cache breaks when {} is deleted.",
    "- {}: remove the flag",
    "> Delete {}.",
    "Delete {} (only the header).",
    "Remove {}, line 4.",
    "On logout, delete {}.",
    "Add a command to create and delete {}.",
    "Delete {} and recreate it with decimals.",
    "Remove {} - the `total` function.",
    "To remove:\n\n- {}: the `total` function",
    "### Delete\n\n- {} needs a confirm dialog",
    "Rejected: delete {}.",
    "Out of scope:\n\n- Delete {}",
    "{} is gone, so the build fails.",
]
FORMATS = {
    "backlog.md": (backlog_md.PATH, lambda words: backlog_md.task_text(description=words)),
    "sdlc": (repos.PATH, lambda words: repos.task_text(version=9, approach=words)),
}


def judge(folder, name, change):
    """Checks any sentence as if it had been in the task before the change."""
    path, text = FORMATS[name]
    repo = repos.Repo(folder)
    repo.add_sources("src/tax.py")
    repo.commit(
        {path: text("See `src/tax.py`.")} | ({} if name == "sdlc" else {"backlog/config.yml": backlog_md.CONFIG})
    )
    change(repo)
    snapshot = repo.gate(path).snapshot

    def check(words, saved=str):
        task = snapshot.format.read_task(path, saved(text(words.format("`src/tax.py`"))).encode())
        return verdict_of(examine(task, snapshot)), with_suggestions(task, snapshot).task.raw.decode()

    return check


@pytest.fixture(scope="module", params=FORMATS)
def moved(request, tmp_path_factory):
    return judge(tmp_path_factory.mktemp("moved"), request.param, lambda repo: repo.move("src/tax.py", "lib/tax.py"))


@pytest.fixture(scope="module")
def deleted(tmp_path_factory):
    return judge(tmp_path_factory.mktemp("deleted"), "backlog.md", lambda repo: repo.delete("src/tax.py"))


def with_crlf(text):
    return text.replace("\n", "\r\n")


@pytest.mark.parametrize("words", PLAIN + IN_DOUBT)
def test_a_move_is_safe_only_in_a_plain_sentence_and_is_suggested_in_any(moved, words):
    for saved in (str, with_crlf):
        verdict, suggested = moved(words, saved)
        assert verdict == ("mechanical" if words in PLAIN else "judgement")
        assert saved(words.format("`lib/tax.py`")) in suggested


def test_the_path_may_stand_in_the_last_sentence_of_the_file(moved):
    assert moved("", lambda text: f"{text}\n## Background\n\nSee `src/tax.py`")[0] == "mechanical"


def test_a_long_list_keeps_its_lead_in(moved):
    assert moved("Files to delete:\n\n" + "- `a/b.py`\n" * 300 + "- {}")[0] == "judgement"


@pytest.mark.parametrize("words", ORDERS + NO_ORDERS)
def test_a_deleted_file_blocks_unless_the_task_plainly_orders_its_removal(deleted, words):
    for saved in (str, with_crlf):
        assert deleted(words, saved)[0] == ("ready" if words in ORDERS else "judgement")


@pytest.mark.parametrize("words", ["Löschen Sie `src/tax.py`.", "> See `src/tax.py`.", "Add a shim for `src/tax.py`."])
def test_a_row_does_not_vouch_for_such_a_sentence(repo, words):
    repo.add_task(files="| `src/tax.py` | modify | Round once. |", approach=words)
    repo.move("src/tax.py", "lib/tax.py")
    assert (repo.gate().verdict, repo.gate().is_unchanged) == ("judgement", True)


@pytest.mark.parametrize(("title", "verdict"), [("Steuern runden", "mechanical"), ("tax.py entfernen", "judgement")])
def test_a_list_entry_is_safe_in_any_language_unless_the_title_speaks_of_the_file(backlog_repo, title, verdict):
    backlog_repo.add_task(title=title, description="Die Summen stimmen nicht.", extra="references: [src/tax.py]\n")
    backlog_repo.move("src/tax.py", "lib/tax.py")
    assert backlog_repo.gate().verdict == verdict
