"""The top bar's places and counts, and the operator's words."""

import re

from app.formats.backlog_md.rules.table import RULES as BACKLOG_MD_RULES
from app.formats.sdlc.rules.table import RULES as SDLC_RULES
from app.web import wording
from tests.support.repos import PATH, fixable


def links_in(page, nav):
    inside = re.search(rf'<nav id="{nav}".*?</nav>', page, re.DOTALL)[0]
    return [re.sub("<.*?>", "", link) for link in re.findall("<a .*?</a>", inside, re.DOTALL)]


def test_five_places_count_what_waits_and_not_what_is_snoozed(repo, api_for):
    repo.commit({PATH: fixable()})
    api = api_for(repo.root)
    assert links_in(api.page("tasks"), "sections") == ["Triage 1", "Tasks", "Agents", "Activity", "Insights"]
    assert {"Desk 1", "Stuck", "Backlog items"} <= set(links_in(api.page("stuck"), "subsections"))
    api.post("tasks/T-TEST/snooze", {})
    assert links_in(api.page("tasks"), "sections")[0] == "Triage"


def test_every_class_has_the_operators_words():
    assert {rule.name for rule in (*SDLC_RULES, *BACKLOG_MD_RULES)} <= wording.CLASSES.keys()
