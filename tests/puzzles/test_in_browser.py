"""Puzzles in a real browser."""

import pytest
from playwright.sync_api import expect

from games.bots.puzzles import collection
from tests.browser.test_site_pages import check

from .steps import right_card


def test_a_puzzle_by_keyboard_and_then_its_line(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/puzzles/?theme=endgame")
    first = page.locator("[name=puzzle]").first.input_value()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_be_focused()
    step = int(page.locator("#slider").input_value())
    page.get_by_role("button", name="Play it out").click()
    page.wait_for_function("step => slider.valueAsNumber >= step + 2", arg=step)
    page.keyboard.press("End")
    expect(page.locator("#frame-title")).to_have_text("Round over")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("#puzzle")).to_have_attribute("data-result", "open")
    assert page.locator("[name=puzzle]").first.input_value() != first


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.slow
def test_a_whole_hand_can_be_tapped_on_a_phone(server, new_page, seats):
    passes = (each.puzzle() for each in collection.shipped().values() if "pass" in each.themes)
    puzzle = next(each for each in passes if each.round.rules.seats == seats)
    page = new_page(360, 640, has_touch=True)
    page.goto(f"{server.url}/puzzles/?puzzle={puzzle.key}")
    check(page)
    for card in page.locator("#hand [data-card]").all():
        box = card.bounding_box()
        assert min(box["width"], box["height"]) >= 40
        assert box["y"] + box["height"] <= 640
    page.locator(f'#hand [data-card="{right_card(puzzle)}"]').tap()
    expect(page.locator("#puzzle")).to_have_attribute("data-result", "right")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport()
    check(page)
