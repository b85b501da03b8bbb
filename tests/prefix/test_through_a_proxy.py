"""A real server at /hearts, behind real proxies."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import pass_cards, play_by_itself, start_guided
from tests.notifications.test_push_and_mail_on_a_server import (
    SUBSCRIBE_AT_STAND_IN,
    browser,  # noqa: F401 (a fixture)
    full_chromium,  # noqa: F401 (a fixture)
    wait_for,
)
from tests.support import mail
from tests.support.mail import MailServer, links_in
from tests.support.people import PASSWORD
from tests.support.proxies import Caddy, Nginx, Traefik
from tests.support.push import PushService

pytestmark = [
    pytest.mark.cluster,
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]


def test_a_guest_plays_and_gets_a_push(tmp_path, start_server, new_page):
    proxy, asked = Nginx(tmp_path, prefix="/hearts", strip=True), []
    with PushService() as service:
        server = start_server(
            HEARTS_ORIGIN=proxy.url, HEARTS_PROXIES=1, HEARTS_PUSH_ORIGINS=service.origin
        )
        with proxy.before(server):
            page = new_page(360, 640, service_workers="allow", permissions=["notifications"])
            page.add_init_script(SUBSCRIBE_AT_STAND_IN % json.dumps(service.subscription()))
            page.on("request", lambda request: asked.append(request.url))
            page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
            pass_cards(start_guided(page, proxy))
            play_by_itself(page)
            page.locator("#table[data-phase=over]").wait_for(state="attached")

            page.goto(f"{proxy.url}/notifications/")
            page.get_by_role("button", name="Turn on notifications").click()
            expect(page.get_by_text("This device gets notifications")).to_be_visible()
            scope = page.evaluate("async () => (await navigator.serviceWorker.ready).scope")
            assert scope == f"{proxy.url}/"
            assert {cookie["path"] for cookie in page.context.cookies()} == {"/hearts"}

            link = re.search(r"/friends/link/[\w-]+/", page.request.get(f"{scope}friends/").text())
            proxy.visitor().post(link[0], nickname="Bob")
            push = service.read(wait_for(lambda: service.received)[0])
            page.close()
    assert push["url"] == "/hearts/friends/"
    assert f"{proxy.url}/presence/socket/" in {each.partition("?")[0] for each in asked}
    assert [each for each in asked if not each.startswith((scope, "data:"))] == []


def test_pages_sockets_and_mail_work_over_https(tmp_path, start_server):
    stripping = Traefik(tmp_path / "traefik", https=True, prefix="/hearts", strip=True)
    passing = Caddy(tmp_path / "caddy", https=True, prefix="/hearts")
    smtp = MailServer("smtp+ssl").start()
    with mail.AUTHORITY.cert_pem.tempfile() as trusted:
        server = start_server(
            HEARTS_ORIGIN=passing.url, HEARTS_PROXIES=1, EMAIL_URL=smtp.url, SSL_CERT_FILE=trusted
        )
        for proxy in (stripping, passing):
            with proxy.before(server):
                visitor = proxy.visitor()
                visitor.headers |= dict.fromkeys(("X-Forwarded-Prefix", "Daphne-Root-Path"), "/odd")
                home = visitor.get("/")
                assert "/odd" not in home
                assert "--" in visitor.get(re.search(r'"/hearts(/static/css/tokens.*?)"', home)[1])
                with visitor.at(visitor.press("/play/")) as line:
                    assert len(line.hand) == 13
                if proxy is passing:
                    twice = {"password1": PASSWORD, "password2": PASSWORD}
                    visitor.post(
                        "/accounts/signup/", username="Ann", email="a@example.org", **twice
                    )
                    try:
                        (link,) = links_in(wait_for(lambda: smtp.received)[0])
                    finally:
                        smtp.stop()
                    assert link.startswith(f"{proxy.url}/accounts/email/")
                    assert "is confirmed" in visitor.get(link.removeprefix(proxy.url))
