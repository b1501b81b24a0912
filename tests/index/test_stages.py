"""A first index is built in stages, and an old one serves while it is refreshed. No answer is ever a part."""

import os
from itertools import count

import pytest

from app.db import bulk
from app.formats.sdlc.format import Sdlc
from app.index import plan, sync
from app.proposals.upkeep import catch_up
from app.snapshot import repo_state
from tests.index.test_incremental import index_rows
from tests.releases.installation import Invoicing
from tests.releases.program import RELEASES
from tests.support.repos import fixable, path_of, task_text

QUEUED, SOUND = ["T-FIX1", "T-FIX2", "T-FIX3"], ["T-RDY1", "T-RDY2"]
UNFINISHED = ["T-DRF1", "T-DRF2", "T-RUN1"]
CLOSED = ["T-END1", "T-END2", "T-END3", "T-END4"]
FIRST_STAGE = [*QUEUED, *SOUND, "T-BAD1"]
ALL = [*FIRST_STAGE, *UNFINISHED, *CLOSED]


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(bulk, "BATCH_SIZE", 2)
    for module in (plan, sync):
        monkeypatch.setattr(module, "FEW_TASKS", 0)


@pytest.fixture
def shop(repo):
    texts = {each: fixable(each) for each in QUEUED} | {each: task_text(each) for each in SOUND}
    texts |= {each: task_text(each, status="closed/done", goal="Totals of [[T-FIX1]].") for each in CLOSED}
    texts |= {"T-DRF1": task_text("T-DRF1", status="planning/draft", goal="TBD")}
    texts |= {
        "T-DRF2": task_text("T-DRF2", status="planning/draft"),
        "T-RUN1": task_text("T-RUN1", status="in-progress"),
    }
    texts |= {"T-BAD1": task_text("T-BAD1", status="closed/done", extra="tags: [\n")}
    repo.commit({path_of(each): text for each, text in texts.items()})
    return repo


def build(api, after_each_batch):
    """What the server's own thread does, with a pause after each batch is stored."""

    def batches(tasks):
        for batch in bulk.batches(tasks):
            yield batch
            after_each_batch()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sync, "batches", batches)
        return catch_up(api.project)


def once(action, after_batches):
    batches = count(1)
    return lambda: next(batches) == after_batches and action()


def kill():
    raise Killed


def upgrade(monkeypatch):
    monkeypatch.setattr(repo_state, "code_version", lambda: "newer")


def fresh_rows(api_for, repo, monkeypatch, tmp_path):
    monkeypatch.setenv("TASKMEND_DATABASE_URL", "")
    monkeypatch.setenv("TASKMEND_DATA_DIR", str(tmp_path / "fresh"))
    return index_rows(api_for(repo.root))


def answers(api):
    """Of every route of the API that only reads, and of the queries that change what it needs."""
    prefix = "/api/v1/projects/{slug}"
    routes = [path for path, methods in api.get("/openapi.json")["paths"].items() if "get" in methods]
    paths = [path.replace(prefix, "").lstrip("/") for path in routes if path.startswith(prefix)]
    paths = [path.replace("{task_id}", each) for path in paths for each in ("T-FIX3", "T-DRF1", "T-END4")]
    paths += [
        "triage?drafts=true",
        "causes?drafts=true",
        "search?q=totals",
        "tasks?stage=ready",
        "tasks?stage=planning",
    ]
    found = {}
    # These two report on the asking itself: how far the index is, and the previews that were made.
    for path in sorted({path for path in paths if "{" not in path} - {"index", "search", "proposals"}):
        response = api.client.get(f"/api/v1/projects/{api.slug}/{path}".rstrip("/"))
        if response.status_code == 503:
            assert response.headers["Retry-After"].isdigit()
        else:
            found[path] = {key: value for key, value in response.json().items() if key != "index"}
    return found


@pytest.mark.usefixtures("_both_engines")
def test_each_route_waits_until_its_own_answer_is_whole(shop, api_for):
    api, moments = api_for(shop.root, finishes_build=False), []

    def look():
        moments.append((api.get("index")["tasks_checked"], api.client.get("/healthz").status_code, answers(api)))

    look()
    build(api, look)
    whole = answers(api)
    for _, _, given in moments:
        assert given == {path: whole[path] for path in given}
    first = {path: min(checked for checked, _, given in moments if path in given) for path in whole}
    stages = len(FIRST_STAGE), len(FIRST_STAGE + UNFINISHED), len(ALL)
    assert (first["triage"], first["tasks?stage=planning"], first["search?q=totals"]) == stages
    assert first["tasks/T-FIX3/fix"] < first["triage"] == first["next"] < first["tasks"]
    assert {status for checked, status, _ in moments if checked < len(ALL)} == {503}
    assert api.get("/healthz")["status"] == "ok"
    assert sorted(task["id"] for task in whole["triage"]["items"]) == sorted([*QUEUED, "T-BAD1"])


def test_pages_show_progress_until_they_can_show_all(shop, api_for):
    api, pages = api_for(shop.root, finishes_build=False), []
    assert "is being indexed" in api.request("GET", "/").text
    build(api, once(lambda: pages.extend([api.page(""), api.page("board")]), after_batches=3))
    desk, board = pages
    assert all(words in desk for words in ("T-FIX1", "2 tasks</a> can start", "6 of 13 tasks done"))
    assert ("The triage queue is ready" in board, "T-FIX1" in board) == (True, False)
    assert "<progress" not in api.page("board")


def test_one_project_that_is_being_indexed_does_not_hold_up_the_overview(shop, api_for, tmp_path):
    api_for(shop.root)
    api = api_for(shop.root, shop.clone(tmp_path / "other").root, finishes_build=False)
    page = api.request("GET", "/").text
    assert (page.count("Can start"), page.count("<progress")) == (1, 1)
    assert api.get("/healthz", expect=503)["title"] == "Still indexing"


