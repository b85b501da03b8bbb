"""Tokens, cookies and limits."""

import pytest
import time_machine
from django.utils import timezone

from accounts.limits import RateLimit
from accounts.services import moderation, tokens
from games.api import auth
from tests.support.api import Api, refusal
from tests.support.bot_accounts import bot_of, token_of

pytestmark = pytest.mark.django_db
UNKNOWN = "hearts_" + "0" * 40


def test_account_names_whose_token_it_is(ann):
    bot = bot_of(ann, "Deep")
    assert Api(bot.secret).get("account").json() == {"name": "Deep", "bot": True, "owner": "Ann"}
    assert Api(token_of(ann)).get("account").json() == {"name": "Ann", "bot": False, "owner": None}


@pytest.mark.parametrize("header", ["bearer {}", "Bearer  {} "])
def test_the_header_is_taken_as_people_type_it(client, ann, header):
    headers = {"Authorization": header.format(token_of(ann))}
    assert client.get("/api/v1/account/", headers=headers).json()["name"] == "Ann"


def test_a_missing_unknown_or_revoked_token_is_refused(ann):
    secret = token_of(ann)
    assert refusal(Api().get("account", token=secret, access_token=secret)) == (401, "no_token")
    assert Api().get("account")["WWW-Authenticate"] == "Bearer"
    tokens.revoke(token=ann.api_tokens.get())
    for wrong in (secret, UNKNOWN, "é\0"):
        assert refusal(Api(wrong).get("account")) == (401, "bad_token")


def test_a_suspension_gives_its_reason_and_ends(ann):
    api = Api(token_of(ann))
    moderation.suspend(user=ann, reason="Rude")
    assert "Rude" in api.get("account").json()["message"]
    moderation.reinstate(user=ann)
    assert api.get("account").status_code == 200


def test_cookies_neither_sign_in_nor_are_set(ann_client, bob):
    assert refusal(ann_client.get("/api/v1/account")) == (401, "no_token")
    headers = {"Authorization": f"Bearer {token_of(bob)}"}
    reply = ann_client.get("/api/v1/account", headers=headers)
    assert (reply.json()["name"], reply["Cache-Control"]) == ("Bob", "no-store")
    assert not reply.cookies


def test_an_owner_and_their_bots_share_a_limit_that_says_how_long_to_wait(monkeypatch, ann, bob):
    monkeypatch.setattr(auth.reader, "limit", RateLimit("test", 3, 60))
    own = [Api(token_of(each)) for each in (ann, bot_of(ann), bot_of(ann))]
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert [api.get("account").status_code for api in own] == [200, 200, 200]
        clock.shift(20.5)
        for api in own:
            reply = api.get("history")
            assert (refusal(reply), reply["Retry-After"]) == ((429, "rate_limited"), "40")
        assert Api(token_of(bob)).get("account").status_code == 200
        clock.shift(40)
        assert own[0].get("account").status_code == 200


def test_wrong_tokens_are_limited_without_holding_up_a_right_one(ann):
    wrong = Api(UNKNOWN)
    assert {wrong.get("account").status_code for _ in range(auth.FAILURES.count)} == {401}
    reply = wrong.get("account")
    assert refusal(reply) == (429, "rate_limited")
    assert 0 < int(reply["Retry-After"]) <= auth.FAILURES.seconds
    assert Api(token_of(ann)).get("account").status_code == 200
