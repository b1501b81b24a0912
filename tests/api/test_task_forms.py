"""The forms of a task's page, the desk and the editor, as a browser without JavaScript sends them."""

import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.tasks.forms import tags_in, tags_text
from app.web.diff_view import read_diff
from tests.support.repos import PATH, ago, fixable, path_of, task_text


def approve(api, page):
    api.approve({"id": re.search(r'data-proposal="(\w+)"', page)[1]})


def test_only_what_was_changed_is_sent(repo, api_for):
    repo.commit({PATH: task_text(status="planning/backlog", extra="tags: [old, 'Q1, 2027', theirs]\n")})
    api = api_for(repo.root)
    shown = {"status": "planning/draft", "impact": "low", "complexity": "small", "tags": "old, 'Q1, 2027'"}
    form = {f"was.{name}": value for name, value in shown.items()} | shown
    approve(api, api.page("tasks/T-TEST", **form | {"complexity": "large", "tags": "'Q1, 2027', mine"}))
    task = api.get("tasks/T-TEST")
    assert [task[name] for name in shown] == ["planning/backlog", "medium", "large", ["Q1, 2027", "theirs", "mine"]]


@given(st.lists(st.text("ab,'\" ", min_size=1).filter(lambda tag: tag == tag.strip()), unique=True))
def test_tags_are_read_as_they_are_shown(tags):
    assert tags_in(tags_text(tags)) == tags


@pytest.mark.parametrize("status", ["closed/wontdo", "planning/needs-definition"])
def test_closing_or_flagging_takes_the_other_changes_along(repo, api_for, status):
    repo.commit({PATH: task_text()})
    api = api_for(repo.root)
    approve(api, api.page("tasks/T-TEST", status=status, impact="high", tags="late", note="Too vague."))
    task = api.get("tasks/T-TEST")
    assert (task["status"], task["impact"], task["tags"]) == (status, "high", ["late"])
    assert repo.subjects()[0].endswith(", and set impact high, tags")


def test_a_retarget_that_cannot_be_made_is_refused(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    for old, new, why in (
        ("lib", "src", "cites no path that starts with"),
        ("sr", "lib", "cites no path that starts with"),
        ("src", "src/", "Both prefixes are"),
        ("src", "../../etc", "not a path inside the repository"),
        ("src", "lib/../..", "not a path inside the repository"),
        ("src", "/etc", "not a path inside the repository"),
    ):
        page = api.page("triage/T-TEST", **{"from": old, "to": new})
        assert why in page
        assert "data-approval" not in page


def test_a_clash_is_marked_and_settling_it_keeps_the_other_changes(repo, api_for):
    repo.commit({PATH: task_text(goal="One.\nTwo.")})
    base = repo.git("rev-parse", f"HEAD:{PATH}")
    repo.commit({PATH: task_text(goal="Their one.\nTheir two.", approach="Theirs.")})
    api, blob = api_for(repo.root), repo.git("rev-parse", f"HEAD:{PATH}")

    def post(**form):
        return api.request("POST", f"/p/{api.slug}/edit/T-TEST", data=form).text

    mine = task_text(goal="One.\nMy two.")
    page = post(text=mine, base=base)
    assert "Their one.\n&lt;&lt;&lt;&lt;&lt;&lt;&lt; your draft\nMy two.\n=======\nTheir two.\n&gt;" in page
    assert f'name="base" value="{blob}"' in page
    assert "data-approval" not in page
    assert "data-approval" in post(text=task_text(goal="Their one.\nOur two.", approach="Theirs."), base=blob)
    assert "data-approval" not in post(text=mine, base=base, overrule=base)
    approve(api, post(text=mine, base=base, overrule=blob))
    assert repo.committed().decode() == task_text(goal="Their one.\nMy two.", approach="Theirs.")


def test_waits_on_names_what_still_holds_the_task_back(repo, api_for):
    repo.commit(
        {
            PATH: task_text(extra="depends_on: [T-OPEN, T-DONE, T-GONE]\n"),
            path_of("T-OPEN"): task_text("T-OPEN", title="Make invoices"),
            path_of("T-DONE"): task_text("T-DONE", status="closed/done"),
        }
    )
    waits_on = api_for(repo.root).page("tasks/T-TEST").partition("<h2>Waits on</h2>")[2].partition("</ul>")[0]
    assert "Make invoices" in waits_on
    assert re.search("T-GONE.*no such task", waits_on)
    assert "T-DONE" not in waits_on


def test_a_snooze_shows_when_it_ends(repo, api_for):
    repo.commit({PATH: fixable()})
    api, day = api_for(repo.root), ago().date() + timedelta(days=3)
    for form, words in (({"until": str(day)}, day), ({}, "it changes")):
        api.request("POST", f"/p/{api.slug}/triage/T-TEST/snooze", 303, data={"next": "/", **form})
        page = api.page("triage/T-TEST")
        assert f"Until {words}" in page
        assert f"snoozed until {words}" in page


def test_words_that_only_change_rows_are_not_marked():
    def marked(removed, added):
        lines = [*(f"-{line}" for line in removed), *(f"+{line}" for line in added)]
        (file,) = read_diff("\n".join(("diff --git a/t b/t", "@@ -1 +1 @@", *lines)))
        assert all("".join(text for text, _ in line.pieces) == line.text for line in file.lines)
        return re.findall(r"\w+", " ".join(text for line in file.lines for text, is_new in line.pieces if is_new))

    one, two = ["| `cart`, `tax` | modify | Round. |"], ["| `cart` | new | Make. |", "| `tax` | modify | Round. |"]
    assert marked(one, two) == marked(two, one) == ["new", "Make"]

    # A split copies the description, whose first word is also in both paths.
    one = ["| `cli/index.ts` | The entry. |", "| `.moon/a.yml` / `.moon/b.yml` | moon over the workspace. |"]
    two = [
        "| `core/cli/index.ts` | The entry. |",
        *(f"| `.moon/{name}.yml` | moon over the workspace. |" for name in "ab"),
    ]
    assert marked(one, two) == marked(two, one) == ["core"]
