"""The ways to a table, uploads, and forms that cannot be sent, in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import join, no_axe_findings, open_room
from tests.support.client import GAME_FORM, Visitor

TABLE = re.compile(r"/games/\w+/$")


@pytest.mark.slow
def test_a_doubled_press_starts_one_game_and_one_after_back_another(server, new_page):
    page = new_page(360, 640)
    page.goto(server.url)
    page.get_by_role("radio", name="Easy").check()
    no_axe_findings(page)
    # The first request arrives, but the second press cancels it, and its cookies are lost.
    first = page.evaluate(
        "Object.fromEntries(new FormData(document.querySelector('.way--now')))",
    )
    lost = Visitor(server)
    lost.headers["Cookie"] = f"csrftoken={page.context.cookies()[0]['value']}"
    lost.get("/play/", "&".join(f"{name}={value}" for name, value in first.items()).encode())
    page.get_by_role("button", name="Play now", exact=True).click()
    expect(page.locator("#hand [data-card]")).to_have_count(13)
    assert page.url == lost.url

    tables = set()
    page.goto(f"{server.url}/play/new/")
    for _ in range(2):
        page.get_by_role("button", name="Deal").click()
        page.wait_for_url(TABLE)
        tables.add(page.url)
        page.go_back()
    assert len(tables) == 2


@pytest.mark.slow
def test_a_form_sent_offline_says_so_and_keeps_its_text(server, new_page):
    new_page.allow_errors("ERR_INTERNET_DISCONNECTED", "htmx:sendError", "htmx:afterRequest")
    host, friend = new_page(360, 640), new_page()
    join(friend, server.url, open_room(host, server.url), "Bea")
    host.get_by_role("button", name="Change rules").click()
    rules = host.locator("#room-settings-dialog")
    rules.get_by_role("spinbutton", name="Round limit").fill("3")
    host.context.set_offline(True)
    rules.get_by_role("button", name="Save").click()
    expect(rules.get_by_role("alert")).to_contain_text("did not go")
    expect(rules.get_by_role("spinbutton", name="Round limit")).to_have_value("3")
    host.keyboard.press("Escape")
    host.locator("#save-name").click()
    expect(host.locator(".name-form").get_by_role("alert")).to_contain_text("did not go")
    host.context.set_offline(False)

    button, report = host.locator("[data-report]").first, host.locator("#report")
    button.dispatch_event("click")
    report.get_by_role("radio").last.check()
    report.get_by_role("textbox").fill("Rude in the chat")
    host.context.set_offline(True)
    report.get_by_role("button", name="Send report").click()
    expect(report.get_by_role("alert")).to_contain_text("did not go")
    host.keyboard.press("Escape")
    host.context.set_offline(False)
    button.dispatch_event("click")
    expect(report.get_by_role("textbox")).to_have_value("Rude in the chat")
    report.get_by_role("button", name="Send report").click()
    expect(report).to_contain_text("The administrators have your report")


@pytest.mark.slow
def test_a_quiet_lobby_comes_back_after_a_restart_and_offers_a_game(start_server, new_page):
    # The system gives one of these, by how far the server has got with stopping.
    new_page.allow_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET_NOT_CONNECTED", "503")
    server, page = start_server(HEARTS_MATCH_SECONDS=300), new_page(360, 640)
    page.goto(f"{server.url}/lobby/")
    no_axe_findings(page)
    page.get_by_role("button", name="Play the computers").click()
    expect(page.locator("#hand [data-card]")).to_have_count(13)
    page.goto(f"{server.url}/lobby/")
    server.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    server.start()
    Visitor(server).press("/play/online/")
    expect(page.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(page.get_by_text("Connection lost")).to_be_hidden()


def test_removing_an_upload_asks_first(server, new_page):
    ann = Visitor(server)
    token = ann.press("/play/new/", **GAME_FORM, max_rounds=1)
    with ann.at(token) as line:
        line.play_until()
    page = new_page(360, 640)
    page.goto(f"{server.url}/history/data/")
    page.get_by_label("Or paste a record").fill(json.dumps(ann.record(token)))
    page.get_by_role("button", name="Upload").click()
    page.wait_for_url("**/review/")
    page.goto(f"{server.url}/history/data/")
    for answer, left in (("Keep it", 1), ("Remove for good", 0)):
        page.get_by_role("button", name="Remove…").click()
        page.get_by_role("button", name=answer).click()
        expect(page.get_by_role("button", name="Remove…")).to_have_count(left)
    expect(page.get_by_text("The upload was removed.")).to_be_visible()
