"""What the page words by itself: whose turn it is, the last trick, and who is awaited."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

from .steps import card, play_by_itself
from .test_plans import SERVE_THE_DEAL, play, room_with_a_friend


@pytest.fixture
def server(tmp_path):
    """With pauses, however short, a score sheet waits for Continue."""
    program = [sys.executable, "-c", SERVE_THE_DEAL]
    with Server(tmp_path, {"HEARTS_PACE": "0.001"}, program=program) as running:
        yield running


@pytest.mark.slow
def test_a_round_with_a_friend(server, new_page):
    page = new_page(360, 640, reduced_motion="reduce")
    token, friend = room_with_a_friend(server, page, "/play/friend/")
    prompt, hint = page.locator("#prompt"), page.locator("#hint")
    with friend.at(token) as bob:
        page.get_by_label("Time limit").select_option(label="No clocks")
        expect(page.locator("#room-time-limit [selected]")).to_have_text("No clocks")
        page.get_by_role("button", name="Start", exact=True).click()
        expect(prompt).to_have_text("Your turn: lead the 2 of clubs")
        expect(page.locator("#last-trick")).to_contain_text("No trick has been taken")
        card(page, "2C").click()
        expect(prompt).to_have_text("Bob to play")
        expect(hint).to_be_disabled()

        play(bob, "AC")
        expect(prompt).to_have_text("Bob took the trick, and leads")
        expect(page.locator("#last-trick .is-taker")).to_have_text("Bob")
        expect(page.locator("#last-trick > p")).to_have_text("Bob took the trick.")

        play(bob, "5D")
        expect(prompt).to_have_text("Your turn: play a diamond")
        expect(hint).to_be_enabled()
        expect(page.get_by_role("img", name="Bob: 5 of diamonds")).to_be_visible()
        card(page, "3C").dispatch_event("click")
        expect(page.locator("#notice")).to_contain_text("diamond")

        play_by_itself(page)
        bob.play_until(lambda state: state["phase"] == "score")
        expect(page.locator("#sheet-awaited")).to_be_empty()
        page.locator("#continue").click()
        for _ in range(2):
            expect(page.locator("#sheet-awaited")).to_have_text("Waiting for Bob.")
            expect(page.locator("#continue")).to_have_count(0)
            page.reload()
        bob.send("continue")
        expect(page.locator("#hand [data-card]")).to_have_count(13)
