"""A title that names an identifier which has left the code."""

import pytest

from app.git.repository import Repository
from app.proposals.status import apply_changes
from tests.support import backlog_md, repos
from tests.support.repos import ago

RULE = "outdated-framing"
OLD = {"src/tax.py": "def round_cents(): ...\nclass TaxTable: ...\nroundUp = frobnicate = 1\n"}
NEW = {"src/tax.py": "def round_cents_once(): ...\n"}


@pytest.fixture(params=["sdlc", "backlog.md"])
def shop(request):
    return request.getfixturevalue("repo" if request.param == "sdlc" else "backlog_repo")


@pytest.mark.parametrize(
    ("title", "is_outdated"),
    [
        ("Speed up round_cents", True),
        ("Speed up roundUp()", True),
        ("Speed up `Tax.frobnicate()`", True),
        ("Speed up frobnicate", False),
        ("Add round_euros", False),
        ("Speed up round_cents_once", False),
        ("Support TaxTable", False),
    ],
)
def test_which_words_count(backlog_repo, title, is_outdated):
    backlog_repo.commit(OLD)
    backlog_repo.add_task(title=title)
    backlog_repo.commit(NEW)
    assert (RULE in backlog_repo.gate().blocking) == is_outdated


def test_the_index_follows_the_name_as_it_moves_goes_and_returns(shop, api_for):
    shop.commit(OLD)
    shop.add_task(title="Speed up round_cents")
    api = api_for(shop.root)
    steps = [
        ({**NEW, "src/money.py": "round_cents = 1\n"}, True),
        ({"src/money.py": "", "NEWS.md": "Removed round_cents.\n"}, False),
        ({"src/money.py": "round_cents = 2\n"}, True),
    ]
    for files, is_offered in steps:
        shop.commit(files)
        api.sync()
        assert bool(api.ids("next")) == is_offered, files


def test_a_name_that_was_gone_before_the_title_had_it_is_meant(shop):
    shop.commit(OLD)
    shop.add_task()
    shop.commit(NEW)
    shop.add_task(title="Bring back round_cents")
    assert RULE not in shop.gate().classes


def test_only_a_whole_word_in_the_text_of_code_was_a_name(backlog_repo):
    files = {"src/round_cents.py": "round_cents_once = 1\n", "src/tax.bin": "round_cents\0", "NEWS.md": "round_cents"}
    backlog_repo.commit(files)
    backlog_repo.add_task(title="Add round_cents")
    backlog_repo.delete(*files)
    assert RULE not in backlog_repo.gate().classes


def test_saying_that_it_is_still_right_answers_it(shop):
    shop.commit(OLD)
    shop.add_task(title="Speed up round_cents")
    removal = shop.commit(NEW, when=ago(days=1))
    gate = shop.gate()
    finding = gate.only(RULE)
    assert (finding.rests_on_review, [each.commit.id for each in finding.evidence]) == (True, [removal])
    result = gate.check_result
    apply_changes(result, gate.snapshot.format.edits.confirm(gate.task, [finding], ago().date()))
    shop.commit({gate.task.path: result.task.raw})
    assert RULE not in shop.gate().classes


def test_history_is_searched_only_for_a_name_that_the_code_lacks_and_only_once(backlog_repo, monkeypatch):
    backlog_repo.commit(OLD)
    titles = {1: "Add round_euros", 2: "Speed up round_cents"}
    backlog_repo.commit({backlog_md.task_path(n): backlog_md.task_text(n, title=titles[n]) for n in titles})
    listed, files = [], Repository.files
    monkeypatch.setattr(Repository, "files", lambda *given: listed.append(given[1]) or files(*given))
    written, heads = backlog_repo.head, []
    for number in (1, 2, 1):
        heads.append(backlog_repo.commit({"src/tax.py": OLD["src/tax.py"] + repos.source(str(number))}))
        backlog_repo.gate(backlog_md.task_path(number)).snapshot.tree.cache.save()
    assert [commit for commit in listed if commit not in heads] == [written]
