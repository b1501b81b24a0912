"""Lists, search, changing a task, the backlog, follow-ups and insights."""

import pytest

from tests.support.repos import BACKLOG, PATH, TASKS, ago, fixable, path_of, task_text

pytestmark = pytest.mark.usefixtures("_both_engines")

ITEM = f"{BACKLOG}/B-IDEA-round-refunds.md"
IDEA = "---\ntype: backlog\nid: B-IDEA\ntags: [money]\n---\n# Round refunds: once\n\nRefunds drift.\n"
POST_MORTEM = """
## Post-mortem

### Acceptance criteria coverage

- AC-1: auto — tests
- AC-2 (looks): agent-manual; the rest is
  deferred-user.

### Friction and automation gaps

- Slow → fast is the aim — cache it.
- Flaky — retry. → [[T-NEXT-work]]
- Noisy — hush. → [[T-ELSE-other-repository]]
- Odd — ignore. → skipped (rare)
- none observed
"""


def test_filters_board_and_next(repo, api_for):
    repo.add_task(extra="tags: [Money, 100%]\n")
    repo.add_task("T-DONE", status="closed/done", extra="tags: [moneybox]\n")
    repo.add_task("T-FREE", extra="depends_on: ['[[T-DONE]]']\n")
    repo.add_task("T-WAIT", extra="depends_on: ['[[T-TEST]]']\n")
    repo.add_task("T-HAND", extra="autonomy: human-only\n")
    repo.add_task("T-HELD")
    repo.add_task("T-BAD1", goal="TBD")
    repo.lease("T-HELD", expires=ago(hours=-1))
    api = api_for(repo.root)
    assert api.ids("next") == ["T-TEST", "T-FREE"]
    assert api.ids("tasks", tag="money") == api.ids("tasks", tag="100%") == ["T-TEST"]
    assert api.ids("tasks", status="closed") == api.ids("tasks", status="closed/done") == ["T-DONE"]
    assert (api.ids("tasks", verdict="judgement"), api.ids("tasks", autonomy="human-only")) == (["T-BAD1"], ["T-HAND"])
    assert api.ids("tasks", sort="holds_up")[0] == "T-TEST"
    assert {stage: page["total"] for stage, page in api.get("board").items() if page["total"]} == {
        "ready": 5,
        "in-progress": 1,
        "closed": 1,
    }
    whole = api.get("tasks/T-TEST")
    assert (whole["backlinks"], [each["id"] for each in whole["dependents"]]) == (["T-WAIT"], ["T-WAIT"])


def test_search_ranks_titles_first_and_takes_unfinished_words(repo, api_for):
    repo.add_task("T-BODY", goal="Mention the gatekeeper in `docs/install.md` once.")
    repo.add_task("T-HEAD", title="Gatekeeper notes")
    repo.commit({ITEM: IDEA})
    api = api_for(repo.root)
    assert api.ids("search", q="GATEKEE") == api.ids("tasks", q="gatekeeper") == ["T-HEAD", "T-BODY"]
    assert api.ids("search", q="docs/install.md") == api.ids("search", q="T-BODY") == ["T-BODY"]
    assert "Refunds drift" in api.get("search", q="drift")["items"][0]["snippet"]
    first = api.get("search", q="gatekeeper", limit=1)
    assert api.ids("search", q="gatekeeper", cursor=first["next"]) == ["T-BODY"]


def test_changing_status_and_fields(repo, api_for):
    repo.add_task(status="planning/draft")
    api = api_for(repo.root)
    api.post("tasks/T-TEST/changes", {"status": "begun"}, 422)
    api.post("tasks/T-TEST/changes", {"impact": "huge"}, 422)
    api.approve(api.post("tasks/T-TEST/changes", {"status": "open/ready", "impact": "high", "tags": ["no"]}))
    assert repo.committed().decode() == task_text(extra="tags:\n- 'no'\n").replace("medium", "high")
    api.post("tasks/T-TEST/changes", {"status": "closed/wontdo"}, 422)
    api.approve(api.post("tasks/T-TEST/changes", {"status": "closed/wontdo", "note": "Not worth it."}))
    task = api.get("tasks/T-TEST")
    assert [step["status"] for step in task["timeline"]] == ["planning/draft", "open/ready", "closed/wontdo"]
    assert "completion_note: Not worth it." in task["text"]
    assert "open/ready" in task["legal_statuses"]


