"""A pad on the smallest phone, with a follower."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_site_pages import check

NAMES = ("Ann", "Bo", "Wilhelmina Wolkenstein", "Di", "Ed")


@pytest.mark.slow
def test_a_round_is_tapped_in_and_a_follower_sees_it(server, new_page):
    page, follower = new_page(320, 568, reduced_motion="reduce"), new_page(320, 568)
    page.goto(f"{server.url}/pad/")
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_text("House rules").click()
    page.get_by_role("checkbox", name="Jack of diamonds").check()
    check(page)
    page.get_by_role("button", name="Start the pad").click()
    link = page.locator("[data-follow]").inner_text()
    follower.goto(server.url + link[link.index("/pad/") :])

    page.get_by_role("button", name="One heart more for Ann").click(click_count=3)
    page.get_by_label("Bo took the queen").check()
    page.reload()
    expect(page.locator(".pad-count")).to_have_text("10 hearts to go")
    page.get_by_role("button", name="Score round 1").click()
    expect(page.locator("#pad-entry").get_by_role("alert")).to_contain_text("10 are missing")
    page.get_by_role("button", name="Rest of the hearts to Di").click()
    page.get_by_label("Ed took the jack").check()
    page.get_by_role("button", name="Score round 1").click()

    for each in (page, follower):
        expect(each.locator(".pad-totals strong")).to_have_text(["3", "13", "0", "10", "−10"])
    check(page)
    expect(follower.locator("#pad-news")).to_contain_text("Round 2")
