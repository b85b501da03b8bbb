"""Choosing a game on a phone: the form follows each choice."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import change_rules, open_room
from tests.browser.test_site_pages import check


@pytest.mark.slow
def test_a_house_sets_its_values_by_keyboard_saves_them_and_plays(server, new_page):
    page = new_page(360, 640, reduced_motion="reduce")
    page.goto(f"{server.url}/play/new/")
    seats = page.locator("[name=seats]")
    page.get_by_role("radio", name="Partners").check()
    expect(seats).to_have_count(2)
    page.get_by_role("radio", name="Black Maria").check()
    expect(seats).to_have_count(4)
    expect(page.locator("[name=seats]:checked")).to_have_value("3")

    page.locator("#house-rules > summary").click()
    page.locator("#card-values > summary").click()
    page.get_by_role("spinbutton", name="King of spades").focus()
    page.keyboard.type("2-3")
    page.keyboard.press("Tab")
    expect(page.locator("#deck-total")).to_contain_text("king of spades a whole number")
    for key in ("Shift+Tab", "2", "0", "Tab", "-", "3", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#deck-total")).to_have_text("The penalty cards add up to 46.")
    expect(page.get_by_role("spinbutton", name="Ace of spades")).to_be_focused()
    page.get_by_label("Name these rules").fill("Gran’s")
    page.keyboard.press("Enter")
    expect(page.locator("#saved-note")).to_have_text("Saved as “Gran’s”.")
    check(page)

    page.get_by_role("radio", name="Omnibus").check()
    expect(page.locator("#deck-total")).to_contain_text("26")
    page.get_by_label("Your saved rules").select_option(label="Gran’s")
    expect(page.locator("#deck-total")).to_contain_text("46")
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#hand [data-card]")).to_have_count(17)
    rules = page.request.get(f"{page.url}record.json").json()["rules"]
    assert (rules["values"], rules["left_out"]) == ({"KS": 20, "AS": -3}, "2C")


@pytest.mark.slow
def test_a_late_joiner_is_shown_the_differences_once(server, new_page):
    host, late = new_page(), new_page(360, 640)
    code = open_room(host, server.url)
    change_rules(host, lambda form: form.get_by_role("radio", name="Hooligan").check())
    expect(host.locator("#room [data-differences]")).to_contain_text("7 of clubs scores 7")
    expect(host).to_have_title("Hooligan to 100 · Hearts")
    host.locator("#room-start").click()
    expect(host.locator("#hand [data-card]")).to_have_count(13)
    late.goto(f"{server.url}/join/{code}/")
    late.get_by_label("Your name").fill("Bea")
    late.locator("button[name=seat]").first.click()
    expect(late.locator("#differences-dialog li").first).to_be_visible()
    for page in (late, host):
        page.reload()
        expect(page.locator("#table:not([data-loading])")).to_be_visible()
        expect(page.locator("#differences-dialog")).to_be_hidden()
