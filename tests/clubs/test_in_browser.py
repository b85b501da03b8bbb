"""A night of seven, each in a browser, through a real server that is restarted on the way."""

from statistics import mean

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import play_by_itself, ready
from tests.browser.test_site_pages import check
from tests.support.people import PASSWORD
from tests.words.test_in_browser import BROKEN_WORDS

NAMES = ("Ann", "Maximiliane", "Bartholomew", "Dee", "Eve", "Fay", "Gus")


def found_club(page, server):
    page.goto(f"{server.url}/accounts/signup/?next=/clubs/new/")
    for name, value in {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    page.keyboard.press("Enter")
    page.locator("[name=name]").fill("Thursday")
    page.get_by_role("button", name="Create").click()
    page.get_by_role("link", name="Change the rules").click()
    page.locator("[name=max_rounds]").fill("1")
    page.locator("#house-rules > summary").click()
    page.locator("[name=passing]").select_option("none")
    page.locator("[name=clocks]").select_option("none")
    page.get_by_role("button", name="Save").click()
    return page.locator("[data-invitation]").inner_text()


def start(organiser, pages):
    before = [page.url for page in pages]
    organiser.get_by_role("button", name="Start").click()
    for page, left in zip(pages, before, strict=True):
        page.wait_for_url(lambda url, left=left: url != left and "/games/" in url)
        ready(page)


def play_out(pages, scores):
    """Adds to `scores` the share of its table that each page's final sheet shows as beaten."""
    for page in pages:
        play_by_itself(page)
    for name, page in zip(NAMES, pages, strict=False):
        expect(page.locator("#table")).to_have_attribute("data-phase", "over", timeout=180_000)
        sheet = page.locator("#sheet tbody tr").all_inner_texts()
        totals = {True: [], False: []}
        for row in sheet:
            totals[name in row].append(int(row.split()[-1]))
        (own,) = totals[True]
        scores[name].append(mean(100 * (own < each) + 50 * (own == each) for each in totals[False]))


@pytest.mark.slow
def test_a_night_of_seven(start_server, new_page):
    new_page.allow_errors("Failed to load resource", "htmx:(sendError|afterRequest)", "WebSocket")
    server = start_server()
    pages = [new_page(360, 640, reduced_motion="reduce") for _ in range(7)]
    organiser = pages[0]
    invitation = found_club(organiser, server)
    for name, page in zip(NAMES[1:], pages[1:], strict=False):
        page.goto(invitation)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
    for page in pages:
        page.get_by_role("button", name="Sit down").click()
        expect(page.get_by_role("button", name="Stand up")).to_be_visible()
    server.stop()
    server.start()
    expect(organiser.locator("#waiting li:not(.is-gone)")).to_have_count(7)
    check(organiser)

    scores = {name: [] for name in NAMES}
    start(organiser, pages)
    seats = sorted(page.get_attribute("#table", "data-seats") for page in pages)
    assert seats == list("3334444")
    play_out(pages, scores)

    # One closes their browser, one reads the standings, and one changes device in the game.
    pages.pop().close()
    club = f"{server.url}/clubs/thursday/"
    organiser.goto(club)
    pages[1].goto(club)
    pages[1].get_by_role("link", name="Standings").click()
    expect(organiser.locator("#waiting .is-gone")).to_contain_text(NAMES[-1], timeout=30_000)
    start(organiser, pages)
    pages[2].get_by_role("button", name="Menu").click()
    pages[2].get_by_role("button", name="Use another device").click()
    phone = new_page(360, 640, reduced_motion="reduce")
    phone.goto(pages[2].locator("[data-device-link]").inner_text())
    phone.get_by_role("button", name="Continue").click()
    assert ready(phone).url == pages[2].url
    pages[2].close()
    pages[2] = phone
    play_out(pages, scores)

    organiser.goto(club)
    organiser.get_by_role("link", name="Standings").click()
    for name, own in scores.items():
        figures = organiser.locator(".ranking tbody tr", has_text=name).locator("td")
        _, score, games, *_ = figures.all_inner_texts()
        assert int(games) == len(own) == (1 if name == NAMES[-1] else 2)
        assert float(score) == pytest.approx(mean([*own, 50, 50, 50]), abs=0.06)
    assert organiser.locator(".ranking bdi").evaluate_all(BROKEN_WORDS) == []
    check(organiser)

    organiser.goto(club)
    organiser.get_by_role("button", name="Duplicate event").click()
    ready(organiser)
    with organiser.expect_response(lambda answer: "hx-request" in answer.request.headers):
        organiser.goto(f"{club}events/3/")
    organiser.wait_for_function("() => !document.querySelector('.htmx-request')")
    expect(organiser.locator("#event time")).not_to_contain_text("UTC")
