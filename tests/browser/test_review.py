"""The replay in a browser. The test does the worker's part, so rounds come in when it says."""

import re

import pytest
from django.test import override_settings
from playwright.sync_api import expect
from pytest_django.live_server_helper import LiveServer

from games.bots.review.judging import position
from games.models import Game, Kind
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.reading import read_table
from tests.review.games import finished, work
from tests.support.people import person

from .test_site_pages import check

# What a player can see and hear of the board.
BOARD = """() => [...document.querySelectorAll("#board .board-layout *, #caption")].map(e => [
    e.tagName, e.children.length ? "" : e.textContent.trim(),
    ...[...e.attributes].map(a => `${a.name}=${a.value}`).sort()].join(" "))"""


@pytest.fixture
def site(browser, transactional_db):
    """Pages without sockets or a scheduler, on the test's own database."""
    with override_settings(ALLOWED_HOSTS=["127.0.0.1"]):
        pages = LiveServer("127.0.0.1:0")
        yield pages.url
        pages.stop()


@pytest.mark.slow
def test_stepping_asks_the_server_nothing_and_every_position_has_a_link(site, new_page):
    game, page, served = finished(), new_page(), new_page(java_script_enabled=False)
    page.goto(f"{site}/games/{game.token}/review/")
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    def is_at(at):
        expect(page).to_have_url(re.compile(rf"\?round=1&seat=0&at={at}$"))

    page.keyboard.press("ArrowRight")
    page.keyboard.press("Shift+ArrowRight")
    page.get_by_role("button", name="Next card").click()
    is_at(5)
    page.get_by_role("button", name="Previous trick").click()
    is_at(4)
    page.get_by_role("slider").fill("20")
    page.keyboard.press("ArrowRight")
    is_at(20)
    # The trick is laid out by the live table's stylesheet, which must suit this board too.
    north, south = (page.locator(f"#trick [data-seat='{seat}']").bounding_box() for seat in (2, 0))
    assert south["y"] - north["y"] > north["height"] / 2
    for ending in ("at=20", "at=20&hands=seat"):
        expect(page).to_have_url(re.compile(f"{ending}$"))
        served.goto(page.url)
        assert page.evaluate(BOARD) == served.evaluate(BOARD)
        page.get_by_role("button", name="All hands").click()
    page.keyboard.press("End")
    assert [url for url in requests if "/static/" not in url] == []
    page.get_by_role("link", name="Next round").click()
    expect(page.locator("#frame-title")).to_have_text("Pass right")

    expect(page.locator(".plate-label:visible")).to_have_text(["total"] * 4)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.locator("[data-side=bottom] .plate-label")).to_be_visible()
    assert page.locator(".bar-button--seat bdi").evaluate(
        "name => (name.textContent = 'Guest 1001', name.scrollWidth <= name.clientWidth)"
    )


@pytest.mark.slow
def test_a_review_on_a_phone_leads_to_a_practice_game(site, new_page, monkeypatch):
    game, page = finished(person("W" * 20)), new_page(360, 640, has_touch=True)
    page.goto(f"{site}/games/{game.token}/review/")
    controls = page.locator(".replay-controls").bounding_box()
    assert controls["y"] + controls["height"] < 640
    page.get_by_role("button", name="Analyse").tap()
    expect(page.locator("#lead")).to_contain_text("0 of 2 rounds")
    work(monkeypatch, jobs=1)
    expect(page.locator("#lead")).to_contain_text("1 of 2 rounds")

    decisions = review_queue.progress_of(game, 0).findings[1].decisions
    worst = max((each for each in decisions if each.at >= 0), key=lambda each: each.cost)
    page.locator(f"#lead .lead-item[data-at='{worst.at}']").tap()
    expect(page.locator(".note:visible")).to_contain_text("Mistake")
    page.get_by_role("button", name="Show me").tap()
    for judgement, (card,) in (("mistake", worst.played), ("better", worst.better)):
        marked = page.locator(f"#hand [data-judged={judgement}]")
        expect(marked).to_have_attribute("data-card", card.code)
    assert page.locator(".replay-controls").bounding_box() == controls
    check(page)

    new_page.allow_errors("WebSocket")
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Play it from here").tap()
    table = read_table(Game.objects.get(kind=Kind.PRACTICE).token)
    assert table.round == position(FinishedRounds(game).round(1).round, worst.at)
