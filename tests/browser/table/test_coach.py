"""A game with the coach on, through a real server and its workers."""

import pytest
from playwright.sync_api import expect

from .steps import card, codes, start_with_deal

# After the 2 of clubs the seat on its left leads the ace of spades, under which the queen can go.
DEAL = (
    "2C QS 3S 4S 2D 3D 4D 5D 2H 3H 4H 5H 6H/"
    "AC AS KS JS TS 9S 8S 7S 6S 5S 2S KC QC/"
    "3C 4C 5C 6C 6D 7D 8D 9D 7H 8H 9H TH JH/"
    "7C 8C 9C TC JC TD JD QD KD AD QH KH AH"
)
LONG_VERDICT = (
    "Plan: guard the Q♠. Keep the Q♠: it has 3 guards. Pass the A♣ as too high to duck with; the "
    "8♣ to cut clubs down to 1; and the Q♦ to run out of diamonds, so that the Q♠ can be thrown. "
    "The risk of ending with the queen is 12%, against 31% with the next best pass."
)


def ticked_for_one_game(page, server):
    page.goto(f"{server.url}/play/new/")
    page.get_by_label("Coach").check()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#coach")).to_be_visible()
    return page


def with_coach(page, server, hands, **rules):
    page.goto(f"{server.url}/accounts/preferences/")
    page.get_by_role("switch", name="Coach").check()
    expect(page.get_by_text("Saved.")).to_be_visible()
    return start_with_deal(page, server, hands, **rules)


@pytest.mark.slow
def test_the_coach_answers_why_not_without_playing_the_card(server, new_page):
    page = with_coach(new_page(360, 640), server, DEAL)
    for code in ("3S", "4S", "2H"):
        card(page, code).click()
    arena = page.locator(".arena").first.bounding_box()
    page.get_by_role("button", name="Why not?").click()
    expect(page.locator("#coach")).to_have_attribute("data-tone", "answer")
    expect(page.locator("#coach mark").first).to_be_visible()
    expect(card(page, "3S")).to_have_attribute("data-named", "")
    assert len(codes(page)) == 13
    assert page.get_attribute("#table", "data-phase") == "pass"
    assert page.locator(".arena").first.bounding_box() == pytest.approx(arena, abs=0.5)
    words = page.locator("#coach-words")
    words.locator("p").evaluate("(p, text) => { p.textContent = text; }", LONG_VERDICT)
    assert words.evaluate("words => words.scrollHeight <= words.clientHeight")


@pytest.mark.slow
def test_it_speaks_up_after_a_real_mistake_and_the_card_can_be_taken_back(server, new_page):
    hands = DEAL.replace("2C QS", "3C QS").replace("3C 4C", "2C 4C")
    page = with_coach(new_page(), server, hands, passing="none", first_trick_points=True)
    expect(page.locator("#coach-title")).to_contain_text("Plan: ")
    card(page, "3C").click()
    expect(card(page, "QS")).not_to_have_attribute("aria-disabled", "true")
    expect(page.locator("#coach")).to_have_attribute("data-tone", "quiet")
    card(page, "QS").click()
    expect(page.locator("#coach-title")).to_contain_text("Q♠ was a mistake")
    page.get_by_role("button", name="Take it back").click()
    expect(card(page, "QS")).not_to_have_attribute("aria-disabled", "true")


def test_the_switch_at_the_table_shows_and_changes_this_games_coach(server, new_page):
    page = ticked_for_one_game(new_page(), server)
    page.reload()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Preferences").click()
    switch = page.locator('#preferences-dialog [name="coach"]:not([type="hidden"])')
    expect(switch).to_be_checked()
    switch.uncheck()
    expect(page.locator("#coach")).to_be_hidden()
    switch.check()
    expect(page.locator("#coach")).to_be_visible()
