"""The one form of error, the description, and what the API costs a site that does not use it."""

import logging
import re
import subprocess
import sys

import pytest
from django.db import OperationalError

from accounts.services import tokens
from games.api import urls
from hearts_site.backends.logs import RedactingFormatter
from tests.support.api import Api, refusal
from tests.support.bot_accounts import bot_of, token_of
from tests.support.server import ROOT, environment
from tests.support.text import text_of


@pytest.fixture
def api(ann):
    return Api(bot_of(ann).secret)


@pytest.mark.parametrize("route", ["nothing", "games/%00/record", "clubs/%F0%9F%82%A1/night"])
def test_an_unknown_route(api, route):
    assert refusal(api.get(route)) == (404, "no_such_route")


@pytest.mark.parametrize(("route", "allowed"), [("account", "GET"), ("openapi.json", "GET, HEAD")])
def test_a_wrong_method(api, route, allowed):
    reply = api.post(route)
    assert (refusal(reply), reply["Allow"]) == ((405, "wrong_method"), allowed)


def test_an_invalid_query_names_each_field(api):
    reply = api.get("daily", limit=101, day="Friday")
    assert refusal(reply) == (422, "invalid_request")
    assert "limit: Input should be less than or equal to 100. day: " in reply.json()["message"]


def test_a_misplaced_key_starts_no_game(api):
    reply = api.post("games", {"target": 50})
    assert refusal(reply) == (422, "invalid_request")
    assert reply.json()["message"].startswith("target: ")
    assert api.get("history").json()["items"] == []


def test_errors_that_any_route_can_give_are_described(api):
    for methods in api.get("openapi.json").json()["paths"].values():
        for operation in methods.values():
            assert {"400", "401", "403", "429", "503"} <= operation["responses"].keys()


def test_a_query_of_too_many_fields(api):
    assert refusal(api.get("history", limit=[1] * 1001)) == (400, "bad_request")


def test_a_wrong_host(api, settings):
    settings.HEARTS_ORIGIN, settings.ALLOWED_HOSTS = "http://example.org", ["example.org"]
    reply = api.get("account")
    assert refusal(reply) == (400, "wrong_address")
    assert "http://example.org/" in reply.json()["message"]


@pytest.mark.parametrize(
    ("fault", "expected"),
    [(OperationalError, (503, "unavailable")), (KeyError, (500, "server_error"))],
)
def test_a_failure_is_logged_without_the_token(ann, monkeypatch, caplog, fault, expected):
    def fail(secret, **_):
        raise fault(secret)

    secret = token_of(ann)
    monkeypatch.setattr(tokens, "authenticate", fail)
    api = Api(secret)
    api.client.raise_request_exception = False
    reply = api.get(f"games/{secret}/record", token=secret)
    assert refusal(reply) == expected
    assert reply.has_header("Retry-After") == (reply.status_code == 503)
    (record,) = (each for each in caplog.records if each.levelno == logging.ERROR)
    logged = RedactingFormatter().format(record)
    assert fault.__name__ in logged
    assert secret.removeprefix(tokens.PREFIX) not in logged


def test_the_page_shows_every_route_and_field_of_the_description(db, client):
    description, page = client.get("/api/v1/openapi.json").json(), client.get("/api/")
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            heading = f"{method.upper()} {path.removeprefix('/api/v1/')} {operation['summary']}"
            assert heading in text_of(page)
    for name, schema in description["components"]["schemas"].items():
        for field in schema.get("properties", ()) if name != "Error" else ():
            assert f"<code>{field}</code>" in page.text, (name, field)


@pytest.mark.parametrize("address", ["/api/v1", "/api/v1/", "/api/v1/docs"])
def test_addresses_that_people_guess_lead_to_the_page(db, client, address):
    assert client.get(address)["Location"] == "/api/"


def test_the_page_loads_nothing_from_another_host(db, client):
    page = client.get("/api/")
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page.text)
    assert any(each.endswith(".css") for each in addresses)
    assert [each for each in addresses if not re.match("/(?!/)|#", each)] == []
    assert "//" not in page["Content-Security-Policy"].replace("//testserver", "")


def test_the_description_is_made_once(db, client, monkeypatch):
    first = client.get("/api/v1/openapi.json").json()
    monkeypatch.setattr(urls.api, "get_openapi_schema", None)
    assert client.get("/api/v1/openapi.json").json() == first
    assert client.get("/api/").status_code == 200


def test_a_site_that_serves_pages_has_not_loaded_the_apis_libraries(tmp_path):
    code = (
        "import sys, hearts_site.asgi, django.urls; django.urls.reverse('api_description');"
        "print(sorted({'ninja', 'pydantic'} & set(sys.modules)))"
    )
    run = [sys.executable, "-c", code]
    assert subprocess.check_output(run, cwd=ROOT, env=environment(tmp_path), text=True) == "[]\n"
