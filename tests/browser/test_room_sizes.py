"""The offer of a table for those who have gathered."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import no_axe_findings, open_room, table
from tests.support.client import Visitor


@pytest.mark.slow
def test_a_fifth_person_is_dealt_in_with_one_press(server, new_page):
    host, fifth = new_page(360, 640), new_page(360, 640)
    code = open_room(host, server.url)
    for name in ("Bea", "Cal"):
        Visitor(server).press(f"/join/{code}/", nickname=name)
    expect(host.get_by_role("button", name="Deal for three")).to_be_in_viewport()
    Visitor(server).press(f"/join/{code}/", nickname="Dee")
    expect(host.locator("#room-offer")).to_have_count(0)

    fifth.goto(f"{server.url}/join/{code}/")
    fifth.get_by_label("Your name").fill("Eve")
    fifth.get_by_role("button", name="Join").click()
    expect(fifth.get_by_role("heading", name="Waiting for a seat")).to_be_visible()
    expect(host.get_by_role("list", name="Waiting for a seat")).to_contain_text("Eve")
    no_axe_findings(host)
    host.get_by_role("button", name="Deal for five").click()

    for page in (host, fifth):
        expect(table(page)).to_have_attribute("data-phase", "pass", timeout=20_000)
        expect(page.locator("#hand [data-card]")).to_have_count(10)
        expect(page.locator(".seat:visible")).to_have_count(5)


@pytest.mark.slow
def test_the_host_arranges_the_sides_on_a_phone_and_may_allow_typing(server, new_page):
    host = new_page(360, 640)
    code = open_room(host, server.url)
    host.get_by_role("button", name="Change rules").click()
    host.locator("label:has([name=game][value=partners])").click()
    host.locator("#room-settings").get_by_role("button", name="Save").click()
    for name in ("Bea", "Cal", "Maximiliane"):
        Visitor(server).press(f"/join/{code}/", nickname=name)
    first_side = host.get_by_role("list", name="Side A").get_by_role("listitem").last
    expect(first_side).to_contain_text("Cal")
    expect(first_side).to_be_in_viewport()
    for name in ("Maximiliane", "Bea", "Maximiliane"):
        host.get_by_label("Choose a partner for").first.select_option(label=name)
        expect(first_side).to_contain_text(name)
        expect(host.locator(".place-partner").first).to_have_value("2")  # it reads "Partner"
    no_axe_findings(host)
    for name in ("Eve", "Fay"):
        waiting = new_page(360, 640)
        waiting.goto(f"{server.url}/join/{code}/")
        waiting.get_by_label("Your name").fill(name)
        waiting.get_by_role("button", name="Join").click()
        expect(host.get_by_role("list", name="Waiting for a seat")).to_contain_text(name)
    host.get_by_role("button", name="Six seats").click()
    expect(host.get_by_role("list", name="Side C")).to_contain_text("Fay")
    host.set_viewport_size({"width": 1440, "height": 900})
    host.set_viewport_size({"width": 360, "height": 640})
    host.get_by_role("button", name="Draw the sides").click()
    host.get_by_role("button", name="Start").click()

    expect(table(host)).to_have_attribute("data-phase", "pass", timeout=20_000)
    host.locator("#open-chat").click()
    expect(host.get_by_placeholder("Say something")).to_be_hidden()
    host.get_by_role("button", name="Allow typing during rounds").click()
    expect(host.get_by_placeholder("Say something")).to_be_visible()
