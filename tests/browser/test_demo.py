"""The demo: both incidents, every class, and every page for accessibility."""

import re
import shutil

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from app.formats.sdlc.rules.table import RULES
from tests.support.machine import taskmend
from tests.support.pages import approve, follow
from tests.support.repos import PATH, Repo, fixable
from tests.support.servers import eventually

# The dark scheme changes nothing but colours, and these are the rules that look at them.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
SCREENS = (("light", 390, {}), ("dark", 1440, COLOUR_RULES), ("light", 1440, {}))
VIOLATIONS = """async options => {
    document.getAnimations().forEach(each => each instanceof CSSTransition && each.finish());
    return (await axe.run(options)).violations;
}"""


def test_the_marker_collision_is_shown_and_its_branch_pushed(server_for, open_page):
    server = server_for("demo")
    assert {finding["class"] for task in server.get("tasks")["items"] for finding in task["findings"]} == {
        rule.name for rule in RULES
    }
    assert len(server.get("skills")["items"]) == 2
    page = open_page(f"{server.home}/stuck")
    follow(page, "T-NUM1")
    expect(page.locator("#detail")).to_contain_text("Missing grant")
    follow(page, "T-REF9")
    expect(page.locator("#detail")).to_contain_text(re.compile(r"no-pr.*not pushed.*Marker collision", re.DOTALL))
    approve(page, "Push task/T-REF9")
    expect(page.locator(".lead")).to_contain_text("of its own, pushed")
    root = re.search(r"repository is (\S+)\. ", server.output)[1]
    assert (
        Repo(f"{root}/../origin.git", init=False).subjects("task/T-REF9-partial-refunds")[0]
        == "Refund part of a payment"
    )


def pages_of(server):
    done = server.approve(server.fix("T-RND2"))
    task = server.get("tasks/T-FEE5")
    rewrite = {
        "task": "T-FEE5",
        "base_blob": task["blob"],
        "text": task["text"].replace("TBD", "2"),
        "reason": "Fill it in.",
    }
    cause, run = server.get("causes")["items"][0]["commit"], server.ids("runs")[-1]
    paths = f"""
        proposed/{server.post("proposals", rewrite)["id"]} triage/T-CSV1?done={done["id"]} triage/T-SYN6 triage/T-FEE5
        triage/T-SYN6?mode=close&note=Gone triage?drafts=1 causes/{cause}?to=src/jobs review undo edit/T-FST7 activity
        graph graph?task=T-REM3 activity?events=1 insights?days=7
        tasks board next search?q=invoice tasks/T-CSV1?status=planning/draft tasks/T-REM3 stuck/T-REF9 leases runs
        runs/{run} skills backlog/B-CRED capture followups insights triage/T-SYN6?mode=flag stuck leases?all=1 backlog
        finished?all=1 next/parked next/elsewhere
        followups?kind=friction search tasks?q=nothing-has-this board?q=nothing-has-this undo?id=unknown agents
    """
    return [*(f"/p/{server.slug}/{path}" for path in paths.split()), "/docs", "/sign-in"]


def faults_of(page):
    """On each screen in turn. No script asks which it is, so the page need not be loaded again."""
    page.evaluate(AXE_SCRIPT)
    faults = []
    for scheme, width, options in SCREENS:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 900})
        where = f"{page.url}, {scheme}, {width} wide"
        for each in page.evaluate(VIOLATIONS, {"resultTypes": ["violations"], **options}):
            faults.append(f"{where}: {each['id']} at {each['nodes'][0]['html'][:120]}")
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"{where}: wider than the window")
    return faults


def test_no_page_has_an_accessibility_violation_or_spills_sideways(server_for, open_page):
    server = server_for("demo")
    page = open_page(server.url, expected_error="404")
    faults = []
    for path in [*pages_of(server), "/nowhere"]:
        assert page.goto(server.url + path).ok == (path != "/nowhere")
        faults += faults_of(page)
    assert not faults, "\n".join(faults)


def test_a_teams_pages_and_the_popovers_are_accessible_and_fit(repo, tmp_path, server_for, open_page):
    gone = Repo(tmp_path / "a-project-whose-name-is-far-too-long-for-the-top-bar-of-a-phone")
    gone.add_sources("src/cart.py")
    repo.commit({PATH: fixable()})
    token = taskmend("token", "create", "--name", "Ada", "--email", "a@example.com", "--role", "approve").stdout.strip()
    server = server_for("serve", "--repo", repo.root, "--repo", gone.root, token=token)
    shutil.rmtree(gone.root)
    eventually(lambda: any(each["problem"] for each in server.get("/api/v1/projects")["items"]))
    page = open_page(server.url, expected_error="401")
    faults = []
    for typed, answer in (("wrong", "not known here"), (token, "cannot be read")):
        page.get_by_label("Token").fill(typed)
        with page.expect_event("load"):
            page.get_by_role("button", name="Sign in").click()
        expect(page.locator("main")).to_contain_text(answer)
        faults += faults_of(page)
    follow(page, gone.root.name)
    faults += faults_of(page)
    follow(page, "All projects")
    follow(page, "To approve 1")
    follow(page, "T-TEST medium")
    for popover in ("projects", "reject", "snooze", "keys"):
        page.locator(f"#{popover}").evaluate("sheet => sheet.showPopover()")
        faults += faults_of(page)
    assert not faults, "\n".join(faults)


def test_a_phone_shows_a_preview_by_its_fields(server_for, open_page):
    server = server_for("demo")
    page = open_page(f"{server.home}/tasks/T-CSV1", viewport={"width": 390, "height": 844})
    page.get_by_label("Impact").select_option("low")
    expect(page.locator(".diff")).to_be_in_viewport()


def test_the_first_screen_of_a_laptop_shows_the_choices_whole_above_the_diff(server_for, open_page):
    page = open_page(server_for("demo").url, viewport={"width": 1280, "height": 800})
    assert page.locator(".question").evaluate("each => each.scrollHeight - each.clientHeight") == 0
    expect(page.locator(".diff .added").first).to_be_in_viewport()
    expect(page.get_by_role("button", name="Approve")).to_be_in_viewport(ratio=1)
