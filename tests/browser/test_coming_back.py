"""Coming back to a table: on another device, to a lost place, or to a full room."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import ready
from tests.browser.test_online import join, no_axe_findings, open_room, table
from tests.support.client import Visitor


def hand(page):
    return page.locator("#hand [data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")


@pytest.mark.slow
def test_a_guest_host_gets_their_seat_back_on_another_device(server, new_page):
    phone, friend, laptop = new_page(), new_page(360, 640), new_page(360, 640)
    code = open_room(phone, server.url)
    join(friend, server.url, code, "Flo")
    phone.get_by_label("Your name").fill("Dee")  # and never saved
    phone.get_by_role("button", name="Start").click()
    expect(friend.locator("#plate-0")).to_contain_text("Dee")
    expect(table(phone)).to_have_attribute("data-phase", "pass")
    held = hand(ready(phone))
    phone.close()
    expect(friend.locator("#plate-0")).to_contain_text("Offline")

    laptop.goto(f"{server.url}/join/{code}/")
    no_axe_findings(laptop)
    laptop.get_by_role("button", name="I am Dee").click()
    number = laptop.locator("[data-claim-number]").inner_text()
    expect(friend.locator("#banner")).to_contain_text(number)
    friend.get_by_role("button", name="Let in").click()
    expect(table(laptop)).to_have_attribute("data-phase", "pass")
    assert hand(ready(laptop)) == held

    laptop.get_by_role("button", name="Menu").click()
    laptop.get_by_role("button", name="Leave the table").click()
    expect(laptop.locator("#leave-dialog")).to_contain_text("Someone else becomes the host")


def test_a_fifth_person_is_offered_to_watch(server, new_page):
    _, code = Visitor(server).open_room()
    for _ in range(3):
        Visitor(server).press(f"/join/{code}/")
    page = new_page(360, 640)
    page.goto(f"{server.url}/join/{code}/")
    preview = page.locator('meta[property="og:title"]').get_attribute("content")
    assert "invites you to play Hearts" in preview
    expect(page.get_by_role("heading", level=1)).to_have_text("This room is full, but it can grow")
    page.get_by_role("link", name="Watch", exact=True).click()
    expect(page.locator("#room")).to_contain_text("You are watching")


@pytest.mark.slow
def test_a_lost_place_in_the_queue_says_so(start_server, new_page):
    server, page = start_server(HEARTS_MATCH_SECONDS=600), new_page(360, 640)
    page.goto(server.url)
    page.get_by_role("button", name="Play online").click()
    expect(table(page)).to_have_attribute("data-phase", "waiting")
    address = page.url
    page.wait_for_function("() => document.querySelector('#table').dataset.version > 1")
    page.goto(f"{server.url}/lobby/")
    while server.db.query("SELECT status FROM games_game") == [("waiting",)]:
        page.wait_for_timeout(200)
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("You lost your place in the queue")
    page.get_by_role("button", name="Find another table").click()
    expect(table(page)).to_have_attribute("data-phase", "waiting")


@pytest.mark.slow
def test_a_guest_alone_with_computers_moves_to_another_device(server, new_page):
    laptop, phone = new_page(), new_page(360, 640)
    open_room(laptop, server.url)
    laptop.get_by_role("button", name="Start").click()
    expect(table(laptop)).to_have_attribute("data-phase", "pass")
    laptop.get_by_role("button", name="Menu").click()
    laptop.get_by_role("button", name="Use another device").click()
    phone.goto(laptop.locator("[data-device-link]").inner_text())
    phone.get_by_role("button", name="Continue").click()
    expect(table(phone)).to_have_attribute("data-phase", "pass")
    assert len(hand(ready(phone))) == 13
    assert hand(phone) == hand(ready(laptop))
