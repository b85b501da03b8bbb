"""At 360×640 the trick, the hand, the verdict and the buttons are on the screen together."""

import pytest
from playwright.sync_api import expect

from games.bots.puzzles import collection
from games.models.puzzles import PuzzleRun
from games.rules import Rules
from games.services.archive import review_queue
from games.services.puzzles import puzzles
from tests.puzzles.steps import right_card, wrong_card
from tests.review.games import finished, work

from .test_review import site  # noqa: F401
from .test_site_pages import check

pytestmark = pytest.mark.slow

# The selectors that match nothing visible, or something that is not wholly in the window.
OFF_SCREEN = """selectors => selectors.filter(selector => {
    const boxes = [...document.querySelectorAll(selector)].filter(each => each.checkVisibility())
        .map(each => each.getBoundingClientRect());
    return !boxes.length || boxes.some(({top, left, right, bottom}) =>
        top < 0 || left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
})"""
TABLE = ("#trick .card-face", "#hand .card-face")
STEPS = "[data-step]"
TABLES = [(3, "de"), (4, "en"), (5, "de")]


def assert_on_screen(page, *selectors):
    assert page.evaluate(OFF_SCREEN, selectors) == [], page.url


@pytest.mark.parametrize(("seats", "language"), [*TABLES, (6, "de")])
def test_a_review_and_try_again(site, new_page, monkeypatch, seats, language):  # noqa: F811
    game = finished(game_rules=Rules(max_rounds=1, seats=seats))
    review_queue.request_review(game=game, seat=0)
    work(monkeypatch)
    decisions = review_queue.progress_of(game, 0).findings[1].decisions
    mistake = next(each for each in decisions if each.cost and each.at > 0)
    page = new_page(360, 640, locale=language, has_touch=True)
    address = f"{site}/games/{game.token}/review/"

    page.goto(address)
    assert_on_screen(page, "#hand .card-face", STEPS, "a.lead-item")
    controls = page.locator(".replay-controls").bounding_box()
    page.locator("a.lead-item").first.tap()
    assert_on_screen(page, "#hand .card-face", STEPS, ".note-buttons", "#next-mistake")
    assert page.locator(".replay-controls").bounding_box() == controls
    expect(page.locator(".note-answer:visible, [data-judged=better]")).to_have_count(0)

    page.goto(f"{address}?at={mistake.at}#next-mistake")
    page.locator(f"#reveal-{mistake.at}").tap()
    assert_on_screen(page, *TABLE, STEPS, ".note-words", "#next-mistake")

    page.goto(f"{address}retry/?at={mistake.at}")
    assert_on_screen(page, *TABLE, "#attempt")
    page.locator(f'#hand [data-card="{mistake.better[0].code}"]').dispatch_event("click")
    expect(page.locator("#attempt")).to_have_attribute("data-result", "right")
    assert_on_screen(page, *TABLE, "#attempt")


@pytest.mark.parametrize(("seats", "language"), TABLES)
def test_a_puzzle_and_its_solution(server, new_page, seats, language):
    plays = (each.puzzle() for each in collection.shipped().values() if "queen" in each.themes)
    puzzle = next(each for each in plays if each.round.rules.seats == seats and each.at > 0)
    page = new_page(360, 640, locale=language, has_touch=True)
    page.goto(f"{server.url}/puzzles/?puzzle={puzzle.key}")
    assert_on_screen(page, *TABLE, ".puzzle-head", ".bar-button .icon")
    page.locator(f'#hand [data-card="{wrong_card(puzzle)}"]').tap()
    expect(page.locator("#play-line")).to_be_enabled()
    assert_on_screen(page, *TABLE, STEPS, ".puzzle-head", ".puzzle-head + p")


def test_a_run_to_its_third_miss(site, new_page):  # noqa: F811
    new_page.allow_errors("WebSocket")
    page = new_page(360, 640, locale="de", has_touch=True)
    page.goto(f"{site}/puzzles/")
    page.get_by_role("link", name="Marathon").tap()
    page.locator("[name=start]").tap()
    for pick in (right_card, wrong_card, wrong_card, wrong_card):
        expect(page.locator("#puzzle")).to_have_attribute("data-result", "open")
        card = pick(puzzles.find(PuzzleRun.objects.get().key))
        page.locator(f'#hand [data-card="{card}"]').tap()
        expect(page.locator("#play-line")).to_be_enabled()
        assert_on_screen(page, "#hand .card-face", STEPS, ".puzzle-head", "#run-misses")
        page.locator(".puzzle-head button").tap()
    expect(page.locator("#run-result dd")).to_have_text(["1", "1"])
    assert_on_screen(page, "#run-result", "[name=start]")
    check(page)
