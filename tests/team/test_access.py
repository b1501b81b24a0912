import re

import pytest

from app.access import tokens
from app.web import api as api_routes
from app.web import mcp
from app.web.access import stated_role
from app.web.pages import table as pages
from tests.support.machine import taskmend
from tests.support.repos import PATH, fixable

pytestmark = pytest.mark.usefixtures("_both_engines")

PUBLIC = {("GET", "/healthz"), ("GET", "/sign-in"), ("POST", "/sign-in")}
# The writes that need less than `approve`, by their address below the project.
FOR_READERS = {"/sign-out", "/sync", "/mcp", "/questions/{question_id}/preview"}
FOR_PROPOSERS = {
    "/backlog",
    "/backlog/{item_id}/decisions",
    "/capture",
    "/claims",
    "/claims/{claim_id}",
    "/claims/{claim_id}/heartbeat",
    "/cleanups",
    "/edit/{name}",
    "/followups/{follow_up_id}/resolutions",
    "/leases/releases",
    "/new",
    "/nights/{night}/end",
    "/proposals",
    "/propose",
    "/runs",
    "/split/{name}",
    "/stuck/{task_id}/recoveries",
    "/tasks",
    "/tasks/{name}",
    "/tasks/{task_id}/changes",
    "/tasks/{task_id}/flag",
    "/tasks/{task_id}/renumbering",
    "/tasks/{task_id}/subtasks",
}
ROUTES = [route for router in (*api_routes.ROUTERS, *pages.ROUTERS, mcp.router) for route in router.routes]


@pytest.fixture
def api(repo, api_for):
    repo.commit({PATH: fixable()})
    return api_for(repo.root)


def bearer(api, role):
    with api.service.database.writing() as session:
        return {"Authorization": f"Bearer {tokens.create(session, 'Release desk', 'desk@example.com', role)[1]}"}


def every_route(api):
    routes = [(method, route.path) for route in ROUTES for method in route.methods]
    assert {
        (method.upper(), path) for path, methods in api.get("/openapi.json")["paths"].items() for method in methods
    } <= set(routes)
    return routes


def test_no_route_is_without_a_role(api):
    assert [route.path for route in ROUTES if not stated_role(route)] == []
    assert {(*route.methods, route.path) for route in ROUTES if stated_role(route) == "anyone"} == PUBLIC
    described = api.get("/openapi.json")["paths"]
    assert all("x-role" in operation for methods in described.values() for operation in methods.values())
    assert described["/api/v1/projects/{slug}/proposals"]["post"]["x-role"] == "propose"


def test_every_route_has_its_guard(api):
    routes, statuses = every_route(api), {}
    callers = {
        "nobody": {},
        "forged": {"Authorization": "Bearer tm_x"},
        "read": bearer(api, "read"),
        "propose": bearer(api, "propose"),
    }
    for method, path in set(routes) - PUBLIC:
        address = re.sub(r"\{\w+\}", "none", path.replace("{slug}", "shop"))
        statuses = {
            name: api.client.request(method, address, headers=headers).status_code for name, headers in callers.items()
        }
        below = path.rpartition("{slug}")[2]
        is_for_readers = method == "GET" or below in FOR_READERS
        assert statuses["nobody"] == statuses["forged"] == 401, path
        assert (statuses["read"] != 403) == is_for_readers, path
        assert (statuses["propose"] != 403) == (is_for_readers or below in FOR_PROPOSERS), path
    assert [api.client.get(path).status_code for path in ("/healthz", "/sign-in", "/static/icon.svg")] == [200] * 3


def test_the_approver_is_named_in_the_commit(api, repo):
    api.client.headers.update(bearer(api, "approve"))
    api.approve(api.fix())
    assert repo.git("log", "-1", "--format=%an|%cn|%(trailers:key=Taskmend-Approved-By,valueonly)").strip() == (
        "Release desk|Operator|Release desk <desk@example.com>"
    )


def test_a_token_is_traded_for_a_cookie_and_revoking_ends_both(api):
    secret = taskmend("token", "create", "--name", "Release desk", "--email", "desk@example.com").stdout.strip()
    assert api.request("GET", "/", 303, headers={"Accept": "text/html"}).headers["location"] == "/sign-in?next=%2F"
    api.request("POST", "/sign-in", 401, data={"token": "wrong"})
    cookie = api.request("POST", "/sign-in", 303, data={"token": secret}).headers["set-cookie"]
    assert ("HttpOnly" in cookie, secret in cookie) == (True, False)
    assert "Your token may not approve" in api.page("")
    with api.service.database.reading() as session:
        assert secret not in repr(vars(tokens.all_tokens(session)[0])) + taskmend("token", "list").stdout

    assert taskmend("token", "revoke", "Release desk").returncode == 0

    api.request("GET", "tasks", 401)
    api.request("GET", "tasks", 401, headers={"Authorization": f"Bearer {secret}"})


def test_it_will_not_listen_beyond_loopback_without_a_token(repo):
    done = taskmend("serve", "--repo", repo.root, "--host", "0.0.0.0", "--port", "0", "--no-browser")
    assert (done.returncode, "token" in done.stderr) == (2, True)