@pytest.mark.usefixtures("_both_engines")
def test_a_fix_is_approved_as_soon_as_its_task_is_checked(shop, api_for, monkeypatch, tmp_path):
    api, checked_by_then = api_for(shop.root, finishes_build=False), []

    def approve():
        assert api.fix("T-FIX3", expect=503)["title"] == "Still indexing"
        assert api.approve(api.fix("T-FIX1"))["commit"] == shop.head
        checked_by_then.append(api.get("index")["tasks_checked"])

    build(api, once(approve, after_batches=1))
    assert checked_by_then == [2]
    assert api.get("tasks/T-FIX1")["verdict"] == "ready"
    assert index_rows(api) == fresh_rows(api_for, shop, monkeypatch, tmp_path)


def test_a_task_that_joins_a_finished_stage_is_checked_with_its_commit(shop, api_for):
    api, queues = api_for(shop.root, finishes_build=False), []

    def reopen():
        shop.commit({path_of("T-END4"): fixable("T-END4"), path_of("T-NEW1"): fixable("T-NEW1")})
        api.project.sync()
        queues.append((api.get("index")["state"], set(api.ids("triage"))))

    build(api, once(reopen, after_batches=3))
    assert queues == [("building", {*QUEUED, "T-BAD1", "T-END4", "T-NEW1"})]


@pytest.mark.parametrize("is_refresh", [False, True])
@pytest.mark.parametrize(("batches", "stored"), [(1, 2), (4, 8), (6, 11)])
def test_a_build_that_was_killed_goes_on(shop, api_for, monkeypatch, tmp_path, batches, stored, is_refresh):
    if is_refresh:
        api_for(shop.root)
        upgrade(monkeypatch)
    with pytest.raises(Killed):
        build(api_for(shop.root, finishes_build=False), once(kill, batches))
    api = api_for(shop.root, finishes_build=False)
    assert len(catch_up(api.project)) == len(ALL) - stored
    assert len(api.ids("search", q="totals")) == len(ALL)
    assert index_rows(api) == fresh_rows(api_for, shop, monkeypatch, tmp_path)


@pytest.mark.usefixtures("_both_engines")
def test_after_an_upgrade_the_old_index_serves_but_hands_nothing_out(shop, api_for, monkeypatch):
    before = answers(api_for(shop.root))
    upgrade(monkeypatch)
    api, claims = api_for(shop.root, finishes_build=False), []
    assert answers(api) == before
    assert api.request("GET", "tasks").headers["Taskmend-Index"] == api.get("index")["state"] == "refreshing"
    assert "The index is being refreshed" in api.page("")

    def claim():
        claims.append(api.client.post(f"/api/v1/projects/{api.slug}/claims", json={"agent": "a"}).status_code)

    claim()
    assert len(build(api, claim)) == len(ALL)
    assert claims[:4] == [503, 503, 503, 201]
    assert "Taskmend-Index" not in api.request("GET", "tasks").headers


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_the_index_of_a_release_serves_until_it_is_refreshed(release, empty_database, api_for, monkeypatch, tmp_path):
    monkeypatch.setenv("TASKMEND_DATABASE_URL", empty_database)
    old = Invoicing(tmp_path, empty_database)
    old.restore(release)
    monkeypatch.setenv("TASKMEND_DATA_DIR", str(old.database_file.parent))
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    api = api_for(old.root, finishes_build=False)
    api.client.headers["Authorization"] = f"Bearer {old.secrets['operator']}"

    def dependencies():
        return {task["id"]: task["depends_on"] for task in api.get("tasks", limit=200)["items"]}

    before = dependencies()
    assert (api.get("index")["state"], any(before.values())) == ("refreshing", True)
    assert all("is being refreshed" in api.page(page) for page in ("", "board", "tasks/T-ALR8", "insights"))
    assert api.ids("triage")
    catch_up(api.project)
    assert (api.get("index")["state"], dependencies()) == ("complete", before)


def test_an_old_answer_is_not_approved(shop, api_for, monkeypatch):
    proposal = api_for(shop.root).fix("T-FIX1")
    upgrade(monkeypatch)
    monkeypatch.setattr(Sdlc, "rules", [rule for rule in Sdlc.rules.fget(None) if rule.name == "frontmatter"])
    api, head = api_for(shop.root, finishes_build=False), shop.head
    assert "T-FIX1" in api.ids("triage")
    api.approve(proposal, expect=409)
    assert shop.head == head


def test_rows_of_other_files_do_not_serve(shop, api_for):
    api_for(shop.root)
    shop.git("mv", "docs/planning/tasks", "work")
    shop.commit({"taskmend.toml": 'tasks_dir = "work"\n'})
    api = api_for(shop.root, finishes_build=False)
    api.project.sync()
    assert api.get("index")["state"] == "building"
    api.get("tasks", expect=503)


def test_a_setting_that_no_check_reads_checks_nothing_again(shop, api_for):
    api_for(shop.root)
    shop.commit({"taskmend.toml": "quiet_hours = 3\nreview_dayz = 1\n[auto_define]\nmax_attempts = 2\n"})
    api = api_for(shop.root, finishes_build=False)
    assert (api.get("index")["state"], api.sync(), len(api.get("")["settings_mistakes"])) == ("complete", [], 1)


def test_a_request_keeps_the_commit_that_it_began_with(shop, api_for):
    project, before = api_for(shop.root).project, shop.head
    with project.reading() as (session, fixed):
        shop.add_task("T-NEW1")
        project.sync()
        assert (fixed.row(session).commit, fixed.state.head.commit) == (before, before)
        assert project.state.head.commit == shop.head != before
