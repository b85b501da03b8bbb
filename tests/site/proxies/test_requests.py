"""What a misconfigured proxy's requests get, and what a stranger can put in the log."""

import pytest
from django.test import Client

from accounts.links import link_to_share
from games.views.tables.rooms import WRONG_CODES
from hearts_site.proxies import log

FORM = "/accounts/language/"
TOKEN = "a" * 32


@pytest.fixture(autouse=True)
def _no_warnings_yet(db, monkeypatch):
    monkeypatch.setattr(log, "_silent_until", {})


def post(headers, *, cookie=True, token=TOKEN, **meta):
    client = Client(enforce_csrf_checks=True, headers=headers, **meta)
    if cookie:
        client.cookies["csrftoken"] = TOKEN
    return client.post(FORM, {"language": "en", "csrfmiddlewaretoken": token})


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "this address"),
        ("de", "dieser Adresse"),
        ("es", "dirección"),
        ("fr", "cette adresse"),
    ],
)
def test_another_name_is_shown_the_address_and_logged_once(
    client, settings, caplog, language, words
):
    settings.HEARTS_ORIGIN, settings.ALLOWED_HOSTS = "http://localhost:1", ["localhost"]
    for host in ("nas.invalid", "planted.invalid", "not a name"):
        response = client.get("/lobby/", headers={"Host": host, "Accept-Language": language})
        assert response.status_code == 400
        assert words in response.text
        assert '<a href="http://localhost:1/">' in response.text
        assert "HEARTS_ORIGIN" in response.text
        assert host not in response.text + caplog.text
    (line,) = caplog.messages
    assert "change `HEARTS_ORIGIN`" in line


def test_a_browser_is_not_redirected_to_https_for_ever(client, settings):
    settings.HEARTS_ORIGIN, settings.SECURE_SSL_REDIRECT = "https://localhost:1", True
    assert client.get("/").status_code == 301
    assert "X-Forwarded-Proto" in client.get("/", headers={"Sec-Fetch-Site": "none"}).text


def test_a_form_from_the_sites_https_page_still_needs_its_token():
    assert post({"Origin": "https://testserver"}).status_code == 302
    assert post({"Origin": "https://testserver"}, token="b" * 32).status_code == 403


@pytest.mark.parametrize(
    ("host", "scheme"), [("cards.invalid", "https"), ("localhost", "http"), ("a.localhost", "http")]
)
def test_a_link_to_share_has_the_scheme_that_the_browser_used(rf, host, scheme):
    request = rf.get("/", headers={"Host": host, "Sec-Fetch-Site": "none"})
    assert link_to_share(request, "/join/") == f"{scheme}://{host}/join/"


@pytest.mark.parametrize(
    ("headers", "cookie", "cure"),
    [
        ({"Origin": "https://planted.invalid"}, True, "HEARTS_ORIGIN"),
        ({"Origin": "null"}, True, "Referrer-Policy"),
        ({"Sec-Fetch-Site": "same-origin", "X-Forwarded-For": "192.0.2.1"}, False, "Clear-Site"),
    ],
)
def test_a_refused_form_names_the_cure(caplog, headers, cookie, cure):
    for _ in range(3):
        response = post(headers, cookie=cookie)
        assert response.status_code == 403
        assert cure in response.text
    assert caplog.text.count(cure) == 1
    assert "planted" not in response.text + caplog.text


@pytest.mark.parametrize("origin", ["https://planted.invalid", "null"])
def test_another_sites_form_plants_no_advice(caplog, origin):
    marked = post({"Origin": origin, "Sec-Fetch-Site": "same-site"})
    for response in (marked, post({"Origin": origin}, cookie=False)):
        assert response.status_code == 403
        assert "data-cure" not in response.text
    assert not caplog.text


def test_a_stranger_on_the_internet_writes_nothing_in_the_log(caplog):
    for origin in ("https://testserver", "https://planted.invalid", "null"):
        post({"Origin": origin, "X-Forwarded-For": "192.0.2.1"}, REMOTE_ADDR="1.2.3.4")
    assert not caplog.text


def test_a_shared_limit_is_explained_only_to_those_behind_the_proxy(client, staff, caplog):
    forwarded = {"X-Forwarded-For": "192.0.2.1"}
    WRONG_CODES.allow("127.0.0.1", cost=WRONG_CODES.count)
    for _ in range(2):
        response = client.get("/join/KXQ7PW/", headers=forwarded)
    assert response.status_code == 429
    assert "HEARTS_PROXIES" in response.text
    assert caplog.text.count("HEARTS_PROXIES") == 1
    assert "HEARTS_PROXIES" not in client.get("/join/KXQ7PW/").text
    assert "HEARTS_PROXIES" not in staff.get("/admin/").text
    assert "HEARTS_PROXIES" in staff.get("/admin/", headers=forwarded).text
