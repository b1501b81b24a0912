"""The dependency graph, drawn and as a plain list."""

from playwright.sync_api import expect

from tests.support.backlog_md import task_path, task_text
from tests.support.pages import follow


def test_the_graph_is_drawn_again_after_a_filter_and_a_commit(backlog_repo, server_for, open_page):
    needs = {1: "[]", 2: "[task-1]", 3: "[task-2]", 4: "[]", 5: "[task-4]"}
    extra = {5: "milestone: Launch\n"}
    backlog_repo.commit({task_path(n): task_text(n, dependencies=needs[n], extra=extra.get(n, "")) for n in needs})
    server = server_for("serve", "--repo", backlog_repo.root)
    page = open_page(f"{server.home}/tasks/TASK-2")
    follow(page, "See the graph")
    expect(page.locator("task-graph g.chain")).to_have_count(2)
    lefts = [node.bounding_box()["x"] for node in page.locator(".node").all()]
    assert lefts[0] + 200 < lefts[1] < lefts[2] - 200

    follow(page, "Show every task")
    expect(page.locator("task-graph g")).to_have_count(3)
    page.get_by_label("Milestone").select_option("launch")
    expect(page.locator("task-graph g")).to_have_count(1)
    expect(page.locator(".drawn .is-startable .id")).to_have_text("TASK-4")
    backlog_repo.add_task(4, status="Done")
    expect(page.locator(".drawn .is-startable .id")).to_have_text("TASK-5")
    expect(page.locator("task-graph g.waits")).to_have_count(1)

    plain = open_page(f"{server.home}/graph", java_script_enabled=False)
    expect(plain.locator(".node .after")).to_have_text(["After TASK-1", "After TASK-2"])
