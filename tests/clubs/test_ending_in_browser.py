"""An organiser ends a table and undoes a removal, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import ready
from tests.browser.test_site_pages import check

from .test_in_browser import found_club


@pytest.mark.slow
def test_an_organiser_ends_a_table_and_lets_a_removed_member_back_in(start_server, new_page):
    server, ann, bob = start_server(), new_page(360, 640), new_page(1440, 900)
    invitation = found_club(ann, server)
    club = ann.url
    bob.goto(invitation)
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join").click()
    bob.get_by_role("button", name="Sit down").click()
    expect(ann.locator("#waiting li")).to_have_count(1)
    ann.get_by_role("button", name="Start").click()
    bob.wait_for_url("**/games/*/")
    ready(bob)
    ann.get_by_role("button", name="End this game…").click()
    ann.get_by_role("button", name="End this game", exact=True).click()
    expect(bob.locator("#sheet")).to_contain_text("An organiser of the club ended it.")

    ann.goto(club + "members/")
    ann.get_by_text("Change Bob").click()
    ann.get_by_role("button", name="Remove from the club").click()
    check(ann)
    ann.get_by_role("button", name="Let back in").click()
    expect(ann.get_by_text("Change Bob")).to_be_visible()
