import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.machine import program
from tests.support.pages import settled

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    # The first is Chromium without its own windows and menus, which take two thirds of its time.
    executable = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=executable, args=["--disable-background-networking", "--disable-quic"]
        )


@pytest.fixture
def open_page(browser, server_for):
    """Any console error fails the test, and a CSP violation is one. Pages close before their servers stop."""
    contexts, errors = [], []

    def opened(url, *, expected_error=None, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1440, "height": 900}, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on(
            "console",
            lambda said: (
                said.type == "error" and (expected_error or "\0") not in said.text and errors.append(said.text)
            ),
        )
        page.goto(url)
        if options.get("java_script_enabled", True):
            settled(page)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
