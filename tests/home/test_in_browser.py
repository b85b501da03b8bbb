"""The home page's live updates, and the header and bottom bar on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import card, codes, ready, start
from tests.browser.test_site_pages import check, sign_up
from tests.support.people import PASSWORD

NAME = "Bartholomew"  # The server is shared, and no guest may take an account's name.
GIVE_NEWS = f"""
from accounts.models import User
from tests.home.steps import one_of_everything
one_of_everything(User.objects.get(username="{NAME}"), "Desdemona")
"""
IS_CUT = "nodes => nodes.some(node => node.scrollWidth > node.clientWidth)"


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.slow
def test_the_bottom_bar_fits_covers_nothing_and_leaves_the_table(server, new_page):
    for language in ("de", "fr", "es", "en"):
        page = new_page(360, 640, locale=language)
        page.goto(server.url)
        bar = page.locator(".bottom-bar")
        top, items = bar.bounding_box()["y"], bar.locator("> a, > button")
        assert (items.count(), items.evaluate_all(IS_CUT), bottom_of(bar)) == (5, False, 640)
        assert bottom_of(page.locator(".way--turns button")) <= top, language
    page.goto(f"{server.url}/play/new/")
    assert bottom_of(page.get_by_role("button", name="Deal")) <= top
    bar.get_by_role("button", name="More").click()
    assert page.evaluate("scrollY") == 0
    check(page)
    bar.get_by_role("link", name="Learn").click()
    page.wait_for_url("**/learn/")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert bottom_of(page.locator(".site-footer")) <= top + 1
    expect(start(page, server).locator(".bottom-bar")).to_have_count(0)


@pytest.mark.slow
def test_a_busy_members_page_is_accessible_and_follows_other_tabs(server, new_page):
    page = new_page(360, 640, reduced_motion="reduce")
    page.goto(f"{server.url}/accounts/signup/")
    sign_up(page, NAME, again=PASSWORD)
    server.run("shell", "--no-imports", "-c", GIVE_NEWS)
    page.goto(server.url)
    expect(page.locator("[data-unread-count]").first).to_be_visible()
    expect(page.get_by_role("button", name="Join")).to_have_count(1)
    check(page)
    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_role("button", name="Yes", pressed=True)).to_be_in_viewport()

    other = page.context.new_page()
    other.goto(server.url)
    other.get_by_role("button", name="Maybe").click()
    expect(page.get_by_role("button", name="Maybe", pressed=True)).to_be_visible()
    other.get_by_role("button", name="Accept").click()
    expect(page.get_by_text("would like to be your friend")).to_have_count(0)

    expect(page.locator("[data-your-turn]")).to_contain_text("Desdemona")
    other.locator("[data-your-turn]").click()
    for code in codes(ready(other))[-3:]:
        card(other, code).click()
    other.get_by_role("button", name=re.compile("^Pass")).click()
    expect(page.locator("[data-your-turn]")).to_have_count(0)
