"""The bell, the tab's title and the sound, on a real page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import next_decision, pass_cards, press, start
from tests.browser.test_site_pages import check

COUNT_TONES = """
window.tones = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""
TELL_THE_HOST = """
from games.models import Game
from tests.notifications.steps import tell
host = Game.objects.get(token={token!r}).host
tell(host, "table", url="/games/{token}/")
tell(host, "learn", kind="night")
tell(host, "lobby", kind="invitation")
"""


@pytest.mark.slow
def test_the_bell_follows_on_every_page_and_at_the_table(server, new_page):
    table = start(new_page(360, 640, timezone_id="Asia/Tokyo"), server)
    bell = table.locator("[data-bell]")
    expect(bell).to_be_hidden()
    page = table.context.new_page()
    page.add_init_script(COUNT_TONES)
    page.goto(f"{server.url}/notifications/")
    expect(page.get_by_label("Your time zone")).to_have_value("Asia/Tokyo")
    page.get_by_label("Play a sound").check()
    page.get_by_role("button", name="Save").click()
    page.get_by_text("settings are saved").click()  # A page may sound once it has been pressed.

    server.run("shell", "--no-imports", "-c", TELL_THE_HOST.format(token=table.url.split("/")[-2]))
    expect(page.locator("[data-notification]")).to_have_count(3)
    expect(page).to_have_title(re.compile(r"^\(2\) Notifications"))  # The table's own was seen.
    assert page.evaluate("tones")
    check(page)
    expect(table).to_have_title(re.compile(r"^\(2\) Your turn"))

    page.goto(f"{server.url}/learn/")
    expect(page.locator("[data-unread-count]")).to_have_text("1")
    expect(bell).to_contain_text("1")
    assert not page.evaluate("tones")
    bell.click()
    expect(table.get_by_role("link", name="Invitation to a game New")).to_be_visible()
    expect(table).to_have_title(re.compile("^Your turn"))
    expect(page.locator("[data-unread-count]")).to_be_hidden()


@pytest.mark.slow
def test_the_bell_leaves_the_round_and_the_hearts_room_on_a_phone(server, new_page):
    table = start(new_page(360, 640), server, "/play/turns/")
    table.locator("#room-start").click()
    next_decision(table)
    pass_cards(table)
    server.run("shell", "--no-imports", "-c", TELL_THE_HOST.format(token=table.url.split("/")[-2]))
    expect(table.locator("[data-bell]")).to_be_visible()
    assert table.locator("#status").bounding_box()["height"] < 40


@pytest.mark.slow
def test_as_a_first_page_the_settings_have_the_browsers_zone_and_fit_a_small_phone(
    start_server, new_page
):
    server = start_server(EMAIL_URL="smtp://127.0.0.1:1", HEARTS_ORIGIN="http://localhost")
    page = new_page(320, 568, locale="de-DE", timezone_id="Europe/Berlin")
    press(page, server, "/play/")
    page.goto(f"{server.url}/notifications/")
    expect(page.locator("[name=time_zone]")).to_have_value("Europe/Berlin")
    expect(page.locator("thead th")).to_have_count(3)
    check(page)
