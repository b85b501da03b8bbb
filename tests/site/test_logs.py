"""Secrets in addresses stay out of the log."""

import logging
import re

import pytest
from django.db import OperationalError
from django.dispatch import Signal
from django.urls import URLResolver, get_resolver

from hearts_site.backends.logs import RedactingFormatter
from tests.support.client import Visitor

# Routes whose parameters are no secret. A game's ID is logged on purpose, to name a faulty game.
PUBLIC = ("admin/", "clubs/<slug:slug>/", "daily/", "games/", "learn/", "players/", "words/")
PUBLIC += ("play/saved/<int:saved_id>/",)  # A row number, which only its owner can use.
PUBLIC += ("ladder/",)  # Row numbers, which anyone can see.


def logged(message):
    return RedactingFormatter().format(logging.makeLogRecord({"name": "any", "msg": message}))


def routes(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


@pytest.mark.parametrize("prefix", ["", "/hearts", "/friends"])
def test_every_routes_parameters_are_hidden_unless_they_are_public(prefix):
    secret = [r for r in routes(get_resolver().url_patterns) if not r.startswith(PUBLIC)]
    paths = ["/" + re.sub("<.*?>", "Secret-1_x", route) for route in secret if "<" in route]
    assert "/pad/Secret-1_x/names/" in paths
    assert [path for path in paths if "Secret" in logged(f"Forbidden: {prefix}{path}")] == []


@pytest.mark.parametrize(
    "address", ["/accounts/login/?next=%2Fpad%2FSECRET%2F", "/join/?code=SECRET", "/pad/SECRET"]
)
def test_a_query_or_a_path_without_its_slash_is_hidden_too(address):
    assert "SECRET" not in logged(f"<WebRequest method=GET uri={address} clientproto=HTTP/1.1>")


def test_a_traceback_still_names_its_files():
    line = 'File "/opt/games/views/pad/keeping.py", line 3, in keep'
    assert logged(line) == line


def test_a_refused_form_is_not_logged(server):
    visitor, earlier = Visitor(server), len(server.log)
    visitor.get("/pad/thekeyofapad/", b"round=1")
    assert visitor.status == 403
    assert not server.log[earlier:]


@pytest.mark.parametrize(("error", "has_traceback"), [(OperationalError, False), (KeyError, True)])
def test_a_receiver_that_loses_the_database_logs_one_line(caplog, error, has_traceback):
    def receiver(**_):
        raise error("gone")

    (signal := Signal()).connect(receiver)
    signal.send_robust(None)
    text = RedactingFormatter().format(caplog.records[-1])
    assert ("gone" in text, "Traceback" in text) == (True, has_traceback)
