"""A table that is watched at the normal pace, reloaded, and cut off from its server."""

import pytest
from playwright.sync_api import expect

from .steps import OPEN_CARDS, Wire, card, codes, next_decision, opening_lead, ready, version

# Notes, at every frame, any card that is in both the hand and the trick; and each finished trick.
WATCH = """() => {
    window.seen = {twice: [], finished: []};
    document.addEventListener("table:frame", ({detail}) => {
        const codes = [...document.querySelectorAll("[data-card]")].map(card => card.dataset.card);
        if (new Set(codes).size < codes.length) seen.twice.push(codes);
        if (detail.events?.some(event => event.kind == "gathered")) {
            const count = (selector) => document.querySelectorAll(selector).length;
            seen.finished.push([count(".trick-card"), count(".trick-card.is-taker")]);
        }
    });
}"""


@pytest.mark.slow
def test_a_game_in_motion_survives_a_reload_and_a_killed_server(start_server, new_page):
    new_page.allow_errors("WebSocket")
    server = start_server(HEARTS_PACE=0.4)
    page = opening_lead(new_page(360, 640), server)
    page.evaluate(WATCH)
    card(page, "2C").click()
    next_decision(page)
    assert page.evaluate("seen") == {"twice": [], "finished": [[4, 1]]}
    expect(page.locator("#finished-trick > *")).to_have_count(0)
    page.get_by_role("button", name="Last trick").click()
    expect(page.locator("#last-trick").get_by_role("img")).to_have_count(4)

    before = codes(page, "[data-card]"), version(page)
    page.reload()
    assert (codes(ready(page), "[data-card]"), version(page)) == before

    page.evaluate("window.notReloaded = true")
    server.kill()
    expect(page.locator("#connection-state")).to_contain_text("Reconnecting")
    page.locator(OPEN_CARDS).first.click()
    expect(page.locator("#notice")).to_contain_text("There is no connection")
    server.start()
    expect(page.locator("#connection-state")).to_be_empty()
    assert codes(page, "[data-card]") == before[0]
    page.locator(OPEN_CARDS).first.click()
    expect(page.locator("#hand [data-card]")).to_have_count(11)
    assert page.evaluate("window.notReloaded")


@pytest.mark.slow
def test_a_clean_close_reconnects_and_a_final_one_says_why(server, new_page):
    page = new_page(360, 640)
    wire = Wire(page)
    opening_lead(page, server)
    wire.route.close(code=1000)
    expect(page.locator("#connection-state")).to_contain_text("Reconnecting")
    expect(page.locator("#connection-state")).to_be_empty()
    wire.route.close(code=4002)
    expect(page.locator("#connection-state")).to_contain_text("too many tables")
