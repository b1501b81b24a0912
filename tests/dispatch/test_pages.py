from tests.support.dispatching import claim, holds, let_claims_expire, report


def post_form(api, path):
    return api.request("POST", f"/p/{api.slug}/{path}", 303, data={"next": "/"})


def test_one_page_says_who_works_on_what_and_what_is_held(tasks, api_for):
    working, held, reviewed = tasks.write(1, 2, 3)
    tasks.write(4, stage="in-progress", after=1)
    api = api_for(tasks.repo.root)
    assert "No agent has run yet" in api.page("agents")
    made = claim(api, working, "<b>ada</b>")
    report(api, held, "needs-definition", reason="Which <i>rounding</i>?")
    report(api, reviewed, "success", pull_request=7)
    reason, agent = "Which &lt;i&gt;rounding&lt;/i&gt;?", "&lt;b&gt;ada&lt;/b&gt;"
    for words in (agent, reason, "pull request #7", "1 task is</a> in progress", "No task can start now"):
        assert words in api.page("agents")
    assert reason in api.page(f"triage/{held}")
    assert f"It is claimed by {agent}." in api.page(f"tasks/{working}")
    for path in (f"claims/{made['id']}/release", f"agents/{held}/lift") * 2:
        post_form(api, path)
    assert (api.ids("next"), holds(api)) == ([working, held], {reviewed: "review"})
    assert "lifted the hold on" in api.page("activity")


def test_insights_count_how_runs_ended_and_how_long_tasks_waited(sdlc, api_for):
    done, vague, flagged, dropped = sdlc.write(1, 2, 3, 4)
    api = api_for(sdlc.repo.root)
    report(api, done, "success")
    report(api, vague, "needs-definition")
    made = claim(api, flagged)
    api.post(f"tasks/{flagged}/flag", {"reason": "It is done."})
    report(api, flagged, "needs-definition", claim=made["id"])
    claim(api, dropped)
    let_claims_expire(api)
    api.request("DELETE", f"holds/{vague}")
    figures = api.get("insights")
    assert (figures["runs"]["dispatched"], figures["runs"]["needs_definition"]) == (4, 2)
    assert (figures["time_held"]["finished"], figures["time_held"]["still_there"]) == (1, 1)
    assert "(50%)" in api.page("insights")
