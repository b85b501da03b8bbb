"""Bot accounts and API tokens."""

from itertools import count

from django.test import Client

from accounts import bot_presence
from accounts.services import bot_accounts, tokens
from tests.support.people import person

_numbers = count(1)


def bot_of(owner=None, name=None, *, online=False):
    """A bot account, whose token is its attribute `secret`."""
    name = name or f"engine{next(_numbers)}"
    bot, bot.secret = bot_accounts.create_bot(owner=owner or person(), name=name)
    if online:
        bot_presence.seen(bot.pk, waiting=600)
    return bot


def token_of(user):
    """A bot's token, or a new reading token for a person."""
    return getattr(user, "secret", None) or tokens.issue(user=user, name=f"t{next(_numbers)}")


def api_client(user):
    """A test client that sends this user's token."""
    return Client(headers={"Authorization": f"Bearer {token_of(user)}"})
