"""Premoves, the clocks and the chat at a live table, and a visit to a game by turns, on a phone."""

import re
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import opaque
from tests.support.client import Visitor
from tests.support.server import ROOT, Server

from .steps import card, codes, press, ready

pytestmark = pytest.mark.slow

# Seat 0 leads the 2 of clubs, and seat 1 takes the first trick with its only club.
DEAL = (
    "2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H",
    "AC 5D 6D 7D 8D 5S 6S 7S 8S 5H 6H 7H QH",
    "6C 7C 8C 9C 9D TD JD 9S TS JS 9H TH JH",
    "TC JC QC KC QD KD AD QS KS AS 8H KH AH",
)

SERVE_THE_DEAL = f"""
import runpy, sys
sys.path.insert(0, {str(ROOT)!r})
from games import rules
rules.Rules.deal = lambda *_: tuple(map(rules.parse_cards, {DEAL!r}))
runpy.run_module("manage", run_name="__main__")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server that always deals `DEAL`, since a room takes no preset deal."""
    program = [sys.executable, "-c", SERVE_THE_DEAL]
    with Server(tmp_path_factory.mktemp("server"), program=program) as running:
        yield running


def room_with_a_friend(server, page, path):
    """The page hosts a room with no passing. Gives the game's token, and the friend in seat 1."""
    page.goto(press(page, server, path))
    token, friend = page.url.split("/")[-2], Visitor(server)
    code = page.get_attribute("[data-room-code]", "data-room-code")
    friend.press(f"/join/{code}/", nickname="Bob")
    ready(page).get_by_role("button", name="Change rules").click()
    form = page.locator("#room-settings-dialog form.rules-form")
    form.wait_for()
    form.evaluate("form => { form.passing.value = 'none'; form.requestSubmit(); }")
    expect(form).to_be_hidden()
    return token, friend


def play(line, code):
    line.reach(ownTurn=True)
    line.send("play", value=code)
    line.until(lambda header: any(e.get("card") == code for e in header.get("events", ())))


def tap(page, code):
    card(page, code).tap(force=True, position={"x": 12, "y": 20})


def assert_accessible(page):
    with opaque(page):
        results = Axe().run(page)
    assert not results.violations_count, results.generate_report()


@pytest.fixture
def phone(new_page):
    return new_page(360, 640, has_touch=True)


def test_a_card_chosen_before_the_turn_is_played_if_it_is_legal(server, phone):
    token, friend = room_with_a_friend(server, phone, "/play/friend/")
    with friend.at(token) as bob:
        phone.get_by_label("Time limit").select_option(label="No clocks")
        expect(phone.locator("#room-time-limit [selected]")).to_have_text("No clocks")
        phone.get_by_role("button", name="Start", exact=True).click()
        expect(card(phone, "2C")).to_be_enabled()
        tap(phone, "2C")
        expect(phone.locator("#prompt")).to_have_text("Bob to play")
        bob.reach(ownTurn=True)
        assert bob.state["clocks"] == {}

        for stray in ("3S", "3D", "4S"):
            tap(phone, stray)
        expect(phone.locator("#notice")).to_contain_text("It is not your turn")
        assert codes(phone, "[data-planned]") == []
        for planned in (1, 0, 0, 1):
            tap(phone, "4S")
            expect(phone.locator("#hand [data-planned]")).to_have_count(planned)
        expect(card(phone, "4S")).to_have_accessible_description("Planned. Press to cancel.")
        expect(card(phone, "4S")).to_have_attribute("aria-disabled", "true")
        assert codes(phone, "#hand [aria-pressed]") == []
        assert not any("4S" in frame for frame in bob.frames)

        play(bob, "AC")
        play(bob, "5D")
        expect(phone.locator("#prompt")).to_have_text("Your turn: play a diamond")
        assert "4S" in codes(phone)
        assert codes(phone, "[data-planned]") == []


def test_a_premove_is_made_and_cancelled_by_keyboard(server, phone):
    token, friend = room_with_a_friend(server, phone, "/play/friend/")
    with friend.at(token) as bob:
        phone.get_by_role("button", name="Start", exact=True).click()
        card(phone, "2C").click()
        expect(phone.locator("#prompt")).to_have_text("Bob to play")
        card(phone, "4S").focus()
        for keys, planned in ((["Enter"] * 2, 1), (["Escape"], 0), (["Space"] * 2, 1)):
            for key in keys:
                phone.keyboard.press(key)
            expect(phone.locator("#hand [data-planned]")).to_have_count(planned)
        play(bob, "AC")
        play(bob, "5S")
        expect(card(phone, "4S")).to_have_count(0)
        assert len(codes(phone)) == 11


