"""Choosing cards: refusals, stray taps, slow lines, aids and preferences."""

import re

import pytest
from playwright.sync_api import expect

from .steps import (
    OPEN_CARDS,
    Wire,
    card,
    codes,
    next_decision,
    opening_lead,
    pass_cards,
    prefer,
    ready,
    start_guided,
    version,
)


def test_the_pass_takes_three_cards_and_marks_those_received(server, new_page):
    page = start_guided(new_page(360, 640), server)
    expect(page.locator("#prompt")).to_have_text("Pick three cards to pass to Milo")
    page.locator("#pass").click(force=True)
    expect(page.locator("#notice")).to_have_text("Pick three cards first")
    for code in ("KS", "AS", "AH", "9H"):
        card(page, code).click()
    expect(page.locator("#notice")).to_contain_text("Three are picked")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#prompt")).to_have_attribute("data-tone", "hint")
    assert codes(page, '#hand [aria-pressed="true"]') == ["KS", "AS", "AH"], "a push kept them"
    before = set(codes(page))
    page.locator("#pass").click()
    expect(page.locator('[data-mark="received"]')).to_have_count(3)
    assert set(codes(page, "[data-mark]")) == set(codes(page)) - before

    assert codes(page, "[data-hinted]") == ["2C"], "the lesson names it"
    card(page, "KC").click(force=True)
    expect(page.locator("#notice")).to_have_text("The 2 of clubs leads the first trick")
    expect(page).to_have_title(re.compile("^Your turn"))
    card(page, "2C").click()
    expect(page.locator("[data-mark]")).to_have_count(0)


@pytest.mark.slow
def test_a_tap_shows_at_once_and_one_begun_before_the_turn_plays_nothing(server, new_page):
    page = new_page(360, 640)
    wire = Wire(page)
    opening_lead(page, server)
    wire.hold()
    card(page, "2C").click()
    assert page.locator("#sent-card use").get_attribute("href").endswith("#2C")
    assert codes(page, OPEN_CARDS) == []

    wire.until_held('"ownTurn":true')
    card(page, "KC").hover(force=True)
    page.mouse.down()
    wire.release()
    next_decision(page)
    page.locator(OPEN_CARDS).first.hover()
    page.mouse.up()
    expect(page.locator("#sent-card > *")).to_have_count(0)
    assert wire.plays == ["2C"]


@pytest.mark.slow
def test_a_press_can_slide_to_the_card_that_was_meant(server, new_page):
    page = opening_lead(new_page(360, 640), server)
    card(page, "KC").hover(force=True)
    page.mouse.down()
    card(page, "2C").hover()
    expect(card(page, "2C")).to_have_attribute("data-touched", "")
    page.mouse.up()
    expect(card(page, "2C")).to_have_count(0)


@pytest.mark.slow
def test_a_double_click_plays_one_card_and_a_stale_tab_none(server, new_page):
    page = opening_lead(new_page(360, 640), server)
    stale = page.context.new_page()
    wire = Wire(stale)
    stale.goto(page.url)
    ready(stale)
    wire.hold()

    card(page, "2C").hover()
    page.mouse.down()
    page.mouse.up()
    expect(card(page, "2C")).to_have_count(0)
    next_decision(page)
    settled = version(page)
    page.locator(OPEN_CARDS).first.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    card(stale, "2C").click()
    wire.until_held('"late":true')
    wire.release()
    expect(stale.locator("#table")).to_have_attribute("data-version", str(settled))
    assert version(page) == settled
    assert codes(stale) == codes(page)
    assert len(codes(page)) == 12
    expect(stale.locator("#notice")).to_be_empty()


@pytest.mark.slow
def test_hints_are_counted_and_a_card_can_be_taken_back(server, new_page):
    page = start_guided(new_page(360, 640), server)
    for _ in range(2):
        page.get_by_role("button", name="Hint").click()
        expect(page.get_by_role("button", name=re.compile(r"Hint,\s*2\s*left"))).to_be_visible()
    expect(page.locator("#hand [data-hinted]")).to_have_count(3)
    hinted = page.locator("#hand [data-hinted]").last
    has_arrow = "card => getComputedStyle(card, '::after').content != 'none'"
    assert hinted.evaluate(has_arrow)
    hinted.press("Enter")
    expect(hinted).to_have_attribute("aria-pressed", "true")
    assert not hinted.evaluate(has_arrow), "it would cover the hint's words"
    hinted.press("Enter")
    pass_cards(page, "KS", "AS", "AH")
    while len(codes(page, OPEN_CARDS)) == 1:
        page.locator(OPEN_CARDS).click()
        next_decision(page)
    hand, trick = codes(page), codes(page, "#trick [data-card]")
    page.locator(OPEN_CARDS).first.click()
    next_decision(page)
    page.get_by_role("button", name="Take back").click()
    expect(page.locator("#hand [data-card]")).to_have_count(len(hand))
    assert (codes(page), codes(page, "#trick [data-card]")) == (hand, trick)


@pytest.mark.slow
def test_preferences_change_the_table_at_once(server, new_page):
    page = new_page(360, 640)
    wire = Wire(page)
    opening_lead(page, server)
    usual = codes(page)
    prefer(page, "High to low", "Large", "Quick", "Tap twice to play", "Card counter")
    assert codes(page) == [code for suit in "CDSH" for code in usual[::-1] if code[1] == suit]
    assert len({each.bounding_box()["y"] for each in page.locator("#hand > *").all()}) == 2
    expect(page.locator("#counter b")).to_have_count(39)
    assert [message["pace"] for message in wire.sent if "pace" in message] == ["quick"]

    card(page, "2C").click()
    expect(card(page, "2C")).to_have_attribute("data-lifted", "")
    assert wire.plays == []
    card(page, "2C").click()
    expect(card(page, "2C")).to_have_count(0)


@pytest.mark.slow
def test_a_forced_card_can_play_itself(server, new_page):
    page = opening_lead(new_page(360, 640), server)
    prefer(page, "Play forced cards for me")
    expect(card(page, "2C")).to_have_count(0)
