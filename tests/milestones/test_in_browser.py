"""A milestone on the last sheet, against the real server."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import ONE_SUIT_EACH, play_by_itself, ready, start_with_deal
from tests.browser.test_site_pages import check


@pytest.mark.slow
def test_the_last_sheet_names_new_milestones_once_and_the_profile_keeps_them(server, new_page):
    page = new_page(360, 640)
    play_by_itself(start_with_deal(page, server, ONE_SUIT_EACH, passing="none", max_rounds=1))
    line = page.locator(".sheet-milestones")
    expect(line).to_have_text("Milestones: First game · First win · Easy beaten · First moon")
    expect(line).to_be_in_viewport()
    profile = line.get_by_role("link").get_attribute("href")

    with page.expect_response("**/milestones/") as again:
        page.reload()
    assert not again.value.text().strip()
    expect(ready(page).locator("#sheet-title")).to_be_visible()
    expect(line).to_have_count(0)

    page.goto(server.url + profile)
    expect(page.locator("[data-milestone]")).to_have_count(4)
    page.get_by_text("Not yet earned").click()
    check(page)
