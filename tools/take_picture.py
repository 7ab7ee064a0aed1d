"""Take docs/play.png: the review of a game of Gaps in which the first move on offer is always made.

It needs Chromium on the PATH, or named in CARDLUCK_BROWSER.
"""

import os
import shutil
import tempfile
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import FloatRect, Page, sync_playwright

from cardluck.server.serving import serving

PICTURE = Path(__file__).parents[1] / "docs" / "play.png"
SEED = 25
"""One that a single move lost, which could have been seen."""
OFFLINE = ("--disable-background-networking", "--disable-component-update")


def lose_a_game(page: Page) -> int:
    def post(path: str, **body: Any) -> Any:
        return page.request.post(f"api/{path}", data=body, fail_on_status_code=True).json()

    state = post("games", game="gaps")
    game = f"games/{state['id']}"
    while state["routes"]:
        state = post(f"{game}/moves", move=state["routes"][0]["move"], revision=state["revision"])
    return post(f"{game}/give-up", revision=state["revision"])["id"]


def main() -> None:
    chromium = shutil.which(os.environ.get("CARDLUCK_BROWSER", "chromium"))
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "games.jsonl", "gaps", port=0, random=Random(SEED)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        size = {"width": 1280, "height": 720}
        context = browser.new_context(
            base_url=server.address, viewport=size, device_scale_factor=1.5, reduced_motion="reduce"
        )
        context.set_default_timeout(0)  # the coach may have to be compiled
        page = context.new_page()
        page.goto(f"#/review/{lose_a_game(page)}")
        page.locator(".story .better").wait_for()
        page.locator(".curve .losing").wait_for()
        bottom = page.locator(".review").evaluate("part => part.getBoundingClientRect().bottom")
        whole = FloatRect(x=0, y=0, width=size["width"], height=bottom)
        page.screenshot(path=PICTURE, full_page=True, clip=whole)
    print(PICTURE)


if __name__ == "__main__":
    main()
