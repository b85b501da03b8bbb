import pytest

from tests.support.api import Api, refusal
from tests.support.bot_accounts import bot_of, token_of

pytestmark = pytest.mark.django_db


def test_account_names_whose_token_it_is(ann):
    bot = bot_of(ann, "Deep")
    assert Api(bot.secret).get("account").json() == {"name": "Deep", "bot": True, "owner": ann.name}
    assert Api(token_of(ann)).get("account").json()["bot"] is False


def test_a_missing_or_unknown_token_is_refused():
    assert refusal(Api().get("account")) == (401, "no_token")
    assert refusal(Api("hearts_" + "0" * 40).get("account")) == (401, "bad_token")
