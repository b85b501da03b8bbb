"""A club night at which members are on other pages, or have gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import ready
from tests.browser.test_site_pages import check
from tests.clubs.test_in_browser import found_club

AT_A_TABLE = re.compile("/games/")


@pytest.mark.slow
def test_start_calls_members_from_any_page_and_leaves_out_one_who_has_gone(start_server, new_page):
    server = start_server()
    organiser, reader, typist, gone = (new_page(360, 640) for _ in range(4))
    invitation = found_club(organiser, server)
    for name, page in {"Bob": reader, "Cy": typist, "Dee": gone}.items():
        page.goto(invitation)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
    for page in (organiser, reader, typist, gone):
        page.get_by_role("button", name="Sit down").click()
        expect(page.get_by_role("button", name="Stand up")).to_be_visible()
    gone.goto("about:blank")
    reader.get_by_role("link", name="Standings").click()
    typist.goto(f"{server.url}/accounts/signup/")
    typist.locator("[name=username]").fill("Cyril")
    expect(organiser.locator("#waiting li")).to_have_text(
        ["Ann", "Bob", "Cy", re.compile(r"Dee\s+Gone")]
    )
    expect(organiser.get_by_label("Deal Dee in anyway")).not_to_be_checked()
    check(organiser)

    organiser.get_by_role("button", name="Start").click()
    reader.wait_for_url(AT_A_TABLE)
    expect(ready(reader).locator("#table")).to_have_attribute("data-seats", "3")
    expect(typist.get_by_text("Your game at Thursday has begun.")).to_be_visible()
    expect(typist.locator("[name=username]")).to_have_value("Cyril")
    check(typist)
    typist.goto(f"{server.url}/learn/")  # A page that opens after the call is called too.
    typist.wait_for_url(reader.url)

    organiser.goto(f"{server.url}/clubs/thursday/")
    organiser.get_by_label("Deal Dee in anyway").check()
    organiser.get_by_role("button", name="Start").click()
    expect(organiser.locator(".night-table")).to_have_count(2)
    gone.goto(server.url)
    gone.wait_for_url(AT_A_TABLE)
