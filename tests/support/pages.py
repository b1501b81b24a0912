"""What an operator does on any page."""

from contextlib import contextmanager

from playwright.sync_api import expect


def settled(page):
    """htmx starts a moment after the page has loaded, and sooner than any person types."""
    page.evaluate("htmx.process(document.body)")


@contextmanager
def leaving(page):
    """Waits for the next page. This one may still be loading, and must not pass for it."""
    page.wait_for_load_state()
    with page.expect_event("load"):
        yield
    settled(page)


def approve(page, shows=None):
    """Waits for the preview to be the wanted one, and presses `a`."""
    if shows:
        expect(page.locator(".proposal").first).to_contain_text(shows)
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    page.evaluate("document.activeElement.blur()")
    press(page, "a")


def press(page, key):
    with leaving(page):
        page.keyboard.press(key)


def follow(page, name):
    with leaving(page):
        page.get_by_role("link", name=name).first.click()
