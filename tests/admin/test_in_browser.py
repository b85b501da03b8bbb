"""The panel on the real server, and what reaches the players."""

import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from games.live.sockets.base import Closed
from tests.support.client import PATIENCE, Visitor
from tests.support.people import PASSWORD


@pytest.mark.slow
def test_an_administrator_reaches_the_players(start_server, new_page):
    server = start_server(HEARTS_CARD_SECONDS=600, HEARTS_PASS_SECONDS=600)
    flags = ["--noinput", "--username", "Root", "--email", "root@example.org"]
    server.run("createsuperuser", *flags, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    panel, player = new_page(1440, 900), new_page(360, 640)
    panel.goto(f"{server.url}/admin/")
    panel.fill("[name=username]", "Root")
    panel.fill("[name=password]", PASSWORD)
    panel.keyboard.press("Enter")
    people_online = panel.locator("#figure-people b")
    expect(people_online).to_have_text("0")
    panel = panel.context.new_page()  # The overview stays open, and keeps itself current.

    host = Visitor(server)
    token, code = host.open_room()
    player.goto(f"{server.url}/join/{code}/")
    player.get_by_role("button", name="Join").click()
    expect(player.locator("#table:not([data-loading])")).to_be_visible()
    with host.at(token) as line, Visitor(server).socket("/lobby/socket/") as lobby:
        line.send("start")
        expect(player.locator("#table")).to_have_attribute("data-phase", "pass")

        panel.goto(f"{server.url}/admin/games/game/")
        panel.check("[name=_selected_action]")
        panel.select_option("[name=action]", label="Pause")
        panel.click("button[name=index]")
        line.reach(status="paused")
        expect(player.locator("#banner")).to_contain_text("An administrator paused")

        panel.get_by_role("link", name=token, exact=True).first.click()
        panel.get_by_role("button", name="Send a notice").click()
        send_notice(panel, "<b>One</b> table")
        panel.goto(f"{server.url}/admin/games/game/notice/")
        send_notice(panel, "Everyone")
        notices = player.locator(".admin-notice bdi")
        expect(notices).to_have_text(["<b>One</b> table", "Everyone"])
        lobby.recv(PATIENCE)
        while "notice" not in (heard := lobby.recv(PATIENCE)):
            pass
        assert json.loads(heard) == {"notice": "Everyone"}
        player.get_by_role("button", name="Dismiss").first.click()
        player.reload()
        expect(notices).to_have_text(["Everyone"])
        player.get_by_role("button", name="Dismiss").click()

        player.locator("#table:not([data-loading])").wait_for()
        player.evaluate("document.getElementById('people-dialog').showModal()")
        player.get_by_role("button", name="Report", exact=True).click()
        player.get_by_label("Stalling on purpose").check()
        player.get_by_role("button", name="Send report").click()
        expect(player.locator("#report")).to_contain_text("Thank you")

        expect(people_online).to_have_text("2")
        panel.goto(f"{server.url}/admin/games/report/1/change/")
        panel.click(".field-about a")
        panel.get_by_role("button", name="Suspend").click()
        panel.get_by_label("Reason").fill("Stalling")
        panel.get_by_role("button", name="Suspend").click()
        with pytest.raises(ConnectionClosed) as closed:
            line.until(lambda header: False)
        assert closed.value.rcvd.code == Closed.SESSION_ENDED
        assert "The reason given: Stalling" in host.get(f"/games/{token}/")
        expect(player.locator("#people")).to_contain_text("Remi")


def send_notice(panel, text):
    panel.locator("textarea").fill(text)
    panel.get_by_role("button", name="Send").click()
    expect(panel.locator(".messagelist")).to_contain_text("Sent")
