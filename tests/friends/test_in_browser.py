"""Two people become friends, and one calls the other to a table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import ready
from tests.browser.test_site_pages import check, sign_up
from tests.support.people import PASSWORD


@pytest.mark.slow
def test_befriending_inviting_and_joining(start_server, new_page):
    server = start_server()
    ann, bob, gran = (new_page(360, 640, reduced_motion="reduce") for _ in range(3))
    for name, page in {"Ann": ann, "Bob": bob}.items():
        page.goto(f"{server.url}/accounts/signup/?next=/friends/")
        sign_up(page, name, PASSWORD)

    bob.goto(f"{server.url}/players/Ann/")
    bob.get_by_role("button", name="Add friend").click()
    ann.get_by_role("button", name="Accept").click()
    expect(ann.locator('[data-friend="Bob"]')).to_contain_text("Here")
    gran.goto(ann.locator("[data-friend-link]").inner_text())
    gran.get_by_label("Your name").fill("Gran")
    gran.get_by_role("button", name="Accept").click()
    expect(ann.locator('[data-friend="Gran"]')).to_be_visible()
    check(ann)

    ann.locator('[data-friend="Bob"]').get_by_role("button", name="Invite").click()
    expect(bob.get_by_text("Ann invites you to a game.")).to_be_visible()
    check(bob)
    expect(ann.get_by_text("Invited: Bob")).to_be_attached()
    bob.get_by_role("button", name="Join").click()
    bob.wait_for_url(re.compile("/games/"))
    expect(ready(ann).locator("#room")).to_contain_text("Bob")

    ann.get_by_role("button", name="Invite friends").click()
    ann.locator('[data-friend="Gran"]').get_by_role("button", name="Invite").click()
    expect(ann.locator('[data-friend="Gran"]')).to_contain_text("Invitation sent")
    expect(gran.locator("#people").get_by_role("button", name="Join")).to_be_visible()
    expect(gran.locator(".presence-call")).to_have_count(0)
    gran.goto(f"{server.url}/learn/")
    expect(gran.locator(".presence-call")).to_be_visible()
    ann.keyboard.press("Escape")
    ann.locator("#room-start").click()
    expect(gran.locator(".presence-call")).to_have_count(0)
    gran.goto(f"{server.url}/friends/")
    gran.get_by_role("link", name="Watch").click()
    gran.wait_for_url(ann.url)
