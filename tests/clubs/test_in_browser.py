"""A night of seven, each in a browser, through a real server that is restarted on the way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import play_by_itself, ready
from tests.browser.test_site_pages import check
from tests.support.people import PASSWORD

from .steps import NAMES


def found_club(page, server):
    page.goto(f"{server.url}/accounts/signup/?next=/clubs/new/")
    for name, value in {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    page.keyboard.press("Enter")
    page.locator("[name=name]").fill("Thursday")
    page.get_by_role("button", name="Create").click()
    page.get_by_role("link", name="Change the rules").click()
    page.locator("[name=max_rounds]").fill("1")
    page.locator("[name=passing]").select_option("none")
    page.locator("[name=clocks]").select_option("none")
    page.get_by_role("button", name="Save").click()
    return page.locator("[data-invitation]").inner_text()


def play_out(pages):
    for page in pages:
        play_by_itself(page)
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-phase", "over", timeout=180_000)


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

    tables = set()
    for _ in range(2):
        before = [page.url for page in pages]
        organiser.get_by_role("button", name="Start").click()
        for page, left in zip(pages, before, strict=True):
            page.wait_for_url(lambda url, left=left: url != left and "/games/" in url)
            tables.add(ready(page).url)
        seats = sorted(page.get_attribute("#table", "data-seats") for page in pages)
        assert seats == list("3334444")
        play_out(pages)
        organiser.get_by_role("link", name="Back to the club").click()
    assert len(tables) == 4
    organiser.get_by_role("link", name="Standings").click()
    expect(organiser.locator(".ranking tbody td:nth-of-type(3)")).to_have_text(
        [re.compile("2")] * 7
    )
    check(organiser)
