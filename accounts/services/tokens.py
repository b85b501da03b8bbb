"""Issuing, checking and revoking API tokens."""

import hashlib
import re
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.limits import RateLimit
from accounts.models import ApiToken, User

PREFIX = "hearts_"  # lets people and secret scanners recognise a token
PATTERN = re.compile(PREFIX + "[0-9a-f]{40}")
MOST_TOKENS = 5
NEW_TOKENS = RateLimit("new-tokens", count=60, seconds=3600)
USE_SAVED_EVERY = timedelta(minutes=1)
IDLE_USE_SAVED_EVERY = timedelta(hours=1)


@transaction.atomic
def issue(*, user: User, name: str) -> str:
    """Create a token and return its secret. A bot's token plays, and a person's only reads."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Two could pass the limit.
    if user.api_tokens.count() >= MOST_TOKENS:
        words = gettext("You can have %(most)s tokens at most. Revoke one first.")
        raise ValidationError(words % {"most": MOST_TOKENS})
    if user.api_tokens.filter(name=name).exists():
        raise ValidationError(
            gettext("You already have a token with that name. If you have lost it, revoke it.")
        )
    if not NEW_TOKENS.allow(user.owner_id or user.pk):
        raise ValidationError(gettext("That is a lot of new tokens. Try again in an hour."))
    secret = PREFIX + secrets.token_hex(20)
    scope = ApiToken.Scope.PLAY if user.is_bot else ApiToken.Scope.READ
    user.api_tokens.create(name=name, digest=_digest(secret), scope=scope)
    return secret


def authenticate(secret: str, *, idle: bool = False) -> ApiToken | None:
    """Return the token with its user, and record the use. The caller must refuse an inactive user.

    `idle` is for requests that only wait, whose use is saved rarely so that the disk can rest.
    """
    if not PATTERN.fullmatch(secret):
        return None
    token = ApiToken.objects.select_related("user").filter(digest=_digest(secret)).first()
    if token is None:
        return None
    now, every = timezone.now(), IDLE_USE_SAVED_EVERY if idle else USE_SAVED_EVERY
    if token.last_used_at is None or now - token.last_used_at >= every:
        token.last_used_at = now
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def revoke(*, token: ApiToken) -> None:
    token.delete()


def revoke_all(*, user: User) -> None:
    """Revoke a person's own tokens, and those of their bots."""
    ApiToken.objects.filter(user__in=[user.pk, *user.bots.values_list("pk", flat=True)]).delete()


def _digest(secret: str) -> str:
    # A secret has 160 random bits, so a salt or a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
