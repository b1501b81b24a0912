"""Search finds the same texts on both databases, in any script."""

import pytest

from app.tasks.search import snippet
from tests.support.repos import BACKLOG, path_of, task_text

GOALS = {
    "T-CAFE": "The Café in Łódź has the wrong Größe.",
    "T-NFDD": "A re\u0301sume\u0301 that was saved on a Mac.",
    "T-NIHO": "請求書の合計をAPIで丸めるガイドを書く。",
    "T-ELSE": "書類を請うのは求人のカイト。",
    "T-RUSS": "Исправить ПОИСК ещё раз.",
    "T-THAI": "แก้ไขการค้นหาภาษาไทย",
    "T-HIND": "हिंदी में खोजें",
}
FOUND_BY = {
    "T-CAFE": ["cafe", "CAFÉ", "cafe\u0301", "ｃａｆｅ", "caf", "lodz größe", "grosse"],
    "T-NFDD": ["resume", "résumé"],
    "T-NIHO": ["請求書", "合計", "計", "合計 請求", "api", "apiで丸め", "合計をAPI", "ガイド", "ｶﾞｲﾄﾞ", "書く。"],
    "T-ELSE": ["カイト"],
    "T-RUSS": ["поиск", "еще"],
    "T-THAI": ["ค้นหา"],
    "T-HIND": ["हिंदी"],
    None: ["合計書", "afe"],
}


@pytest.mark.usefixtures("_both_engines")
def test_a_word_is_found_without_its_accents_and_inside_an_unspaced_sentence(repo, api_for):
    repo.commit({path_of(task): task_text(task, goal=goal) for task, goal in GOALS.items()})
    api = api_for(repo.root)
    expected = {query: [task] if task else [] for task, queries in FOUND_BY.items() for query in queries}
    for route in ("search", "tasks"):
        assert {query: api.ids(route, q=query) for query in expected} == expected

    repo.commit({path_of("T-NIHO"): task_text("T-NIHO", title="Crème の在庫"), f"{BACKLOG}/thé-vert.md": "# Tea\n"})
    api.sync()
    found = [api.ids("search", q=query) for query in ("合計", "在庫", "creme", "the-vert")]
    assert found == [[], ["T-NIHO"], ["T-NIHO"], ["thé-vert"]]


@pytest.mark.usefixtures("_both_engines")
def test_every_page_of_hits_gives_the_whole_total(repo, api_for):
    repo.commit({path_of(task): task_text(task, goal="Ask the gatekeeper.") for task in ("T-AAAA", "T-BBBB", "T-CCCC")})
    api = api_for(repo.root)
    first = api.get("search", q="gatekeeper", limit=2)
    pages = (first, api.get("search", q="gatekeeper", cursor=first["next"]), api.get("search", q="nobody"))
    assert [(len(page["items"]), page["total"]) for page in pages] == [(2, 3), (1, 3), (0, 0)]


def test_an_item_is_similar_to_a_task_by_japanese_words(repo, api_for):
    repo.write({f"{BACKLOG}/idea.md": "---\ntype: backlog\n---\n# 古い請求書\n"})
    repo.add_task("T-NIHO", title="請求書を送る")
    assert "T-NIHO" in api_for(repo.root).page("backlog/idea").partition("Similar tasks and items")[2]


@pytest.mark.parametrize(
    ("task", "query", "marked"),
    [
        ("T-CAFE", "caf LODZ größe", ["Café", "Łódź", "Größe"]),
        ("T-CAFE", "afe", []),
        ("T-NIHO", "合計 api", ["合計", "API"]),
    ],
)
def test_the_snippet_marks_the_words_as_they_are_written(task, query, marked):
    pieces = snippet(GOALS[task], query)
    assert ("".join(text for text, _ in pieces), [text for text, is_hit in pieces if is_hit]) == (GOALS[task], marked)
