"""HEARTS_SITE_NAME, wherever the site names itself."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tests.support.notifications import deliver
from tests.support.server import ROOT

NAME = """Zoë's <b>"Q♠"</b> & 100%s {{ club }}"""


@pytest.fixture
def named(db, settings):
    settings.HEARTS_SITE_NAME = NAME


def found(pattern, page):
    return unescape(re.search(pattern, page)[1])


@pytest.mark.parametrize("path", ["/", "/lobby/", "/accounts/login/", "/nowhere/", "/admin/login/"])
def test_pages_bear_the_name_as_text(named, client, path):
    page = client.get(path).text
    assert NAME in (title := found("<title>(.*)</title>", page))
    assert "Hearts" not in title
    assert NAME in unescape(page.partition("<body")[2])
    assert '<b>"Q' not in page


def test_previews_the_manifest_and_mail_bear_it(named, client, settings, mailoutbox):
    assert found('"og:site_name" content="(.*?)"', client.get("/").text) == NAME
    settings.HEARTS_ORIGIN = "http://testserver"
    User.objects.create_user("Ann", email="ann@example.org", password="a long password")
    client.post("/accounts/password_reset/", {"email": "ann@example.org"})
    deliver()
    (mail,) = mailoutbox
    assert mail.subject == f"Reset your {NAME} password"
    assert f"for {NAME}." in mail.body
    settings.HEARTS_PRIVATE = True  # Browsers ask for the manifest without their cookies.
    assert client.get("/manifest.json").json()["name"] == NAME


def test_no_template_writes_the_name_into_its_title():
    templates = (ROOT / "templates").rglob("*.html")
    assert [file.name for file in templates if "· Hearts" in file.read_text("utf-8")] == []


@pytest.mark.slow
def test_the_longest_name_fits(start_server, new_page):
    server, page = start_server(HEARTS_SITE_NAME="W" * 100), new_page()
    for path in ("/admin/login/", "/"):
        page.goto(server.url + path)
        for width, height in [(360, 640), (600, 900), (1440, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
            if path == "/":
                expect(page.get_by_role("button", name="Play now")).to_be_in_viewport(ratio=1)
                expect(page.get_by_role("link", name="Sign in")).to_be_in_viewport(ratio=1)
