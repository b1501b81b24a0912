"""What settling and capturing write, and how links in items and post-mortems are shown."""

import pytest

from app.formats.sdlc.blank import slug_of
from tests.support.repos import BACKLOG, PATH, ago, task_text

ITEM = f"{BACKLOG}/B-IDEA-round-refunds.md"
COVERAGE = "\n## Post-mortem\n\n### Acceptance criteria coverage\n\n"


def item(front="", body="# Round refunds\n"):
    return f"---\ntype: backlog\n{front}---\n{body}"


def decide(api, name, decision, target=""):
    return api.approve(api.post(f"backlog/{name}/decisions", {"decision": decision, "target": target}))


def captured_name(api):
    (captured,) = api.get("backlog")["items"]
    return captured["path"].rpartition("/")[2].removesuffix(".md")


def resolve(api, action, expect=None):
    (check,) = api.get("followups")["items"]
    return api.post(f"followups/{check['id']}/resolutions", {"action": action}, expect)


@pytest.mark.parametrize(("tasks", "expected"), [(5, "1"), (9, "3")])
def test_a_captured_item_has_the_schema_that_goes_with_the_tasks(repo, api_for, tasks, expected):
    repo.commit({PATH: task_text(version=tasks), ITEM: item("schema_version: '1'\n")})
    api = api_for(repo.root)
    api.approve(api.post("backlog", {"title": "Support C #", "tags": ["08", "1234e56"]}))
    new = api.get("backlog")["items"][-1]
    assert new["title"] == "Support C #"
    assert f"schema_version: '{expected}'\n" in repo.committed(new["path"]).decode()
    assert "tags:\n- '08'\n- '1234e56'\n" in repo.committed(new["path"]).decode()


@pytest.mark.parametrize(
    ("tasks", "before", "after", "key"),
    [
        (9, "schema_version: '1'\n", "schema_version: '3'\n", "state"),
        (9, "status:\n", "", "state"),
        (5, "schema_version: '1'\n", "schema_version: '1'\n", "status"),
        (5, "schema_version: '4'\n", "schema_version: '4'\n", "state"),
    ],
)
def test_a_settled_item_has_the_key_that_the_plugin_reads(repo, api_for, tasks, before, after, key):
    repo.commit({PATH: task_text(version=tasks), ITEM: item(before)})
    decide(api_for(repo.root), "B-IDEA-round-refunds", "abandoned")
    assert repo.committed(ITEM).decode() == item(f"{after}last_reviewed: '{ago().date()}'\n{key}: closed/abandoned\n")


def test_an_item_is_named_in_any_case_and_its_result_is_a_link(repo, api_for):
    repo.commit({ITEM: item("id: B-IDEA\n"), f"{BACKLOG}/B-PFPB-twin.md": item()})
    api = api_for(repo.root)
    for target in ("B-PFPB-old-slug", "[[b-pfpb-Twin]]", "twin"):
        api.post("backlog/b-idea/decisions", {"decision": "duplicate", "target": target})
    api.post("backlog/B-IDEA/decisions", {"decision": "duplicate", "target": "b-idea"}, 422)
    decide(api, "B-IDEA", "duplicate", "b-pfpb")
    assert '/backlog/B-PFPB-twin">B-PFPB-twin</a>' in api.page("backlog/B-IDEA")


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Größe", "grosse"),
        ("Исправить поиск", "ispravit-poisk"),
        ("Łódź: don’t 🎉", "lodz-dont"),
        ("Cafe\u0301 menu", "cafe-menu"),
        ("!!!", "untitled"),
    ],
)
def test_a_slug_spells_any_script_in_ascii(title, slug):
    assert slug_of(title) == slug


@pytest.mark.parametrize(
    "bullet",
    [
        "- AC-1: LABEL, run **this**NOTE\n  ```sh\n  grep deferred-user log\n  ```\n",
        "- AC-1: LABEL, on\n  [both](x)NOTE\n  - phone\n  - desk\n",
        "1. AC-1: LABEL\n\n       code\n\n   Then `look`NOTE\n\n   > quoted\n",
        "- AC-1: LABEL [[T-ELSE-deferred-user]]NOTE\n\n  | a |\n  |---|\n  | b |\n",
        "- AC-1NOTE\r\n  - LABEL\r\n",
    ],
)
def test_a_note_or_a_link_goes_on_the_bullets_own_text(repo, api_for, bullet):
    def text(label, note):
        return task_text(status="closed/done") + COVERAGE + bullet.replace("LABEL", label).replace("NOTE", note)

    repo.commit({PATH: text("deferred-user", "")})
    api = api_for(repo.root)
    api.approve(resolve(api, "capture"))
    arrow = f" → [[{captured_name(api)}]]"
    assert repo.committed().decode() == text("deferred-user", arrow)
    assert api.get("followups")["items"][0]["state"] == "captured"

    api.approve(resolve(api, "verify"))
    assert repo.committed().decode() == text("user-verified", f"{arrow} (Verified on {ago().date()})")
    assert api.ids("followups") == []


def test_a_check_is_captured_once_and_links_to_its_item(repo, api_for):
    repo.add_task(status="closed/done", tail=COVERAGE + "- AC-1: deferred-user <b>\n")
    api = api_for(repo.root)
    api.approve(resolve(api, "capture"))
    assert "captured already" in str(resolve(api, "capture", 409))
    page, name = api.page("followups"), captured_name(api)
    assert f'/backlog/{name}">{name}</a>' in page
    assert (f'<span class="title">AC-1: deferred-user &lt;b&gt; → {name}<' in page, "<b>" in page) == (True, False)
    assert "Capture a backlog item" not in page


@pytest.mark.usefixtures("_both_engines")
def test_a_deferred_item_goes_behind_all_others(repo, api_for):
    made = {"B-OLDA": "2026-01-01", "B-OLDB": "2026-01-02", "B-NOWW": ago().date(), "B-SOON": ago(days=-2).date()}
    repo.commit({f"{BACKLOG}/{name}-x.md": item(f"id: {name}\ncreated: '{day}'\n") for name, day in made.items()})
    api = api_for(repo.root)
    for name in ("B-OLDB", "B-OLDA", "B-NOWW"):
        decide(api, name, "defer")
        assert api.ids("backlog")[-1] == name
    first = api.get("backlog", limit=2)
    assert api.ids("backlog", cursor=first["next"]) == ["B-OLDA", "B-NOWW"]
