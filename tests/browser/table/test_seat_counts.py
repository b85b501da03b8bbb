"""Tables of three and five: a whole game, its review, and a room that changes its size."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.models import write_hands
from games.rules import deal
from tests.browser.legibility import ILLEGIBLE
from tests.browser.test_online import PLAY_BY_CLICKING, change_rules

from .steps import (
    OPEN_CARDS,
    codes,
    hide_during_play,
    next_decision,
    pass_cards,
    start,
    start_with_deal,
)
from .test_games import check_result
from .test_layout import check_sizes

pytestmark = pytest.mark.slow

SIZES = [(1440, 900), (740, 360), (360, 640)]
# The cards of which the corner, with the rank, is out of view or under something else.
HIDDEN_CORNERS = """selector => [...document.querySelectorAll(selector)].filter((card) => {
    const face = card.firstElementChild, {x, y, width} = face.getBoundingClientRect();
    face.style.pointerEvents = "auto";
    return !card.contains(document.elementFromPoint(x + width * 0.2, y + width * 0.25));
}).map((card) => card.dataset.card)"""
LINES = """name => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
}"""


@pytest.mark.parametrize(("seats", "cards"), [(3, 17), (5, 10)])
def test_a_whole_game_on_a_phone_and_its_review(server, new_page, seats, cards):
    page = new_page(360, 640, has_touch=True, reduced_motion="reduce")
    hands = write_hands(deal(Random(1), seats))
    start_with_deal(page, server, hands, seats=seats, max_rounds=1)
    expect(page.locator(".plate")).to_have_count(seats)
    expect(page.locator(OPEN_CARDS)).to_have_count(cards)
    pass_cards(page)
    check_sizes(page, SIZES)
    page.evaluate("document.documentElement.dataset.size = 'normal'")
    page.evaluate(PLAY_BY_CLICKING)
    page.locator("#again").wait_for()
    check_result(page)

    page.goto(f"{page.url}review/?round=1&seat=1&at={seats}")
    expect(page.locator("#trick [data-card]")).to_have_count(seats)
    expect(page.locator(".side [data-card]")).to_have_count(seats * (cards - 1))
    assert page.evaluate(HIDDEN_CORNERS, "#board [data-card]") + page.evaluate(ILLEGIBLE) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    name = page.locator("[data-side=upper-left] .plate-name")
    name.evaluate("name => name.textContent = 'Grandmother'")
    assert name.evaluate(LINES) == 1


def test_an_open_page_follows_the_hosts_choice_of_seats(server, new_page):
    host, friend = (new_page(360, 640, reduced_motion="reduce") for _ in range(2))
    start(host, server, "/play/friend/")
    friend.goto(host.locator(".waiting-room .invitation-link").input_value())
    friend.get_by_label("Your name").fill("Grandmother")
    friend.keyboard.press("Enter")
    expect(friend.get_by_text("The game begins when")).to_be_visible()
    for seats in (3, 5):
        choice = f'[name="seats"][value="{seats}"]'
        change_rules(host, lambda form, choice=choice: form.locator(choice).check(force=True))
        expect(friend.locator(".seat")).to_have_count(seats)
    host.get_by_role("button", name="Start").click()
    for page in (host, friend):
        next_decision(page)
        assert len(set(page.locator(".plate-name").all_inner_texts())) == 5
        expect(page.locator("[data-place=right] .fan-card:not([data-gone])")).to_have_count(10)
    expect(friend.locator("[data-place=bottom] .plate-name")).to_have_text("Grandmother")
    assert host.locator(".plate-name", has_text="Grandmother").evaluate(LINES) == 1
    check_sizes(host, [(360, 640)])


BROKEN_WORDS = """name => [...name.textContent.matchAll(/[^ -]+/g)].filter((word) => {
    const range = document.createRange();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1;
}).map((word) => word[0])"""


def test_a_long_name_and_a_long_title_fit_a_phone_in_german(server, new_page):
    host = new_page(1440, 900, reduced_motion="reduce")
    friend = new_page(360, 640, reduced_motion="reduce", locale="de")
    start(host, server, "/play/friend/")
    friend.goto(host.locator(".waiting-room .invitation-link").input_value())
    friend.locator("input[type=text]:visible").first.fill("Maximiliane Oberhuber")
    friend.keyboard.press("Enter")
    expect(friend.locator("#table")).to_have_attribute("data-phase", "waiting")

    def one_round_for_five(form):
        form.get_by_label("Round limit").locator("visible=true").fill("1")
        form.locator('[name="seats"][value="5"]').check(force=True)

    change_rules(host, one_round_for_five)
    host.get_by_role("button", name="Start").click()
    next_decision(friend)
    assert friend.locator("#status h1").bounding_box()["y"] >= 0
    for card in codes(friend)[-3:]:
        friend.locator(f'#hand [data-card="{card}"]').click()
    friend.locator("#passing button").click()
    for page in (host, friend):
        hide_during_play(page)
        page.evaluate(PLAY_BY_CLICKING)
    friend.locator("#again").wait_for()
    # Hearts and the queen in one row make that column widest, whoever took them.
    friend.locator(".took--red").first.evaluate("took => took.after(' ', took.cloneNode(true))")
    assert friend.locator(".is-you bdi").evaluate(BROKEN_WORDS) == []
