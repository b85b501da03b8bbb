"""Everything is in view and within reach, at every size and in every phase."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.legibility import ILLEGIBLE
from tests.browser.test_online import change_rules
from tests.browser.test_site_pages import check_axe

from .steps import (
    ONE_SUIT_EACH,
    OPEN_CARDS,
    next_decision,
    pass_cards,
    play_by_itself,
    prefer,
    start,
    start_with_deal,
)

SIZES = [(320, 568), (360, 640), (568, 320), (740, 360), (768, 1024), (1440, 900), (2560, 1440)]
SIDEWAYS = [(568, 320), (740, 360)]
LONG_HINT = "Plays your highest diamond before anyone has shown out of the suit"
NEWS = ["Bea ran out of time.", "Bea is away.", "Cal is the host now."]
TELL = """texts => {
    document.dispatchEvent(new CustomEvent("table:frame", {detail: {
        ...JSON.parse(document.querySelector("#table-header").textContent),
        whole: false,
        notice: "The server restarts in five minutes.",
        events: texts.map((text) => ({kind: "note", text})),
    }}));
    return [...document.querySelectorAll("#toasts .toast")].map((toast) => toast.textContent);
}"""
FAULTS = """async (leastStrip) => {
    // The hand is laid out for a new size just before that is drawn.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    // `seen` would find nothing on a transparent page.
    document.body.style.opacity = "1";
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (node) => node.getBoundingClientRect();
    const faults = [], page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
    for (const node of all("[data-card], #hand .card-face, .plate, .tool, #pass")) {
        const {left, top, right, bottom} = box(node);
        // On a short screen the faces run off the bottom by design.
        const below = bottom > innerHeight + 0.5 && !node.matches(".card-face");
        if (left < 0 || top < 0 || right > innerWidth + 0.5 || below) {
            faults.push(`out of view: ${node.id || node.title || node.classList}`);
        }
    }
    // The bell is there only while something is unread.
    for (const node of all("#hand [data-card], .tool:not(.bell:has([hidden])), #pass")) {
        const {x, y, width, height} = box(node);
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!node.contains(hit)) faults.push(`${hit?.className} covers ${node.id || node.title}`);
        const least = node.matches("[data-card]") ? leastStrip : 24;
        if (Math.min(width, height) < least - 0.1) faults.push(`too small: ${node.id}`);
    }
    const seen = (selector) =>
        all(selector).filter((node) => node.checkVisibility({opacityProperty: true}));
    const name = (node) => node.id || node.title || node.className || node.textContent;
    for (const [over, under] of [
        ["[data-card], .tool, #pass", ".plate"],
        [".news .toast, .status p > *, .side-panel, .counter", ".plate, .tool, [data-card]"],
        ["[data-tone=hint] span", "[data-card], .tool"],
        [".banner .panel, .admin-notice, #connection-state", ".seat, .tool, [data-card]"],
        [".plate, .pool p", ".plate"],
        [".plate-tag", ".plate-name, .plate-score > *"],
    ]) for (const node of seen(over)) for (const other of seen(under)) {
        if (node === other) continue;
        const [a, b] = [box(node), box(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) > 4) faults.push(`${name(node)} covers ${name(other)}`);
    }
    for (const node of seen(".status h1, .status p, .counter b")) {
        if (node.scrollWidth > node.clientWidth + 1) faults.push(`cut off: ${node.textContent}`);
    }
    for (const rank of seen(".counter b + b")) {
        const gap = box(rank).left - box(rank.previousElementSibling).right;
        if (gap < 1) faults.push(`no gap before ${rank.textContent}`);
    }
    for (const hint of seen("[data-tone=hint] span")) {
        const lines = Math.floor(box(hint).height / parseFloat(getComputedStyle(hint).lineHeight));
        if (lines > 3) faults.push(`a hint of ${lines} lines`);
    }
    document.body.style.opacity = "";
    return faults;
}"""


def check_sizes(page, sizes=SIZES):
    for size in ("normal", "large"):
        page.evaluate("size => document.documentElement.dataset.size = size", size)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS, 40) + page.evaluate(ILLEGIBLE) == [], (width, height, size)


@pytest.mark.slow
def test_the_whole_table_fits_every_screen(server, new_page):
    page = start(new_page(reduced_motion="reduce"), server)
    check_sizes(page)
    page.set_viewport_size({"width": 360, "height": 640})
    prefer(page, "Card counter")
    expect(page.locator("#counter b")).to_have_count(39)
    page.locator("#hint").click()
    page.locator("[data-tone=hint] > span").evaluate(
        "(hint, text) => hint.replaceChildren(hint.firstChild, text)", LONG_HINT
    )
    check_sizes(page, [*SIDEWAYS, (1024, 768), (1440, 900)])
    page.evaluate("document.documentElement.dataset.counter = 'off'")
    pass_cards(page)
    for _ in range(6):
        if page.locator("#trick [data-card]").count() > 1:
            break
        page.locator(OPEN_CARDS).first.click()
        next_decision(page)
    check_sizes(page)


@pytest.mark.slow
def test_a_table_of_friends_keeps_its_news_and_the_hosts_tools_out_of_the_way(server, new_page):
    host, friend = (new_page(360, 640, reduced_motion="reduce") for _ in range(2))
    start(host, server, "/play/friend/")
    friend.goto(host.locator(".waiting-room .invitation-link").input_value())
    friend.get_by_label("Your name").fill("Bea")
    friend.keyboard.press("Enter")
    expect(friend.get_by_text("The game begins when")).to_be_in_viewport(ratio=1)
    actions = host.locator(".room-actions").bounding_box()
    assert actions["y"] + actions["height"] > 639
    change_rules(host, lambda form: form.get_by_label("Clocks").select_option("none"))
    host.get_by_role("button", name="Start").click()
    next_decision(host)

    host.get_by_role("button", name="Players").click()
    remove = host.locator("#people").get_by_role("button", name="Remove")
    expect(remove).to_be_hidden()
    host.get_by_role("button", name="Seat of Bea").click()
    friend.close()
    expect(host.locator("#people")).to_contain_text("Offline")
    expect(remove).to_be_visible()
    host.keyboard.press("Escape")

    for card in host.locator(OPEN_CARDS).all()[:3]:
        card.click()
    host.locator("#pass").click()
    expect(host.locator("#banner")).to_contain_text("Bea is offline")
    assert host.evaluate(TELL, NEWS) == NEWS
    expect(host.locator(".admin-notice")).to_be_visible()
    check_sizes(host, [(360, 640), (568, 320)])


@pytest.mark.slow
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
    expect(page.locator("#rules-dialog")).to_contain_text("Follow suit")
    page.keyboard.press("Escape")

    start(page, server, "/play/guided/").evaluate(Axe().axe_script)
    check_axe(page)
    pass_cards(page)
    check_sizes(page, SIDEWAYS)
    page.evaluate("document.documentElement.dataset.size = 'normal'")
    page.set_viewport_size({"width": 360, "height": 640})
    play_by_itself(page)
    expect(page.locator("#again")).to_be_visible(timeout=120_000)
    check_axe(page)
    page.set_viewport_size({"width": 568, "height": 320})
    assert page.locator(".sheet-player bdi").first.bounding_box()["width"] > 25
