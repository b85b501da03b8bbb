"""Bot accounts: players that a person's program runs through the API."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext

from accounts import bot_presence
from accounts.limits import RateLimit
from accounts.models import NAME_TAKEN, ApiToken, User
from accounts.services import tokens
from accounts.signals import renamed

MOST_BOTS = 3
# A deleted bot leaves a row, and a new one starts the ladder afresh.
NEW_BOTS = RateLimit("new-bots", count=20, seconds=86_400)


@transaction.atomic
def create_bot(*, owner: User, name: str) -> tuple[User, str]:
    """Create a bot with a name that has been validated. Return it and its token's secret."""
    owner = User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    if owner.is_guest or owner.is_bot or not owner.is_active:
        raise ValidationError(gettext("Only an account can have bots."))
    if owner.current_bots.count() >= MOST_BOTS:
        words = gettext("You can have %(most)s bots at most. Delete one first.")
        raise ValidationError(words % {"most": MOST_BOTS})
    if not NEW_BOTS.allow(owner.pk):
        raise ValidationError(gettext("That is a lot of new bots. Try again tomorrow."))
    try:
        bot = User.objects.create_user(name, owner=owner, owner_name=owner.username)
    except IntegrityError:  # The name was taken since it was validated.
        raise ValidationError(NAME_TAKEN, code="unique") from None
    return bot, replace_token(bot=bot)


@transaction.atomic
def replace_token(*, bot: User) -> str:
    """Give a bot a new token, and return its secret. The earlier one stops working."""
    bot = User.objects.select_for_update(no_key=True).get(pk=bot.pk)
    bot.api_tokens.all().delete()
    secret = tokens.issue(user=bot, name=bot.username)
    bot_presence.forget(bot.pk)
    return secret


def revoke_token(*, bot: User) -> None:
    bot.api_tokens.all().delete()
    bot_presence.forget(bot.pk)


def online_bots() -> QuerySet[User]:
    """The bots that can be seated now."""
    online = User.objects.bots().filter(pk__in=bot_presence.online_ids(), is_active=True)
    return online.filter(pk__in=ApiToken.objects.values("user"))


@receiver(renamed)
def _rename_owner(user: User, **_: object) -> None:
    for bot in user.current_bots.exclude(owner_name=user.username):
        bot.owner_name = user.username
        bot.save(update_fields=["owner_name"])
        renamed.send(User, user=bot)
