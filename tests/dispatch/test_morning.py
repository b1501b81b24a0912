"""The Agents page, and that Insights and a night's summary count as it does."""

import re
from datetime import timedelta

from sqlalchemy import select

from app.agents.notifications import Notifier
from app.config import Config
from app.db.decision_rows import RunRow
from app.db.dispatch_rows import ClaimRow
from tests.support.dispatching import claim, holds, let_claims_expire, report


def run(api, task, outcome, agent="ada", night="n1", **facts):
    return report(api, task, outcome, claim=claim(api, task, agent, night=night)["id"], **facts)


def tabs(page):
    nav = page.partition('aria-label="Outcome"')[2].partition("</nav>")[0]
    return {label: int(count) for label, count in re.findall(r'>([\w ]+) <span class="count">(\d+)', nav)}


def date_back(api, **span):
    with api.project.database.writing() as session:
        for row in session.scalars(select(RunRow)):
            row.reported_at -= timedelta(**span)
        for row in session.scalars(select(ClaimRow)):
            row.claimed_at, row.ended_at = row.claimed_at - timedelta(**span), row.ended_at - timedelta(**span)


def test_every_run_is_shown_and_all_three_count_alike(tasks, api_for):
    done, red, killed, limited, busy = tasks.write(1, 2, 3, 4, 5)
    api = api_for(tasks.repo.root)
    run(api, done, "success", branch="work/one", files=["src/<a>.py"], cost=1.5, seconds=90)
    log = "first words\n" + "x\n" * 5000 + "\x1b[31mlast <words>"
    run(api, red, "failed", reason="The check failed.", check_output="1 <failed>", output=log, cost=0.25)
    lost = claim(api, killed, "bob", night="n1")
    let_claims_expire(api)
    run(api, limited, "unavailable", "cy#2", reason="Not signed in.")
    api.request("DELETE", f"claims/{claim(api, busy)['id']}")
    api.post("nights/n1/end")
    claim(api, busy, "dee")
    page = api.page("agents")
    assert tabs(page) == {"All": 5, "Running": 1, "Succeeded": 1, "Failed": 1, "Went silent": 1, "Unavailable": 1}
    shown = ("work/one", "src/&lt;a&gt;.py", "1 &lt;failed&gt;", "x\nlast &lt;words&gt;", lost["branch"], "$1.75")
    assert [words for words in shown if words not in page] == []
    assert "first words" not in page
    assert re.findall(r'<span title="([\w#]+)">', page) == ["ada", "bob", "cy#2", "dee"]
    assert "Not signed in. No task is held for it." in page
    assert api.page("agents", kind="failed").count('<details class="run"') == 1
    figures = api.get("insights")["runs"]
    counts = {kind: count for kind, count in (figures["outcomes"] | figures["others"]).items() if count}
    assert (counts, figures["dispatched"]) == ({"success": 1, "failed": 1, "expired": 1, "unavailable": 1}, 3)
    notifier = Notifier(Config(notify="json://127.0.0.1:1", notify_delay=600), "http://127.0.0.1:1")
    (summary,) = notifier.take_due(api.project)
    assert summary.event.note.endswith("4 runs: 1 succeeded, 1 failed, 1 went silent, 1 unavailable. It cost $1.75.")
    assert tabs(api.request("GET", f"/p/{api.slug}/{summary.page}").text)["All"] == 4
    api.post("nights/n1/end")
    assert notifier.take_due(api.project) == []


def test_the_last_night_ends_at_a_long_lull_however_long_ago_it_was(sdlc, api_for):
    ids = sdlc.write(1, 2, 3)
    api = api_for(sdlc.repo.root)
    for task, hours in zip(ids, (8, 5, 240), strict=True):
        run(api, task, "success", night=None)
        date_back(api, hours=hours)
    assert [tabs(api.page("agents", **period)).get("All") for period in ({}, {"days": 7}, {"days": 0})] == [2, None, 3]
    assert (tabs(api.page("runs"))["All"], tabs(api.page("runs", task=ids[0]))["All"]) == (3, 1)


def test_a_gates_success_and_a_broken_agents_failures_are_no_attempts(sdlc, api_for):
    ids = sdlc.write(1, 2, 3)
    api = api_for(sdlc.repo.root)
    report(api, ids[0], "success", skill="task-ensure-ready")
    for task in ids:
        run(api, task, "invalid")
    page = api.page("agents")
    assert (tabs(page), api.get("insights")["runs"]["dispatched"]) == ({"All": 4, "Not counted": 4}, 0)
    assert "Paused, and may claim again" in page


def test_holds_are_lifted_together_even_if_one_has_ended(sdlc, api_for):
    ids = sdlc.write(1, 2, 3, 4)
    api = api_for(sdlc.repo.root)
    for task in ids[1:]:
        report(api, task, "blocked")
    assert "Lift all 3" in api.page("agents")
    for chosen in ([], ids[:3]):
        api.request("POST", f"/p/{api.slug}/agents/lift", 303, data={"next": "/", "task": chosen})
    assert holds(api) == {ids[3]: "blocked"}