def test_the_chat_leaves_the_hand_free_also_above_a_keyboard(server, phone):
    phone.goto(press(phone, server, "/play/friend/"))
    ready(phone).get_by_role("button", name="Start", exact=True).click()
    expect(phone.locator("#hand [data-card]")).to_have_count(13)
    phone.get_by_role("button", name="Chat").click()
    phone.get_by_role("textbox", name="Message").fill("one moment")
    for visible in (640, 330):
        # A keyboard shrinks only the visual viewport, which Chromium cannot be told to do.
        phone.evaluate(
            """value => {
                Object.defineProperty(visualViewport, "height", { value, configurable: true });
                visualViewport.dispatchEvent(new Event("resize"));
            }""",
            visible,
        )
        # The hand's rows and the panel are laid out again in a later frame.
        phone.wait_for_function(
            """visible => {
                const [chat, box, hand] = ["#chat-dialog", "#chat-form", "#hand"].map(
                    (each) => document.querySelector(each).getBoundingClientRect());
                return hand.height > 0 && box.height > 0 && box.bottom <= chat.bottom
                    && chat.bottom <= hand.top && hand.bottom <= visible + 0.5;
            }""",
            arg=visible,
        )
    tap(phone, first := codes(phone)[0])
    expect(card(phone, first)).to_have_attribute("aria-pressed", "true")
    expect(phone.locator("#chat-dialog")).to_be_hidden()
    expect(phone.locator("#chat-form input")).to_have_value("one moment")


def test_a_visit_to_a_game_by_turns(server, phone):
    phone.goto(other_game := press(phone, server, "/play/turns/"))
    ready(phone).get_by_role("button", name="Start", exact=True).click()
    expect(phone.locator(".turns-time")).to_have_text(re.compile(r"Your move\s+1 day left"))
    token, friend = room_with_a_friend(server, phone, "/play/turns/")
    phone.get_by_label("Time limit").select_option(label="By turns, 3 days for a move")
    with friend.at(token) as bob:
        bob.send("plays_forced", on=False)
        phone.get_by_role("button", name="Start", exact=True).click()
        expect(phone.locator("#played-2C")).to_be_visible()  # The only legal card played itself.
        expect(phone.locator(".turns-time")).to_have_text(re.compile(r"Bob to move\s+3 days left"))
        phone.get_by_role("button", name="Plan", exact=True).click()
        for suit, name in (("spades", "4 of spades"), ("diamonds", "3 of diamonds")):
            phone.get_by_role("group", name=f"If {suit} are led").get_by_label(name).click()
        expect(phone.locator('#planner [aria-pressed="true"]')).to_have_count(2)
        phone.get_by_role("button", name="Done").click()
        phone.get_by_role("button", name="Remove this plan").first.click()
        expect(phone.locator(".plans li")).to_have_text(["If spades are led, play the 4 of spades"])
        assert codes(phone, "[data-planned]") == ["4S"]
        url = phone.url
        phone.get_by_role("link", name="Next game").click()
        expect(phone).to_have_url(other_game)

        play(bob, "AC")
        play(bob, "5S")
        bob.reach(turn="1.play.0.9")  # Seat 3 has taken the second trick, and led to the third.

    phone.goto(url)
    recap = ready(phone).get_by_role("dialog", name="Since you were here")
    expect(recap.locator(".recap-trick")).to_have_count(2)
    expect(recap.locator(".recap-trick").first).to_contain_text("Bob")
    expect(recap.get_by_role("img", name="4 of spades")).to_be_visible()
    assert_accessible(phone)
    expect(recap.get_by_role("button", name="Back to the table")).to_be_focused()
    recap.get_by_role("button", name="Back to the table").click()
    phone.locator('#hand [data-card]:not([aria-disabled="true"])').first.click()
    expect(phone.locator("#hand [data-card]")).to_have_count(10)
    phone.reload()
    expect(ready(phone).locator("#recap > *")).to_have_count(0)


def test_a_live_game_is_finished_later_and_then_live_again_if_all_agree(server, phone):
    token, friend = room_with_a_friend(server, phone, "/play/friend/")
    with friend.at(token) as bob:
        phone.get_by_role("button", name="Start", exact=True).click()
        for name in ("Menu", "Finish it later", "12 hours"):
            phone.get_by_role("button", name=name).click()
        expect(phone.locator("#banner")).to_contain_text("Waiting for Bob.")
        bob.send("plays_forced", on=False)
        bob.send("agree", hours=12)
        expect(phone.locator(".turns-time")).to_contain_text("12 hr left")
    expect(phone.locator("#table")).not_to_contain_text("Offline")
    with friend.at(token) as bob:
        bob.send("propose", hours=0)
        phone.get_by_role("button", name="Agree").click()
        expect(phone.locator("#turns")).to_be_hidden()
        expect(phone.locator(".seat-clock:visible")).to_have_count(1)
