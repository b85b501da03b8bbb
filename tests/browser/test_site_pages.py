"""The pages around the table: accessible, readable on every cloth, and fit for a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from accounts.preferences import PREFERENCES
from tests.browser.legibility import ILLEGIBLE
from tests.support.browser import opaque
from tests.support.people import PASSWORD

OPEN_PAGES = [
    "/",
    "/learn/",
    "/learn/tips/",
    "/learn/history/",
    "/learn/faq/",
    "/accounts/preferences/",
    "/accounts/login/",
    "/accounts/password_reset/",
    "/no-such-page/",
]
AXE_OPTIONS = {
    # axe leaves out the size of targets, which WCAG 2.2 added, unless it is asked.
    "light": {"rules": {"target-size": {"enabled": True}}},
    # A theme changes only colours.
    "dark": {"runOnly": ["color-contrast", "link-in-text-block"]},
}
RUN_AXE = """async options => {
    const {violations} = await axe.run({...options, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`));
}"""
# A loose selector can turn the drawing inside a card, which the card's edge then cuts off.
SLIPPED_PICTURES = """[...document.querySelectorAll("use")].map(u => getComputedStyle(u))
    .filter(style => style.rotate != "none" || style.translate != "none").length"""
RESOLVE_COLOURS = """names => names.map(name => {
    document.body.style.color = `var(${name})`;
    return getComputedStyle(document.body).color.match(/[\\d.]+/g).map(Number);
})"""


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.evaluate(SLIPPED_PICTURES) == 0, page.url
    assert page.evaluate(ILLEGIBLE) == [], page.url
    page.evaluate(Axe().axe_script)
    check_axe(page)


def check_axe(page):
    with opaque(page):
        for theme, options in AXE_OPTIONS.items():
            page.emulate_media(color_scheme=theme)
            assert page.evaluate(RUN_AXE, options) == [], f"{page.url}, {theme}"


def sign_up(page, name, again):
    for field, value in {"username": name, "password1": PASSWORD, "password2": again}.items():
        page.fill(f"[name={field}]", value)
    with page.expect_navigation():
        page.get_by_role("button", name="Sign up").click()


@pytest.mark.slow
def test_no_page_has_an_axe_finding_or_overflows_the_smallest_phone(server, new_page):
    new_page.allow_errors("404.*no-such-page")
    page = new_page(320, 568, reduced_motion="reduce")
    for path in OPEN_PAGES:
        page.goto(server.url + path)
        check(page)
    page.goto(f"{server.url}/accounts/signup/?next=/accounts/")
    sign_up(page, "Wilhelmina Wolkenstein", again="something else")
    expect(page.locator(".errorlist")).to_be_visible()
    check(page)
    sign_up(page, "Wilhelmina Wolkenstein", again=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text("Wilhelmina Wolkenstein")
    check(page)
    page.goto(f"{server.url}/accounts/password_change/")
    check(page)


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_is_readable_on_the_lightest_part_of_every_cloth(server, new_page):
    """axe cannot judge text on a gradient."""
    page = new_page()
    page.goto(server.url)
    names = ["--felt-light", "--on-felt", "--on-felt-muted", "--gold"]
    for theme in ("light", "dark"):
        cloths = set()
        for felt in PREFERENCES["felt"].choices:
            chosen = {"theme": theme, "felt": felt}
            page.evaluate(
                "chosen => Object.assign(document.documentElement.dataset, chosen)", chosen
            )
            cloth, *inks = map(luminance, page.evaluate(RESOLVE_COLOURS, names))
            assert (min(inks) + 0.05) / (cloth + 0.05) >= 4.5, chosen
            cloths.add(cloth)
        assert len(cloths) == len(PREFERENCES["felt"].choices)


def test_the_three_ways_to_play_need_no_scrolling(server, new_page):
    page = new_page()
    page.goto(server.url)
    for width, height in [(320, 568), (360, 640), (740, 360), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Play now", "Play online", "Play a friend"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def test_the_site_can_be_installed(server, new_page):
    page = new_page()
    page.goto(server.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["display"] == "kStandalone"
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    assert len(icons) == 3
    for url in icons:
        assert page.request.get(url).headers["content-type"] == "image/png"


def test_the_home_page_offers_every_unfinished_game_and_shows_the_latest_three(server, new_page):
    page = new_page(320, 568, reduced_motion="reduce")
    page.goto(server.url)
    for _ in range(4):
        token = next(c["value"] for c in page.context.cookies() if "csrftoken" in c["name"])
        action = page.locator(".way--now").get_attribute("action")
        page.request.post(server.url + action, headers={"X-CSRFToken": token}, max_redirects=0)
    page.reload()
    games = page.get_by_role("region", name="Carry on playing").get_by_role("link")
    expect(games).to_have_count(3)
    page.get_by_text("1 more game", exact=True).click()
    expect(games).to_have_count(4)
    check(page)
