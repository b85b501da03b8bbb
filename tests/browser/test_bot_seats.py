"""A host seats a bot account from the room's dialog."""

from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import open_room
from tests.support.api_bot import ApiBot, make_tokens


@pytest.fixture
def bot(server):
    (token,) = make_tokens(server.run, name="seated")
    yield ApiBot(server.url, token)
    # Without a token it is offline, so other tests on this server are not offered it.
    digest = sha256(token.encode()).hexdigest()
    server.db.query("DELETE FROM accounts_apitoken WHERE digest = ?", digest)


@pytest.mark.slow
def test_a_host_adds_a_bot_and_it_is_asked_for_its_pass(server, new_page, bot):
    host, name = new_page(360, 640), "[bot] seated0 (seated-owner0)"
    bot.call("GET", "turns")
    waiting = bot.send("GET", "turns?wait=50")  # It stays online however slow the browser is.
    open_room(host, server.url)
    host.get_by_role("button", name="Add a bot").click()
    host.get_by_role("button", name=f"Add {name}").click()
    expect(host.locator("#bots-dialog")).to_be_hidden()
    expect(host.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    waiting.close()
    host.get_by_role("button", name="Start").click()
    expect(host.locator("#plate-1")).to_contain_text(name)
    assert bot.call("GET", "turns?wait=50")["turns"][0]["request"]["ask"] == "pass"
