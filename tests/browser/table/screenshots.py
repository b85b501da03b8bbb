"""Makes the README's two pictures, from a real game: `make screenshots`."""

import tempfile

from tests.support.browser import Chromium, Pages
from tests.support.server import ROOT, Server

from .steps import OPEN_CARDS, next_decision, pass_cards, start

FOLDER = ROOT / "docs" / "images"
SIZES = {"desktop": (1120, 700), "phone": (390, 700)}


def reach_a_busy_trick(page, server):
    """Play until a trick is well begun, with points about and half a hand left."""
    while True:
        pass_cards(start(page, server))
        for _ in range(7):
            if page.locator("#trick > *").count() >= 2 and page.locator(".plate-taken").count():
                return
            page.locator(OPEN_CARDS).first.click()
            next_decision(page)


def main():
    chromium = Chromium()
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        chromium.in_use() as browser,
    ):
        page = Pages(browser)(transparent=False, reduced_motion="reduce")
        reach_a_busy_trick(page, server)
        page.mouse.move(0, 0)
        for name, (width, height) in SIZES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=FOLDER / f"table-{name}.jpg", quality=88)
    chromium.close()


if __name__ == "__main__":
    main()