def test_a_failing_task_that_is_made_ready_still_cannot_start(repo, api_for):
    repo.add_task(status="planning/proposed", goal="TBD")
    api = api_for(repo.root)
    assert api.approve(api.post("tasks/T-TEST/changes", {"status": "open/ready"}))["outcome"] == "1 gap remains."
    assert api.ids("next") == []


def test_a_flagged_task_is_mended_by_what_its_gap_says(repo, api_for):
    repo.add_task(extra="readiness_verified_at: '2026-01-02T10:00:00Z'\n")
    repo.move("src/cart.py", "a/cart.py")
    api = api_for(repo.root)
    api.approve(api.post("tasks/T-TEST/changes", {"status": "planning/needs-definition"}))
    task = api.get("tasks/T-TEST")
    assert task["definition_gap"] == "`src/cart.py` has moved to `a/cart.py`. Fix: Cite `a/cart.py`."
    api.approve(api.fix())
    assert repo.committed().decode() == task_text().replace("src/", "a/")


@pytest.mark.parametrize("version", [5, 9])
def test_promoting_and_undoing(repo, api_for, version):
    repo.commit({PATH: task_text(version=version), ITEM: IDEA})
    api, tree = api_for(repo.root), repo.git("rev-parse", "HEAD^{tree}")
    assert [hit["id"] for hit in api.get("backlog/B-IDEA")["similar"]] == ["T-TEST"]
    proposal = api.approve(api.post("backlog/B-IDEA/decisions", {"decision": "promote"}))
    (draft,) = api.get("tasks", status="planning/draft")["items"]
    whole = api.get(f"tasks/{draft['id']}")
    assert (
        repo.subjects()[0]
        == f"docs(planning): promote backlog/B-IDEA-round-refunds to task/{draft['id']}-round-refunds-once"
    )
    assert (whole["schema_version"], whole["title"], whole["tags"], whole["impact"]) == (
        version,
        "Round refunds: once",
        ["money"],
        "medium",
    )
    assert ("\nstate:" in whole["text"], "Refunds drift" in whole["text"]) == (version == 9, False)
    item = api.get("backlog/B-IDEA")
    assert (item["status"], item["result"], api.ids("backlog", status="untriaged")) == (
        "promoted/task",
        f"[[{draft['basename']}]]",
        [],
    )

    api.post(f"proposals/{proposal['id']}/undo")

    assert (repo.git("rev-parse", "HEAD^{tree}"), repo.status) == (tree, "")
    assert draft["id"] not in api.post("backlog/B-IDEA/decisions", {"decision": "promote"})["subject"]


@pytest.mark.parametrize("is_ignored", [False, True])
def test_a_new_file_never_overwrites_an_untracked_one(repo, api_for, is_ignored):
    repo.commit({ITEM: IDEA, ".gitignore": f"{TASKS}/\n" if is_ignored else ""})
    api, head = api_for(repo.root), repo.head
    proposal = api.post("backlog/B-IDEA/decisions", {"decision": "promote"})
    mine = f"{TASKS}/{proposal['subject'].rpartition('/')[2]}.md"
    repo.write({mine: "mine"})
    api.approve(proposal, expect=409)
    assert ((repo.root / mine).read_text(), repo.head) == ("mine", head)


def test_the_other_backlog_decisions(repo, api_for):
    repo.commit({PATH: task_text(), ITEM: IDEA, f"{BACKLOG}/B-TWIN-refunds.md": IDEA.replace("B-IDEA", "B-TWIN")})
    api = api_for(repo.root)
    for decision, target in (("link", "T-NONE"), ("duplicate", "B-IDEA"), ("delivered", "")):
        api.post("backlog/B-IDEA/decisions", {"decision": decision, "target": target}, 422)
    cases = [
        ("link", "T-TEST", "promoted/task", "[[T-TEST-round-totals]]"),
        ("duplicate", "B-TWIN", "closed/duplicate", "[[B-TWIN-refunds]]"),
        ("delivered", "In: 2.0", "closed/delivered", "In: 2.0"),
        ("abandoned", "", "closed/abandoned", ""),
        ("defer", "", "untriaged", ""),
    ]
    for decision, target, status, result in cases:
        proposal = api.approve(api.post("backlog/B-IDEA/decisions", {"decision": decision, "target": target}))
        item = api.get("backlog/B-IDEA")
        assert (item["status"], item["result"], item["last_reviewed"]) == (status, result, str(ago().date()))
        assert api.ids("backlog") == ["B-TWIN", "B-IDEA"]
        api.post(f"proposals/{proposal['id']}/undo")


