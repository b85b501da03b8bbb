"""Everything is in view and within reach, at every size and in every phase."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_site_pages import AXE_OPTIONS, RUN_AXE

from .steps import ONE_SUIT_EACH, OPEN_CARDS, next_decision, pass_cards, start, start_with_deal

SIZES = [(320, 568), (360, 640), (568, 320), (740, 360), (768, 1024), (1440, 900), (2560, 1440)]
FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (node) => node.getBoundingClientRect();
    const faults = [], page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
    for (const node of all("[data-card], .plate, .tool, #pass")) {
        const {left, top, right, bottom} = box(node);
        if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
            faults.push(`out of view: ${node.id || node.title}`);
        }
    }
    for (const node of all("#hand [data-card], .tool, #pass")) {
        const {x, y, width, height} = box(node);
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!node.contains(hit)) faults.push(`covered: ${node.id}`);
        if (Math.min(width, height) < 23.9) faults.push(`too small: ${node.id}`);
    }
    for (const plate of all(".plate")) for (const node of all("[data-card], .tool, #pass")) {
        const [a, b] = [box(plate), box(node)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) > 4) faults.push(`${node.id || node.title} covers ${plate.id}`);
    }
    return faults;
}"""


def check_sizes(page):
    for size in ("normal", "large"):
        page.evaluate("size => document.documentElement.dataset.size = size", size)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS) == [], (width, height, size)


def check_axe(page):
    for theme, options in AXE_OPTIONS.items():
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(RUN_AXE, options) == [], theme


def test_the_whole_table_fits_every_screen(server, new_page):
    page = start(new_page(reduced_motion="reduce"), server)
    check_sizes(page)
    pass_cards(page)
    for _ in range(6):
        if page.locator("#trick [data-card]").count() > 1:
            break
        page.locator(OPEN_CARDS).first.click()
        next_decision(page)
    check_sizes(page)


def test_no_phase_has_an_axe_finding(start_server, new_page):
    # Above 0, so that the score sheet waits for Continue.
    server = start_server(HEARTS_PACE=0.001)
    page = new_page(360, 640, reduced_motion="reduce")
    rules = {"moon": "shooter_chooses", "target": 26, "passing": "none"}
    start_with_deal(page, server, ONE_SUIT_EACH, **rules)
    page.evaluate(Axe().axe_script)
    check_axe(page)

    page.locator(OPEN_CARDS).click()
    expect(page.locator(".moon-option")).to_contain_text(["You win the game.", "The game goes on."])
    check_axe(page)
    page.get_by_role("button", name="Subtract 26").click()
    expect(page.locator("#sheet")).to_contain_text("26 comes off the shooter's total")
    check_axe(page)
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#status")).to_contain_text("Round 2")

    for key in ("m", "?"):
        page.keyboard.press(key)
        check_axe(page)
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("#rules-dialog")).to_contain_text("painted")
    page.keyboard.press("Escape")

    start(page, server, "/play/guided/").evaluate(Axe().axe_script)
    check_axe(page)
    pass_cards(page)
    while next_decision(page) != "over":
        page.locator(OPEN_CARDS).first.click()
    expect(page.locator("#again")).to_be_visible()
    check_axe(page)
