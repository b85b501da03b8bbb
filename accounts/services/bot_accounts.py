"""Bot accounts: players that a person's program runs through the API."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts import bot_presence
from accounts.models import ApiToken, User
from accounts.services import tokens

MOST_BOTS = 3


@transaction.atomic
def create_bot(*, owner: User, name: str) -> tuple[User, str]:
    """Create a bot with a name that has been validated. Return it and its token's secret."""
    owner = User.objects.select_for_update().get(pk=owner.pk)
    if owner.is_guest or owner.is_bot or not owner.is_active:
        raise ValidationError(gettext("Only an account can have bots."))
    if owner.bots.count() >= MOST_BOTS:
        words = gettext("You can have %(most)s bots at most. Delete one first.")
        raise ValidationError(words % {"most": MOST_BOTS})
    bot = User.objects.create_user(name, owner=owner, owner_name=owner.username)
    return bot, replace_token(bot=bot)


@transaction.atomic
def replace_token(*, bot: User) -> str:
    """Give a bot a new token, and return its secret. The earlier one stops working."""
    bot = User.objects.select_for_update().get(pk=bot.pk)
    revoke_token(bot=bot)
    return tokens.issue(user=bot, name=bot.username)


def revoke_token(*, bot: User) -> None:
    bot.api_tokens.all().delete()
    bot_presence.forget(bot.pk)


def online_bots() -> QuerySet[User]:
    """The bots that can be seated now."""
    online = User.objects.bots().filter(pk__in=bot_presence.online_ids(), is_active=True)
    return online.filter(pk__in=ApiToken.objects.values("user"))