def test_capturing(repo, api_for):
    api = api_for(repo.root)
    api.approve(api.post("backlog", {"title": "../Café\nmenu", "text": "---\nSoon."}))
    (item,) = api.get("backlog", status="untriaged")["items"]
    assert (item["path"], item["title"]) == (f"{BACKLOG}/{item['id']}-cafe-menu.md", "../Café menu")
    assert (repo.subjects()[0], repo.status) == ("docs(backlog): capture cafe-menu", "")


def test_follow_ups(repo, api_for):
    repo.add_task("T-NEXT")
    repo.add_task(status="closed/done", tail=POST_MORTEM)
    api = api_for(repo.root)
    friction = api.get("followups", kind="friction")["items"]
    assert [(each["text"][:4], each["state"]) for each in friction] == [("Slow", "no-follow-up"), ("Nois", "dangling")]
    (check,) = api.get("followups", kind="deferred-user")["items"]

    api.approve(api.post(f"followups/{check['id']}/resolutions", {"action": "verify", "words": "Looks right."}))
    api.approve(api.post(f"followups/{friction[0]['id']}/resolutions", {"action": "capture"}))

    assert f"  user-verified. (Verified on {ago().date()}: Looks right.)\n" in repo.committed().decode()
    assert api.ids("followups") == [friction[1]["id"]]
    assert api.get("backlog")["items"][0]["title"] == "Slow → fast is the aim"


def test_insights(repo, api_for):
    for status in ("open/ready", "in-progress", "in-progress/blocked", "closed/done"):
        repo.add_task(status=status)
    repo.commit({path_of(task_id): fixable(task_id) for task_id in ("T-AAAA", "T-BBBB", "T-CCCC")})
    api = api_for(repo.root)
    api.approve(api.fix("T-AAAA"))
    api.post(f"proposals/{api.fix('T-BBBB')['id']}/reject")
    api.post(f"proposals/{api.approve(api.fix('T-CCCC'))['id']}/undo")
    figures = api.get("insights")
    assert [(point["day"][-2:], point["counts"]["in-progress"]) for point in figures["stages"]] == [
        ("02", 0),
        ("03", 1),
        ("04", 1),
        ("05", 0),
        ("06", 0),
    ]
    assert (figures["time_in_stage"][1]["finished"], figures["time_in_stage"][1]["median_hours"]) == (1, 48)
    assert {"rule": "kind-mismatch", "approved": 1, "unattended": 0, "rejected": 1, "undone": 1} in figures["fixes"]


def test_runs(repo, api_for):
    repo.add_task()
    api = api_for(repo.root)
    body = {"task": "T-TEST-round-totals", "skill": "sdlc:task-work", "output": "a\0b\nREADY: T-TEST-round-totals\n"}
    run = api.post("runs", body, 201)
    assert (run["task"], run["skill"], run["outcome"]) == ("T-TEST", "task-work", "invalid")
    assert api.post("runs", body, 200) == run
    assert api.ids("runs", task="T-TEST") == [run["id"]]
    assert run["id"] in api.page("tasks/T-TEST")
    api.post("runs", {**body, "skill": "unheard-of"}, 422)


def test_the_list_page_puts_unfinished_tasks_first_and_pages_through_all(repo, api_for):
    repo.commit({path_of(f"T-{n:04}"): task_text(f"T-{n:04}", status="closed/done") for n in range(3)})
    repo.add_task()
    api = api_for(repo.root)
    assert api.page("tasks").index("T-TEST") < api.page("tasks").index("T-0000")
    first = api.get("tasks", sort="unfinished", limit=2)
    rest = api.get("tasks", sort="unfinished", limit=2, cursor=first["next"])
    assert [task["id"] for task in first["items"] + rest["items"]] == ["T-TEST", "T-0000", "T-0001", "T-0002"]
    assert rest["next"] is None


def test_a_snippet_reads_as_prose(repo, api_for):
    repo.add_task()
    (hit,) = api_for(repo.root).get("search", q="cent")["items"]
    assert hit["snippet"].startswith("Goal: Totals are out by a cent. Today: src/cart.py Adds up the lines. Approach:")


def test_a_runs_page_shows_its_output_without_colour_codes(repo, api_for):
    repo.add_task()
    api = api_for(repo.root)
    run = api.post("runs", {"task": "T-TEST", "skill": "task-work", "output": "\x1b[32mAll\x1b[0m green\r\n"})
    page = api.page(f"runs/{run['id']}")
    assert "<pre>All green\n</pre>" in page
    assert "The end of its output" not in page
