"""The list, the board and the API reference, as a person moves between them."""

import re

from playwright.sync_api import expect

from tests.support.pages import follow


def test_tags_show_and_filters_outlast_a_change_of_view(repo, server_for, open_page):
    repo.add_task(extra="tags: [Money, 'Q1, 2027']\n")
    repo.add_task("T-ELSE", extra="tags: [money, docs]\n")
    page = open_page(server_for("serve", "--repo", repo.root).home.removesuffix("/triage") + "/tasks")
    suggested = page.locator("#tags option").evaluate_all("options => options.map(option => option.value)")
    assert suggested == ["docs", "money", "q1, 2027"]

    page.get_by_label("Tag", exact=True).fill("q1, 2027")
    expect(page.locator("#results .id")).to_have_text(["T-TEST"])
    for view in ("Board", "List"):
        follow(page, view)
        expect(page.get_by_label("Tag", exact=True)).to_have_value("q1, 2027")
        expect(page.locator("#results .tags .badge")).to_have_text(["Money", "Q1, 2027"])

    follow(page, "Money")
    expect(page.locator("#results .id")).to_have_text(["T-ELSE", "T-TEST"])


def test_a_phone_reaches_the_api_reference_and_its_contents(repo, server_for, open_page):
    page = open_page(server_for("serve", "--repo", repo.root).home, viewport={"width": 390, "height": 800})
    page.get_by_role("button", name="Keys and API").click()
    follow(page, "API reference")
    contents = page.get_by_role("navigation", name="Contents")
    assert contents.locator("li").count() == page.locator("section.card:has(.badge)").count()
    contents.get_by_role("link", name="GET /followups").click()
    expect(page.locator(":target h3")).to_have_text(re.compile("GET .*/followups"))
    expect(page.locator(":target")).to_be_in_viewport()
