"""The system's Chromium, on a laptop's screen and on a phone's.

Without a browser these tests are skipped, unless CARDLUCK_BROWSER names one: then they fail.
"""

import os
import shutil
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from .person import Person

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
UNWANTED = (
    # Each new window would load two pages for its address bar, at twice the cost of a test's own.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list takes the place of Playwright's, of which these matter here.
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "HttpsUpgrades"),
    *("PaintHolding", "DestroyProfileOnBrowserClose", "LensOverlay", "Translate"),
    *("AimEnabled", "PreconnectToSearch", "AvoidUnnecessaryBeforeUnloadCheckSync"),
)
PATIENCE = 120_000  # milliseconds; enough for a review on a busy machine


class Screen(NamedTuple):
    width: int
    height: int
    touch: bool


SCREENS = {"laptop": Screen(1280, 720, touch=False), "phone": Screen(375, 667, touch=True)}


@pytest.fixture(scope="session")
def chromium():
    """The browser's path."""
    if named := os.environ.get("CARDLUCK_BROWSER"):
        return shutil.which(named) or pytest.fail(f"CARDLUCK_BROWSER: found no program '{named}'.")
    return next(filter(None, map(shutil.which, BROWSERS)), None) or pytest.skip(
        "the browser tests need Chromium. Install it, or name it in CARDLUCK_BROWSER."
    )


@pytest.fixture(scope="module")
def browser(chromium):
    """A worker's one browser.

    It closes after each file, since Playwright holds the thread's event loop while it runs.
    """
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        flags = [*OFFLINE, f"--disable-features={','.join(UNWANTED)}"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        browser.close()


@pytest.fixture(params=SCREENS)
def screen(request):
    """For one size only: `@pytest.mark.parametrize("screen", ["laptop"], indirect=True)`."""
    return SCREENS[request.param]


@pytest.fixture
def complaints():
    """What the pages did wrong. A test that provokes an error checks it here, and removes it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, screen, complaints):
    """An empty tab. It is watched for `complaints`, as is any `page.context.new_page()`."""
    context = browser.new_context(
        viewport={"width": screen.width, "height": screen.height},
        has_touch=screen.touch,
        is_mobile=screen.touch,
    )
    context.set_default_timeout(PATIENCE)

    def on_console(message):
        if message.type == "error":
            complaints.append(f"console: {message.text}")

    def on_request(request):
        if _is_foreign(request):
            complaints.append(f"request: {request.url}")

    context.on("console", on_console)
    context.on("weberror", lambda event: complaints.append(f"script: {event.error}"))
    context.on("request", on_request)
    yield context.new_page()
    context.close()


@pytest.fixture
def person(page, server, screen):
    """At the page of the `server` that the test's own file starts."""
    return Person(page, server, screen.touch)


def _is_foreign(request):
    """A tab may open a file or a local server, and its page may then ask only that server."""
    asked = urlsplit(request.url)
    if request.is_navigation_request() and request.frame.parent_frame is None:
        return asked.scheme != "file" and asked.hostname not in ("127.0.0.1", "localhost")
    own = urlsplit(request.frame.page.url)
    return asked.scheme == "file" or (asked.scheme not in ("data", "blob") and asked[:2] != own[:2])
