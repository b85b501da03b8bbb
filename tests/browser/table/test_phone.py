"""The table on a phone: rows of cards, banners, picks that last, and a screen that stays on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import ILLEGIBLE
from tests.support.browser import INSECURE_HOST

from .steps import (
    ONE_SUIT_EACH,
    OPEN_CARDS,
    Wire,
    card,
    codes,
    next_decision,
    opening_lead,
    pass_cards,
    prefer,
    ready,
    start,
    start_guided,
    start_with_deal,
)
from .test_layout import FAULTS, TELL, check_sizes

PHONES = [(320, 568), (360, 640), (568, 320), (740, 360)]
PICKED = '#hand [aria-pressed="true"]'
TOPS = """() => Object.fromEntries([...document.querySelectorAll("#hand > *")]
    .map((card) => [card.dataset.card, card.getBoundingClientRect().top]))"""
# Chromium without a screen refuses the real lock.
COUNT_LOCKS = """
window.locks = [];
navigator.wakeLock.request = async () => {
    locks.push({released: false, async release() { this.released = true; }});
    return locks.at(-1);
};"""


def rows(page):
    return len(set(page.evaluate(TOPS).values()))


def with_friends(page, server):
    start(page, server, "/play/friend/").get_by_role("button", name="Start").click()
    next_decision(page)
    return page


def pause(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Pause the game").click()
    expect(page.locator("#banner")).to_contain_text("The game is paused")


@pytest.mark.slow
def test_a_card_keeps_its_row_for_the_whole_round(server, new_page):
    page = opening_lead(new_page(360, 640), server)
    dealt = page.evaluate(TOPS)
    assert rows(page) == 2
    while next_decision(page) == "play":
        assert page.evaluate(TOPS).items() <= dealt.items()
        page.locator(OPEN_CARDS).first.click()


@pytest.mark.slow
def test_the_number_of_rows_follows_the_width_and_the_size_of_the_hand(server, new_page):
    page = start_guided(new_page(360, 640), server)
    for width, height, wanted in [(480, 320, 2), (568, 320, 1), (540, 900, 2), (768, 1024, 1)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(FAULTS, 40)
        strips = [each.bounding_box()["width"] for each in page.locator("#hand > *").all()]
        assert (rows(page), min(strips) >= 40) == (wanted, True), width
    page.goto(f"{server.url}/play/new/")
    page.locator("[name=seats][value='3']").check()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#table:not([data-loading]) #hand > *")).to_have_count(17)
    for width, height, strip, wanted in [(360, 640, 40, 3), (640, 360, 40, 2), (900, 400, 40, 1)]:
        page.set_viewport_size({"width": width, "height": height})
        assert (page.evaluate(FAULTS, strip), rows(page)) == ([], wanted), width


@pytest.mark.slow
def test_picks_outlast_a_pause_a_reconnection_and_a_reload(server, new_page):
    page = new_page(360, 640)
    wire = Wire(page)
    picked = codes(with_friends(page, server))[:3]
    for code in picked:
        card(page, code).click()
    pause(page)
    assert codes(page, PICKED) == picked
    page.reload()
    assert codes(ready(page), PICKED) == picked
    page.get_by_role("button", name="Resume").click()
    next_decision(page)

    wire.route.close(code=1012)
    expect(page.locator("#connection-state")).not_to_be_empty()
    expect(page.locator("#connection-state")).to_be_empty()
    assert codes(page, PICKED) == picked
    page.locator("#pass").click()
    expect(page.locator('[data-mark="received"]')).to_have_count(3)
    assert not set(picked) & set(codes(page))


def test_the_screen_and_the_tabs_title_follow_the_play(server, new_page):
    page = new_page(360, 640)
    page.add_init_script(COUNT_LOCKS)
    held = "locks.filter((lock) => !lock.released).length"
    start(page, server, "/play/friend/")
    assert page.evaluate(held) == 0
    page.get_by_role("button", name="Start").click()
    expect(page).to_have_title(re.compile("^Your turn · Black Lady"))
    assert page.evaluate(held) == 1
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(held) == 1
    pause(page)
    expect(page).to_have_title(re.compile("^Black Lady"))
    assert page.evaluate(held) == 0


def test_plain_http_has_no_wake_lock_and_plays_all_the_same(server, new_page):
    page = new_page(360, 640)
    page.goto(server.url.replace("127.0.0.1", INSECURE_HOST))
    page.get_by_role("button", name="Play now").click()
    pass_cards(ready(page))
    assert page.evaluate("'wakeLock' in navigator") is False


@pytest.mark.slow
def test_no_banner_covers_a_seat_and_no_name_is_cut(server, new_page):
    page = new_page(360, 640, reduced_motion="reduce")
    wire = Wire(page)
    pass_cards(with_friends(page, server))
    page.locator(OPEN_CARDS).first.click()
    next_decision(page)
    for dialog in ("Last trick", "Scores"):
        page.get_by_role("button", name=dialog).click()
        assert page.evaluate(ILLEGIBLE) == []
        page.keyboard.press("Escape")
    pause(page)
    check_sizes(page, [*PHONES, (1440, 900)])
    page.evaluate(TELL, [])
    check_sizes(page, PHONES)
    page.get_by_role("button", name="Dismiss").click()
    page.get_by_role("button", name="Resume").click()
    next_decision(page)

    page.eval_on_selector_all(
        ".plate-name", "names => names.forEach(name => name.textContent = 'Wilhelmina Wolkenstein')"
    )
    check_sizes(page, PHONES)
    wire.hold()
    wire.route.close(code=1012)
    expect(page.locator("#connection-state")).to_contain_text("Reconnecting")
    check_sizes(page, PHONES)


@pytest.mark.slow
def test_the_counter_and_the_guided_panel_share_a_phone_with_a_notice(server, new_page):
    page = start_guided(new_page(360, 640, reduced_motion="reduce"), server)
    page.evaluate(TELL, [])
    check_sizes(page, PHONES)

    # With every club in one hand, the rest of the round would play itself.
    hands = ONE_SUIT_EACH.replace("2C", "xx").replace("2D", "2C").replace("xx", "2D")
    start_with_deal(page, server, hands, variant="traditional")
    prefer(page, "Card counter")
    for code in ("AC", "KC"):
        page.locator(f'{OPEN_CARDS}[data-card="{code}"]').click()
    expect(page.locator(".counter-voids > span")).to_have_count(3)
    check_sizes(page, PHONES)
    page.evaluate(TELL, [])
    check_sizes(page, PHONES)
