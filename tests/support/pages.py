"""What an operator does on any page."""

from playwright.sync_api import expect


def settled(page):
    """htmx starts a moment after the page has loaded, and sooner than any person types."""
    page.evaluate("htmx.process(document.body)")


def approve(page, shows=None):
    """Waits for the preview to be the wanted one, and presses `a`."""
    if shows:
        expect(page.locator(".proposal").first).to_contain_text(shows)
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    page.evaluate("document.activeElement.blur()")
    with page.expect_event("load"):
        page.keyboard.press("a")
    settled(page)


def press(page, key):
    with page.expect_event("load"):
        page.keyboard.press(key)
    settled(page)


def follow(page, name):
    with page.expect_event("load"):
        page.get_by_role("link", name=name).first.click()
    settled(page)
