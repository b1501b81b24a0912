"""What a page elsewhere, or a hostile task file, cannot do."""

import pytest

from tests.support.repos import BACKLOG, PATH, fixable, task_text

pytestmark = pytest.mark.usefixtures("_both_engines")


@pytest.fixture
def api(repo, api_for):
    repo.commit({PATH: fixable()})
    return api_for(repo.root)


def test_only_loopback_names_are_answered(api):
    for host, status in {
        "example.com": 403,
        "127.0.0.1.example.com": 403,
        "localhost:8765": 200,
        "[::1]:8765": 200,
    }.items():
        for path in ("/", "/healthz", "/openapi.json", "tasks"):
            api.request("GET", path, status, headers={"Host": host})


def test_cross_origin_writes_are_refused(api, repo):
    address, head = f"proposals/{api.fix()['id']}/approve", repo.head
    for headers in (
        {"Origin": "http://example.com"},
        {"Origin": "http://127.0.0.1:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert api.request("POST", address, 403, headers=headers).headers["content-type"] == "application/problem+json"
    assert repo.head == head
    api.request("POST", address, headers={"Origin": "http://127.0.0.1"})


def test_every_answer_has_the_policy(api):
    for path, status in {"/": 200, "/static/icon.svg": 200, "/nowhere": 404, "tasks": 200}.items():
        policy = api.request("GET", path, status).headers["content-security-policy"]
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_a_request_over_the_limit(api):
    for content in (b"x" * 2_000_001, iter([b"x" * 1_000_001] * 2)):
        assert "2 MB" in api.request("POST", "proposals", 413, content=content).json()["detail"]


def test_bad_input_is_a_problem_document(api):
    cases = {
        "tasks?limit=0": 422,
        "tasks?cursor=zz": 422,
        "tasks?cursor=WzFd": 422,
        "tasks?sort=x": 422,
        "tasks/T-NONE": 404,
    }
    cases |= {"tasks/%00": 404, "proposals/%00": 404, "proposals?state=x": 422, "/api/v1/projects/none/tasks": 404}
    for path, status in cases.items():
        response = api.request("GET", path, status)
        assert (response.headers["content-type"], response.json()["status"]) == ("application/problem+json", status)
    lone_surrogate = b'{"task": "T-TEST", "skill": "task-work", "output": "\\ud800"}'
    for content in (b"{", b"[" * 100_000, lone_surrogate):
        response = api.client.post(
            "/api/v1/projects/shop/runs", content=content, headers={"Content-Type": "application/json"}
        )
        assert response.status_code in (400, 422)


def test_search_syntax_stays_text(api):
    for query in ('"', "*", "NEAR(", "a OR", "' & !", "title:x", "%", "\0", "-", "cart.py\\"):
        assert api.get("search", q=query)["total"] == api.get("tasks", q=query)["total"] == int(query == "cart.py\\")


def test_a_tasks_text_stays_text(repo, api_for):
    attack = "<script>alert(1)</script> [x](javascript:alert(1)) ![y](https://example.com/y.png) `<img src=x>` [[<b>]]"
    extra = f"tags: ['<script>']\nprs: ['javascript:alert(1)']\ndefinition_gap: '{attack}'\n"
    text = task_text(title=attack, goal=attack, extra=extra, files="| `<script>` | <script> | x |")
    repo.commit({PATH: text, f"{BACKLOG}/B-AAAA-x.md": f"---\nid: B-AAAA\n---\n# {attack}\n\n{attack}\n"})
    api = api_for(repo.root)
    for page in ("", "tasks", "board", "tasks/T-TEST", "edit/T-TEST", "backlog", "search"):
        html = api.page(page, q="script").partition("<main")[2]
        assert "&lt;script&gt;" in html
        assert not any(markup in html for markup in ("<script", "<img", 'href="javascript', "<b>"))


def test_a_form_cannot_send_the_browser_elsewhere(api):
    for target in ("https://example.com/", "//example.com", "/\\example.com"):
        assert api.request("POST", "/p/shop/triage/T-TEST/wake", 303, data={"next": target}).headers["location"] == "/"


def test_the_reference_lists_every_route_and_needs_no_other_server(api):
    page, described = api.request("GET", "/docs").text, api.get("/openapi.json")
    assert all(path in page for path in described["paths"])
    assert "//" not in page.partition("<main")[0]
