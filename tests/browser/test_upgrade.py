"""Open tabs follow the server to a new version."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT

BUILD = 'meta[name="build"]'


@pytest.mark.upgrade
def test_a_table_and_the_lobby_reload_after_an_upgrade(start_server, new_page, tmp_path):
    new_page.allow_errors("WebSocket", r"\[object Event\]")
    server = start_server()
    table, lobby = new_page(), new_page()
    table.goto(server.url)
    table.get_by_role("button", name="Play now").click()
    expect(table.locator("#hand [data-card]")).to_have_count(13)
    lobby.goto(f"{server.url}/lobby/")
    old = table.locator(BUILD).get_attribute("content")

    for name in ("accounts", "games", "hearts_site", "static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "templates" / "new.html").touch()
    server.stop()
    server.program = [sys.executable, shutil.copy(ROOT / "manage.py", tmp_path)]
    server.start()
    for page in (table, lobby):
        expect(page.locator(BUILD)).to_have_attribute("content", re.compile(f"^(?!{old})"))
    expect(table.locator("#hand [data-card]")).to_have_count(13)


def test_two_builds_serving_at_once_cause_no_storm_of_reloads(server, new_page):
    page, loads = new_page(), []

    def from_an_older_server(route):
        loads.append(route.request.url)
        response = route.fetch()
        body = re.sub(r'(name="build" content=")\w+', r"\1older", response.text())
        route.fulfill(response=response, body=body)

    page.clock.install()
    page.add_init_script("addEventListener('htmx:wsBeforeMessage', () => (window.heard = true))")
    page.route("**/lobby/", from_an_older_server)
    page.goto(f"{server.url}/lobby/")
    for reloads, wait in ((1, 15_000), (2, 30_000)):
        page.wait_for_function(
            "n => history.state?.upgrade.count === n && window.heard", arg=reloads
        )
        while len(loads) <= reloads:
            page.wait_for_timeout(20)
        page.wait_for_load_state()
        page.wait_for_function("() => window.heard")
        page.clock.run_for(1000)
        assert len(loads) == reloads + 1
        page.clock.fast_forward(wait)
