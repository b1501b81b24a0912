"""The period of Insights, and what its page leaves out."""

from tests.support.repos import PATH, ago, fixable, path_of, task_text


def test_a_period_counts_only_what_ended_in_it(repo, api_for):
    for days, status in ((60, "in-progress"), (40, "open/ready"), (4, "in-progress"), (2, "closed/done")):
        repo.commit({PATH: task_text(status=status)}, when=ago(days=days))
    api = api_for(repo.root)
    assert "The median is <strong>11 days</strong>" in api.page("insights")
    week = api.page("insights", days=7)
    assert "The median is <strong>2 days</strong>" in week
    assert f"from {ago(days=6).date()} to {ago().date()}" in week
    assert "Time in progress" not in api.page("insights", days=1)
    api.request("GET", f"/p/{api.slug}/insights?days=99999", 422)


def test_the_page_lists_only_the_fixes_that_were_decided_on(repo, api_for):
    repo.commit({path_of("T-AAAA"): fixable("T-AAAA")})
    api = api_for(repo.root)
    assert "kind-mismatch" not in api.page("insights")
    api.approve(api.fix("T-AAAA"))
    page = api.page("insights", days=7)
    assert ("1 approved" in page, "0 rejected" in page, "renamed-path" in page) == (True, False, False)
