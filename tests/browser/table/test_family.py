"""Partners, six seats and unusual card values, on a phone."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.models import write_hands
from games.rules import NAMED_GAMES, Rules
from tests.browser.legibility import ILLEGIBLE
from tests.browser.test_online import PLAY_BY_CLICKING

from .full_table import NAMES, seat_friends
from .steps import (
    ONE_SUIT_EACH,
    card,
    codes,
    hide_during_play,
    pass_cards,
    prefer,
    ready,
    start_with_deal,
)
from .test_games import check_result
from .test_layout import FAULTS, check_sizes
from .test_seat_counts import BROKEN_WORDS, HIDDEN_CORNERS

pytestmark = pytest.mark.slow

# The value tags of which a corner is out of view or under something else.
HIDDEN_TAGS = """selector => [...document.querySelectorAll(selector)].filter((tag) => {
    const face = tag.closest("svg"), {x, y, width, height} = tag.getBoundingClientRect();
    face.style.pointerEvents = "auto";
    const spots = [[0.15, 0.2], [0.8, 0.2], [0.15, 0.8], [0.8, 0.8]];
    return spots.some(([across, down]) =>
        !face.parentElement.contains(
            document.elementFromPoint(x + width * across, y + height * down)));
}).map((tag) => tag.closest("[data-card]").dataset.card)"""
EVERY_CARD_VALUED = {card.code: 10 for card in Rules(seats=6).deck}


def phone(new_page):
    return new_page(360, 640, has_touch=True, reduced_motion="reduce")


def at_the_table(page):
    """Close what a latecomer is shown first."""
    ready(page).evaluate("document.querySelector('#differences-dialog')?.close()")
    return page


def start_round(page, server, rules, **keys):
    hands = write_hands(rules.deal(Random(1)))
    start_with_deal(page, server, hands, **rules.to_dict() | {"max_rounds": 1} | keys)
    return at_the_table(page)


def finish(page):
    hide_during_play(page)
    page.evaluate(PLAY_BY_CLICKING)
    page.locator("#again").wait_for()
    check_result(page)


def test_a_game_of_partners(server, new_page):
    page = start_round(phone(new_page), server, NAMED_GAMES["partners"], first_pass="across")
    expect(page.locator("#prompt")).to_contain_text("to your partner, Luna")
    expect(page.locator(".plate:has(.plate-partner:visible) .plate-name")).to_have_text("Luna")
    expect(page.locator(".plate .side-mark")).to_have_text(["A", "B", "A", "B"])
    pass_cards(page)
    finish(page)
    expect(page.locator(".sheet-rows .is-you")).to_contain_text("Luna")
    expect(page.locator("#announcer")).to_contain_text("Milo and Otto: ")


def test_a_game_at_six_seats_with_other_values(server, new_page):
    page = start_round(phone(new_page), server, NAMED_GAMES["hooligan"].with_seats(6))
    expect(page.locator(".plate")).to_have_count(6)
    assert len(codes(page)) == 8
    page.evaluate("""() => {
        window.said = [];
        const added = (changes) => changes.flatMap((change) => [...change.addedNodes]);
        new MutationObserver((changes) => said.push(...added(changes).map((p) => p.textContent)))
            .observe(document.querySelector("#announcer"), {childList: true});
    }""")
    pass_cards(page)
    finish(page)
    assert "played the 7 of clubs (7 points)." in " ".join(page.evaluate("said"))

    page.goto(f"{page.url}review/?round=1&at=0")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#trick [data-card]")).to_have_count(1)
    expect(page.locator("#board [data-card] .card-value")).to_have_count(2)


def test_an_unusual_value_is_drawn_and_spoken_in_the_hand_and_both_tricks(server, new_page):
    clubs, diamonds, hearts, spades = ONE_SUIT_EACH.split("/")
    spades, clubs = spades.replace("AS", "3C"), clubs.replace("3C", "AS")
    page, hands = phone(new_page), f"{spades}/{diamonds}/{hearts}/{clubs}"
    start_with_deal(page, server, hands, values={"2C": -5, "QS": 0, "KS": 10}, passing="none")
    for name, tag in (
        ("queen of spades (0 points)", "0"),
        ("king of spades (10 points)", "+10"),
        ("Otto: 2 of clubs (−5 points)", "−5"),
    ):
        expect(page.get_by_label(name, exact=True).locator(".card-value")).to_have_text(tag)
    expect(page.locator("[data-card] .card-value")).to_have_count(3)
    card(page, "3C").click()
    taken = page.locator("#last-trick").get_by_label("2 of clubs (−5 points)")
    expect(taken.locator(".card-value")).to_have_text("−5")
    expect(page.locator("#last-trick > p")).to_have_text("You took the trick, with −4 points.")


def test_six_long_names_and_their_cards_can_be_read(server, new_page):
    page, watcher = phone(new_page), phone(new_page)
    rules = {"seats": 6, "partners": True, "values": EVERY_CARD_VALUED, "max_rounds": 1}
    by_turns, over = seat_friends(
        server, page, {"rules": rules, "cards": 11, "move_hours": 24}, {"rules": rules}
    )
    page.goto(by_turns)
    at_the_table(page)
    expect(page.locator(".recap-trick .card-value")).not_to_have_count(0)
    page.get_by_role("button", name="Back to the table").click()
    assert page.evaluate(FAULTS, 40) == []
    page.evaluate("document.documentElement.dataset.size = 'large'")
    expect(page.locator(".push-offer")).to_be_hidden()
    page.evaluate("delete document.documentElement.dataset.size")
    page.locator(".push-offer").get_by_role("button", name="Not now").click()
    watcher.goto(by_turns)
    expect(at_the_table(watcher).locator(".plate-partner:visible")).to_have_count(0)
    expect(watcher.get_by_role("button", name="Notifications")).to_have_count(0)
    for viewer in (page, watcher):
        expect(viewer.locator(".plate-name")).to_contain_text(NAMES)
        assert viewer.evaluate(HIDDEN_TAGS, "[data-card] .card-value") == []
        check_sizes(viewer, [(1440, 900), (360, 640)])
    check_sizes(watcher, [(740, 360)])

    page.goto(over)
    for name in at_the_table(page).locator(".sheet-rows bdi").all():
        assert name.evaluate(BROKEN_WORDS) == []
    page.goto(f"{over}review/?round=1&at=6")
    expect(page.locator("#board [data-card] .card-value")).to_have_count(48)
    assert page.evaluate(HIDDEN_CORNERS, "#board [data-card]") + page.evaluate(ILLEGIBLE) == []
    assert page.evaluate(HIDDEN_TAGS, "#board [data-card] .card-value") == []
    page.goto(f"{over}summary/")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_desktops_panels_cover_neither_values_nor_rules(server, new_page):
    rules = Rules.from_dict({"seats": 3, "values": EVERY_CARD_VALUED})
    page = start_round(new_page(reduced_motion="reduce"), server, rules)
    prefer(page, "Card counter", "Coach")
    panel = page.locator(".side-panel:visible").bounding_box()
    lines = page.locator(".status-rules").evaluate("list => list.getBoundingClientRect().bottom")
    assert lines <= panel["y"]
    expect(page.locator("#hand .card-value")).not_to_have_count(0)
    assert page.evaluate(HIDDEN_TAGS, "#hand .card-value") == []
