"""The daily deal, the downloads and the pages of results, against the real server."""

import json
import re

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from games.live.sockets.base import Closed
from tests.browser.test_site_pages import check
from tests.support.browser import INSECURE_HOST
from tests.support.client import Visitor
from tests.support.people import PASSWORD

EARLIER_GAMES = """
from tests.history.games import *
from tests.support.people import person
player, rival = User.objects.named("Daily Dora").get(), person("W" * 24)
play(online_game(player, rival))
print(play(solo_game(player, rules.Rules(rules.Variant.TRADITIONAL, max_rounds=3))).token)
for _ in range(10):
    solo_game(player)
"""


@pytest.mark.slow
def test_a_daily_deal_from_the_first_card_to_the_download(start_server, new_page):
    server = start_server()
    dora = Visitor(server)
    dora.post("/accounts/signup/", username="Daily Dora", password1=PASSWORD, password2=PASSWORD)
    token = dora.press("/daily/")
    with pytest.raises(ConnectionClosed) as refusal, Visitor(server).at(token):
        pass
    assert refusal.value.rcvd.code == Closed.NO_SUCH_TABLE
    with dora.at(token) as line:
        line.play_until()
    chip_game = server.run("shell", "-v0", "-c", EARLIER_GAMES).strip()

    site = server.url.replace("127.0.0.1", INSECURE_HOST)
    new_page.allow_errors("Cross-Origin-Opener-Policy")
    page = new_page(320, 568, timezone_id="Asia/Kathmandu", locale="en-GB")
    page.context.add_cookies(
        [{"name": "sessionid", "value": dora.cookie("sessionid"), "url": site}]
    )
    page.goto(f"{site}/history/statistics/")
    page.eval_on_selector_all("td.number", "cells => cells.forEach(c => c.textContent = '1,000')")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "large figures fit"
    for path in ("history", f"games/{chip_game}/summary", "history/statistics", "leaderboard"):
        page.goto(f"{site}/{path}/")
        check(page)

    page.goto(f"{site}/history/data/")
    check(page)
    pasted = page.get_by_label("Or paste a record")
    pasted.evaluate("field => { field.hidden = true; field.value = 'x'.repeat(2_600_000); }")
    pasted.dispatch_event("input")
    assert "too much to paste" in pasted.evaluate("field => field.validationMessage")
    with page.expect_download() as download:
        page.get_by_role("link", name="All records").click()
    records = [json.loads(line) for line in download.value.path().read_text().splitlines()]
    assert (len(records), records[-1]) == (3, dora.record(token))

    for _ in range(120):  # Expert plays in the background
        if "Expert played your cards" in dora.get("/daily/"):
            break
        page.wait_for_timeout(1000)
    page.goto(f"{site}/daily/")
    expect(page.locator("#share-text")).to_contain_text(re.compile(r"1st of 1\s+♠ .*Expert"))
    expect(page.locator("time")).to_contain_text("05:45")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    check(page)
